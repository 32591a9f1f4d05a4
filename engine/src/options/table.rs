//! The table of UCI options: the name, type, range and field of each.

use std::ops::RangeInclusive;
use std::time::Duration;

use taka_protocol::uci::{OptionKind, OptionSpec};
use taka_search::{Elo, Evaluation, Level, Method, Model, Settings};

use super::values::{Choices, parse_choice, parse_elo, parse_level, parse_number, word_for};
use super::{OptionError, Options, read_model};
use crate::seed::MAX_SEED;

pub(super) const CLEAR_HASH: &str = "Clear Hash";
pub(crate) const RULES: &str = "Rules";
pub(super) const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
pub(super) const UCI_ELO: &str = "UCI_Elo";

/// Sets `UCI_Elo` and switches it on. It is not announced, or a client would send it its default.
pub(super) const ELO: &str = "Elo";

/// How UCI writes a string that is empty.
const EMPTY: &str = "<empty>";

const MOVE_OVERHEAD_MS: RangeInclusive<u64> = 0..=10_000;
pub(crate) const SEED: &str = "Seed";
const SEEDS: RangeInclusive<u64> = 0..=MAX_SEED;

const SWITCH: &Choices<bool> = &[("true", true), ("false", false)];
const METHODS: &Choices<Method> = &[("alphabeta", Method::AlphaBeta), ("mcts", Method::Mcts)];
const EVALUATIONS: &Choices<Evaluation> =
    &[("network", Evaluation::Network), ("classic", Evaluation::Classic)];

/// No name holds `name`, `type`, `default`, `min`, `max` or `var`: clients split lines on those.
pub(super) static OPTIONS: [Entry; 17] = [
    Entry::new("Threads", Field::Count(Settings::THREADS, |o| &mut o.settings.threads)),
    Entry::new("Hash", Field::Count(Settings::HASH_MB, |o| &mut o.settings.hash_mb)),
    Entry::new(CLEAR_HASH, Field::ClearHash),
    Entry::new("MultiPV", Field::Count(Settings::MULTI_PV, |o| &mut o.settings.multi_pv)),
    Entry::new("DistinctLines", Field::Switch(|o| &mut o.settings.distinct_lines)),
    Entry::new("Ponder", Field::Switch(|o| &mut o.ponder)),
    Entry::new("Move Overhead", Field::MoveOverhead),
    Entry::new("Search", Field::Method),
    Entry::new("Evaluation", Field::Evaluation),
    Entry::new("Level", Field::Level),
    Entry::new(LIMIT_STRENGTH, Field::Switch(|o| &mut o.settings.limit_strength)),
    Entry::new(UCI_ELO, Field::Elo),
    Entry::new(SEED, Field::Seed),
    Entry::new("OwnBook", Field::Switch(|o| &mut o.own_book)),
    Entry::new("UCI_ShowWDL", Field::Switch(|o| &mut o.show_wdl)),
    Entry::new("EvalFile", Field::EvalFile),
    Entry::new(RULES, Field::Rules),
];

pub(super) struct Entry {
    pub(super) name: &'static str,
    field: Field,
}

/// Where an option's value is kept.
enum Field {
    Count(RangeInclusive<usize>, fn(&mut Options) -> &mut usize),
    Switch(fn(&mut Options) -> &mut bool),
    ClearHash,
    MoveOverhead,
    Method,
    Evaluation,
    Level,
    Elo,
    Seed,
    EvalFile,
    Rules,
}

impl Entry {
    const fn new(name: &'static str, field: Field) -> Self {
        Self { name, field }
    }

    pub(super) fn set(&self, options: &mut Options, value: &str) -> Result<(), OptionError> {
        let name = self.name;
        let refuse = |wanted| match value {
            "" => OptionError::NoValue { name, wanted },
            _ => OptionError::BadValue { name, value: value.to_owned(), wanted },
        };
        let text = if value == EMPTY { "" } else { value };
        let settings = &mut options.settings;
        match &self.field {
            Field::Count(range, field) => {
                *field(options) = parse_number(value, range).map_err(refuse)?;
            }
            Field::Switch(field) => {
                *field(options) = parse_choice(value, SWITCH).map_err(refuse)?;
            }
            Field::ClearHash => {}
            Field::MoveOverhead => {
                let milliseconds = parse_number(value, &MOVE_OVERHEAD_MS).map_err(refuse)?;
                settings.move_overhead = Duration::from_millis(milliseconds);
            }
            Field::Method => settings.method = parse_choice(value, METHODS).map_err(refuse)?,
            Field::Evaluation => {
                settings.evaluation = parse_choice(value, EVALUATIONS).map_err(refuse)?;
            }
            Field::Level => settings.level = parse_level(value).map_err(refuse)?,
            Field::Elo => settings.elo = parse_elo(value).map_err(refuse)?,
            Field::Seed => settings.seed = parse_number(value, &SEEDS).map_err(refuse)?,
            Field::EvalFile if text.is_empty() => settings.model = Model::default(),
            Field::EvalFile => settings.model = read_model(text).map_err(OptionError::Weights)?,
            Field::Rules => options.rules = text.parse().map_err(OptionError::Rules)?,
        }
        Ok(())
    }

    pub(super) fn spec(&self, mut defaults: Options) -> OptionSpec {
        let settings = &defaults.settings;
        let kind = match &self.field {
            Field::Count(range, field) => {
                spin(*field(&mut defaults) as u64, &(*range.start() as u64..=*range.end() as u64))
            }
            Field::Switch(field) => OptionKind::Check { default: *field(&mut defaults) },
            Field::ClearHash => OptionKind::Button,
            Field::MoveOverhead => {
                spin(settings.move_overhead.as_millis() as u64, &MOVE_OVERHEAD_MS)
            }
            Field::Method => combo(&settings.method, METHODS),
            Field::Evaluation => combo(&settings.evaluation, EVALUATIONS),
            Field::Level => spin(settings.level.get().into(), &(1..=Level::FULL.get().into())),
            Field::Elo => {
                let (min, max) = Elo::RANGE.into_inner();
                spin(settings.elo.get().into(), &(min.into()..=max.into()))
            }
            Field::Seed => spin(settings.seed, &SEEDS),
            Field::EvalFile => OptionKind::Text { default: EMPTY.to_owned() },
            Field::Rules => OptionKind::Text { default: defaults.rules.to_string() },
        };
        OptionSpec { name: self.name.to_owned(), kind }
    }
}

fn spin(default: u64, range: &RangeInclusive<u64>) -> OptionKind {
    OptionKind::Spin { default: default as i64, range: *range.start() as i64..=*range.end() as i64 }
}

fn combo<T: PartialEq>(default: &T, choices: &Choices<T>) -> OptionKind {
    OptionKind::Combo {
        default: word_for(default, choices).expect("every value has a word").to_owned(),
        choices: choices.iter().map(|&(word, _)| word.to_owned()).collect(),
    }
}

//! The flags by which `taka find` picks games.

use taka_movegen::{Color, Position, TurnKind};
use taka_protocol::archive::GameResult;

use crate::archives::kinds::KINDS;
use crate::archives::{Condition, Query, TagTest};
use crate::cli::turns::Turns;

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions, which must all hold")]
pub(super) struct Conditions {
    /// This player has either side: the whole name, in any letter case. Twice for a pairing
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// This player has White
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// This player has Black
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// This player has won
    #[arg(long, value_name = "NAME")]
    winner: Option<String>,
    /// This player has lost
    #[arg(long, value_name = "NAME")]
    loser: Option<String>,
    /// 1-0, 0-1, 1/2-1/2 or *; or white, black, draw or unfinished
    #[arg(long, value_parser = parse_result)]
    result: Option<GameResult>,
    /// A tag's name, one of = != ~ (contains) < <= > >=, and a value, as in 'Date>=2026-05'
    #[arg(long, value_name = "TEST")]
    tag: Vec<TagTest>,
    /// At least this many turns, both sides' counted
    #[arg(long, visible_alias = "min-plies", value_name = "N")]
    min_turns: Option<usize>,
    /// At most this many turns
    #[arg(long, visible_alias = "max-plies", value_name = "N")]
    max_turns: Option<usize>,
    /// Its number across all the files, as `explore` and `export` give it, is one of these
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    game: Vec<u64>,
    /// This position stands at some time, whatever its counters
    #[arg(long, visible_alias = "fen", value_name = "POS")]
    position: Vec<Position>,
    /// It begins with these turns, given with or without move numbers
    #[arg(long, visible_alias = "moves", value_name = "TURNS")]
    opening: Option<Turns>,
    /// It has a turn of this kind, such as tackle; or a goal; or a goal by such a turn, as in
    /// one-two-goal
    #[arg(long, value_name = "KIND", value_parser = parse_action)]
    action: Vec<Condition>,
}

impl Conditions {
    pub(super) fn query(&self) -> Query {
        let turns = |turns: &Turns| turns.0.clone();
        let single = [
            self.white.clone().map(|name| Condition::Side(Color::White, name)),
            self.black.clone().map(|name| Condition::Side(Color::Black, name)),
            self.winner.clone().map(Condition::Winner),
            self.loser.clone().map(Condition::Loser),
            self.result.map(Condition::Result),
            self.min_turns.map(|least| Condition::Length(least..=usize::MAX)),
            self.max_turns.map(|most| Condition::Length(0..=most)),
            (!self.game.is_empty()).then(|| Condition::Number(self.game.clone())),
            self.opening.as_ref().map(turns).map(Condition::Opening),
        ];
        (single.into_iter().flatten())
            .chain(self.player.iter().cloned().map(Condition::Player))
            .chain(self.tag.iter().cloned().map(Condition::Tag))
            .chain(self.position.iter().copied().map(Condition::Reaches))
            .chain(self.action.iter().cloned())
            .collect()
    }
}

fn parse_result(text: &str) -> Result<GameResult, &'static str> {
    match &*text.trim().to_lowercase().replace(['–', '—'], "-") {
        "1-0" | "white" => Ok(GameResult::Win(Color::White)),
        "0-1" | "black" => Ok(GameResult::Win(Color::Black)),
        "1/2-1/2" | "½-½" | "draw" => Ok(GameResult::Draw),
        "*" | "unfinished" => Ok(GameResult::Unfinished),
        _ => Err("give 1-0, 0-1, 1/2-1/2 or *; or white, black, draw or unfinished"),
    }
}

fn parse_action(text: &str) -> Result<Condition, String> {
    let name = hyphenated(&text.trim().to_lowercase());
    let condition = match name.strip_suffix("-goal") {
        _ if name == "goal" => Some(Condition::Goal(None)),
        Some(kind) => kind_named(kind).map(|kind| Condition::Goal(Some(kind))),
        None => kind_named(&name).map(Condition::Action),
    };
    condition.ok_or_else(|| {
        let kinds = KINDS.map(|(_, name)| hyphenated(name)).join(", ");
        format!("give goal, or one of these with or without -goal after it: {kinds}")
    })
}

fn kind_named(name: &str) -> Option<TurnKind> {
    KINDS.into_iter().find_map(|(kind, known)| (hyphenated(known) == name).then_some(kind))
}

fn hyphenated(name: &str) -> String {
    name.replace([' ', '_'], "-")
}

//! Adjudication: ends a game on whose result both players' scores have long agreed.

use std::fmt;
use std::str::FromStr;

use taka_movegen::{Color, Score};
use taka_protocol::archive::GameResult;

use super::{ParseError, Source, Transcript};

/// With fewer turns, only one player would be heard.
const MIN_PLIES: usize = 2;

const USUAL_WIN: Agreement = Agreement { cp: 500, plies: 6 };
const USUAL_DRAW: Agreement = Agreement { cp: 10, plies: 10 };

/// When a game is called won or drawn before the rules end it.
///
/// It parses and prints as `win=500:6,draw=10:10`, which is the default: won once six turns in a row
/// are scored at 500 cp or more for one side, and drawn once ten are scored within 10 cp of zero.
/// Either part may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Adjudication {
    win: Option<Agreement>,
    draw: Option<Agreement>,
}

/// A margin, and for how many turns in a row the scores must keep to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Agreement {
    cp: u16,
    plies: usize,
}

impl Adjudication {
    /// The result that the last turns agree on, if they do.
    pub(super) fn result(self, transcript: &Transcript) -> Option<GameResult> {
        let is_won_by = |&side: &Color| {
            let leads = |score, mover, cp: i32| {
                if mover == side { score >= Score::Cp(cp) } else { score <= Score::Cp(-cp) }
            };
            self.win.is_some_and(|win| win.holds(transcript, leads))
        };
        let is_level = |score, _, cp: i32| (Score::Cp(-cp)..=Score::Cp(cp)).contains(&score);
        let is_drawn = self.draw.is_some_and(|draw| draw.holds(transcript, is_level));
        let winner = Color::ALL.into_iter().find(is_won_by);
        winner.map(GameResult::Win).or(is_drawn.then_some(GameResult::Draw))
    }
}

impl Agreement {
    /// Whether each of the last turns has a score that `fits`, given its mover and the margin.
    fn holds(self, transcript: &Transcript, fits: impl Fn(Score, Color, i32) -> bool) -> bool {
        let turns = transcript.sources().iter().zip(transcript.game().positions());
        let agreeing = turns.rev().take(self.plies).take_while(|&(&source, before)| {
            matches!(source, Source::Search(it) if fits(it, before.side_to_play(), self.cp.into()))
        });
        agreeing.count() == self.plies
    }

    fn parse(text: &str) -> Option<Self> {
        let (cp, plies) = text.split_once(':')?;
        Some(Self { cp: cp.trim().parse().ok()?, plies: plies.trim().parse().ok()? })
    }
}

impl Default for Adjudication {
    fn default() -> Self {
        Self { win: Some(USUAL_WIN), draw: Some(USUAL_DRAW) }
    }
}

impl FromStr for Adjudication {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parsed = Self { win: None, draw: None };
        for item in text.split(',') {
            let refusal = |cause: &str| ParseError::new(format!("{:?} {cause}", item.trim()));
            let (key, value) = item.split_once('=').unwrap_or_default();
            let (part, agreement) = match (key.trim(), Agreement::parse(value)) {
                ("win", Some(Agreement { cp: 0, .. })) => return Err(refusal("needs a lead")),
                ("win", Some(agreement)) => (&mut parsed.win, agreement),
                ("draw", Some(agreement)) => (&mut parsed.draw, agreement),
                _ => return Err(refusal("is neither win=CP:TURNS nor draw=CP:TURNS")),
            };
            if agreement.plies < MIN_PLIES {
                return Err(refusal("needs two turns or more, so that both engines are heard"));
            }
            if part.replace(agreement).is_some() {
                return Err(refusal("is the second of its kind"));
            }
        }
        Ok(parsed)
    }
}

impl fmt::Display for Adjudication {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [("win", self.win), ("draw", self.draw)].into_iter();
        let parts = parts.filter_map(|(key, it)| Some(format!("{key}={}:{}", it?.cp, it?.plies)));
        f.write_str(&parts.collect::<Vec<_>>().join(","))
    }
}

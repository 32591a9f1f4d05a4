//! The tags that count each player's mistakes, and those that give their accuracy.

use std::fmt::{self, Display, Formatter};

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::{Mark, Tags};

use crate::archives::counted;
use crate::study::review::{FlawKind, TurnReview};

const TAGS: ByColor<&str> = ByColor { white: "WhiteSummary", black: "BlackSummary" };
const ACCURACY_TAGS: ByColor<&str> = ByColor { white: "WhiteAccuracy", black: "BlackAccuracy" };

#[derive(Default)]
pub(super) struct Summary {
    turns: u64,
    marks: MarkCounts,
    missed_goals: u64,
}

#[derive(Default, PartialEq, Eq)]
pub(super) struct MarkCounts {
    mistakes: u64,
    blunders: u64,
}

pub(super) fn write(tags: &mut Tags, summaries: &ByColor<Summary>, accuracy: ByColor<Option<u32>>) {
    for color in Color::ALL {
        tags.set(TAGS[color], &summaries[color]);
    }
    for color in Color::ALL {
        match accuracy[color] {
            Some(accuracy) => tags.set(ACCURACY_TAGS[color], accuracy),
            None => tags.remove(ACCURACY_TAGS[color]),
        }
    }
}

/// The marks that the tags count, if a review has written them.
pub(super) fn read(tags: &Tags) -> Option<ByColor<MarkCounts>> {
    let counts = |name| {
        let mut numbers = tags.get(name)?.split(' ').filter_map(|word| word.parse().ok());
        Some(MarkCounts { mistakes: numbers.nth(1)?, blunders: numbers.next()? })
    };
    Some(ByColor { white: counts(TAGS.white)?, black: counts(TAGS.black)? })
}

impl Summary {
    pub(super) fn count(&mut self, review: &TurnReview) {
        self.turns += 1;
        if let Some(flaw) = &review.flaw {
            self.marks.add(Some(flaw.gravity.into()));
            self.missed_goals += u64::from(matches!(flaw.kind, FlawKind::MissedGoal(_)));
        }
    }
}

impl MarkCounts {
    pub(super) fn add(&mut self, mark: Option<Mark>) {
        self.mistakes += u64::from(mark == Some(Mark::Mistake));
        self.blunders += u64::from(mark == Some(Mark::Blunder));
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {}, {}, {}",
            counted(self.turns, "turn"),
            counted(self.marks.mistakes, "mistake"),
            counted(self.marks.blunders, "blunder"),
            counted(self.missed_goals, "missed goal"),
        )
    }
}

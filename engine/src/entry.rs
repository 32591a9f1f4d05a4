//! Entering a turn one choice at a time: by clicks on the page, by steps in JavaScript, or by
//! action numbers in an environment for agents.
//!
//! Each of those is a [`Spelling`] of turns as rows of choices. A choice leaves the legal turns
//! that share it, until one of them is whole.

use std::fmt::Debug;
use std::ops::Deref;

use taka_movegen::{Position, Turn, TurnList};

/// A way to write each turn of one position as a row of choices.
pub(crate) trait Spelling: Copy {
    type Choice: Copy + Debug + PartialEq;

    /// No turn's choices may be the beginning of another's.
    fn choices(self, turn: Turn) -> impl Deref<Target = [Self::Choice]>;

    /// Fills the empty `firsts` with each turn's first choice.
    fn first_choices(self, turns: &[Turn], firsts: &mut Vec<Self::Choice>) {
        firsts.extend(turns.iter().map(|&turn| self.choices(turn)[0]));
    }
}

/// A turn that is being entered.
#[derive(Clone, Debug)]
pub(crate) struct TurnEntry<S: Spelling> {
    spelling: S,
    /// How many choices have been made.
    made: usize,
    /// The legal turns that begin with those choices.
    turns: Vec<Turn>,
    /// The next choice of each of them.
    next: Vec<S::Choice>,
}

/// No legal turn goes on with that choice.
#[derive(Debug)]
pub(crate) struct NotOffered;

/// Where a choice leads.
pub(crate) enum Branch<S: Spelling> {
    Whole(Turn),
    Partial(TurnEntry<S>),
}

impl<S: Spelling> TurnEntry<S> {
    pub(crate) fn new(position: &Position, spelling: S) -> Self {
        let (mut list, mut next) = (TurnList::default(), Vec::new());
        position.turns_into(&mut list);
        spelling.first_choices(&list, &mut next);
        Self { spelling, made: 0, turns: list.to_vec(), next }
    }

    /// Leaves nothing to choose, as a draw does.
    pub(crate) fn close(&mut self) {
        self.made = 0;
        self.turns.clear();
        self.next.clear();
    }

    pub(crate) fn spelling(&self) -> S {
        self.spelling
    }

    /// How many choices have been made.
    pub(crate) fn made(&self) -> usize {
        self.made
    }

    /// The legal turns that begin with the choices made.
    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The next choice of each of the [`turns`](Self::turns).
    pub(crate) fn offered(&self) -> &[S::Choice] {
        &self.next
    }

    /// Makes a choice. If that would complete a turn, it gives the turn and changes nothing.
    pub(crate) fn choose(&mut self, choice: S::Choice) -> Result<Option<Turn>, NotOffered> {
        let first = self.next.iter().position(|&next| next == choice).ok_or(NotOffered)?;
        if self.spelling.choices(self.turns[first]).len() == self.made + 1 {
            return Ok(Some(self.turns[first]));
        }
        self.made += 1;
        let mut kept = 0;
        for place in first..self.turns.len() {
            if self.next[place] == choice {
                self.turns[kept] = self.turns[place];
                self.next[kept] = self.spelling.choices(self.turns[kept])[self.made];
                kept += 1;
            }
        }
        self.turns.truncate(kept);
        self.next.truncate(kept);
        Ok(None)
    }

    /// Each choice on offer, once, with where it leads.
    pub(crate) fn branches(&self) -> impl Iterator<Item = (S::Choice, Branch<S>)> {
        let places = self.next.iter().enumerate();
        places.filter(|&(place, next)| !self.next[..place].contains(next)).map(|(_, &choice)| {
            let mut rest = self.clone();
            let whole = rest.choose(choice).expect("the choice is on offer");
            (choice, whole.map_or(Branch::Partial(rest), Branch::Whole))
        })
    }
}

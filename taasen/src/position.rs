//! A position, its legal turns and what they lead to.

use crate::layout::Layout;
use crate::piece::{Color, Piece, Player};
use crate::turn::{Move, Push, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) layout: Layout,
    pub(crate) mover: Player,
    /// The White piece that was just moved, and so sits out this turn.
    pub(crate) resting: Option<Piece>,
    /// The move that would take back the push just made.
    pub(crate) barred: Option<Move>,
}

impl Position {
    pub(crate) fn new(layout: Layout, mover: Player) -> Self {
        Self { layout, mover, resting: None, barred: None }
    }

    pub(crate) fn start() -> Self {
        Self::new(Layout::start(), Player::Red)
    }

    /// Every legal turn. Those that differ only in the retreat stand together.
    pub(crate) fn turns(self) -> Vec<Turn> {
        let mut turns = Vec::new();
        if self.wiped_out().is_some() {
            return turns;
        }
        for step in self.moves() {
            let pushes = self.pushes(step);
            if pushes.is_empty() {
                turns.push(Turn { step, push: None });
            }
            turns.extend(pushes.into_iter().map(|push| Turn { step, push: Some(push) }));
        }
        turns
    }

    /// The moves open to the mover, before any push.
    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        self.layout
            .pieces()
            .filter(move |&(piece, _)| piece.owner() != Some(!self.mover))
            .filter(move |&(piece, _)| self.resting != Some(piece))
            .flat_map(move |(piece, at)| self.layout.exits(at).map(move |to| Move { piece, to }))
            .filter(move |&step| self.barred != Some(step))
    }

    /// The pushes of which one must follow `step`, if there are any.
    pub(crate) fn pushes(self, step: Move) -> Vec<Push> {
        let layout = self.layout.with(step.piece, Some(step.to));
        let mut pushes = Vec::new();
        for color in Color::ALL {
            let victim = Piece { color, kind: step.piece.kind.prey() };
            if color == step.piece.color || victim.owner() == Some(self.mover) {
                continue;
            }
            let Some(at) = layout.cell_of(victim).filter(|&at| at.touches(step.to)) else {
                continue;
            };
            if layout.exits(at).next().is_none() {
                pushes.push(Push { victim, retreat: None });
            }
            pushes.extend(layout.exits(at).map(|to| Push { victim, retreat: Some(to) }));
        }
        pushes
    }

    /// The position after `turn`, which must be legal.
    pub(crate) fn after(self, Turn { step, push }: Turn) -> Self {
        let mut next = Self::new(self.layout.with(step.piece, Some(step.to)), !self.mover);
        next.resting = (step.piece.color == Color::White).then_some(step.piece);
        if let Some(Push { victim, retreat }) = push {
            next.layout = next.layout.with(victim, retreat);
            // A crush leaves no ban, which would make this position differ from its repetitions.
            let pushed_from = retreat.and(self.layout.cell_of(victim));
            next.barred = pushed_from.map(|to| Move { piece: victim, to });
        }
        next
    }

    /// The player who has no pieces left.
    pub(crate) fn wiped_out(self) -> Option<Player> {
        [self.mover, !self.mover].into_iter().find(|&player| self.layout.count(player) == 0)
    }

    /// The number of ways to play `depth` turns, with no notice taken of draws.
    pub(crate) fn perft(self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.turns().len() as u64,
            _ => self.turns().into_iter().map(|turn| self.after(turn).perft(depth - 1)).sum(),
        }
    }
}

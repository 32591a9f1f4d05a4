//! Shows on standard error how a match stands, and what might make its figures misleading.

use std::fmt::Display;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use taka_movegen::Color;
use taka_protocol::archive::tag;

use crate::book::Book;
use crate::cli::terminal::{progress_bar, say};
use crate::games::{Outcome, RecordedGame};
use crate::matches::{GAMES_PER_OPENING, Match, Standings};

/// How often the standings are logged where there is no terminal for a bar.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Its bar is cleared when it is dropped.
pub(super) struct Scoreboard {
    bar: ProgressBar,
    next_log: Instant,
    book: Book,
    has_told_of_repeats: bool,
}

impl Scoreboard {
    pub(super) fn new(event: &Match, book: Book) -> Self {
        if let duplicates @ 1.. = book.duplicates() {
            let all = book.games().len();
            say(format_args!("warning: {duplicates} of the book's {all} openings are duplicates"));
        }
        let played = event.standings().games();
        let bar = progress_bar(event.planned_games(), "games").with_position(played);
        bar.reset_eta();
        Self { bar, next_log: Instant::now(), book, has_told_of_repeats: false }
    }

    /// Tells of a game, which `standings` count already.
    pub(super) fn show(&mut self, game: &RecordedGame, standings: &Standings) {
        let number = game.number;
        if let Outcome::Forfeited(loser, forfeit) = game.played.outcome() {
            let side = if *loser == Color::White { tag::WHITE } else { tag::BLACK };
            let name = game.record.tags.get(side).unwrap_or(side);
            self.log(format_args!("game {number}: {name} {forfeit}{}", forfeit.last_lines_shown()));
        }
        self.warn(number, standings);
        if !self.bar.is_hidden() {
            self.bar.set_message(standings.brief());
            self.bar.inc(1);
        } else if Instant::now() >= self.next_log {
            self.log(format_args!("game {number}: {}", standings.brief()));
            self.next_log = Instant::now() + LOG_INTERVAL;
        }
    }

    fn warn(&mut self, number: u64, standings: &Standings) {
        let games = |openings| (openings * standings.pairings().len()) as u64 * GAMES_PER_OPENING;
        if self.book.supply().map(games) == Some(number - 1) {
            self.log(match self.book.left_out() {
                0 => format!("warning: the book starts again at game {number}"),
                _ => format!(
                    "warning: too few openings remain, so random ones stand in from game {number}"
                ),
            });
        }
        if !self.has_told_of_repeats && standings.repeated_pairs() > 0 {
            self.has_told_of_repeats = true;
            self.log(format_args!(
                "warning: by game {number}, games repeat earlier ones; they count in the score, \
                 but not in Elo, its interval or a test"
            ));
        }
    }

    fn log(&self, line: impl Display) {
        self.bar.suspend(|| say(line));
    }
}

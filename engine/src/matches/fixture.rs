//! Who plays which game of a match, and from where.

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::{GameRecord, GameResult, tag};

use super::engine::Engine;
use crate::book::Book;
use crate::games::{Outcome, PlayedGame, Player, PlayerSpec, Transcript, play_game};

/// Each opening is played twice running, with the first engine as White and then as Black.
const GAMES_PER_OPENING: u64 = 2;

pub(super) struct Fixture {
    pub(super) engines: [PlayerSpec; 2],
    /// The engines' names, told apart if they are the same.
    pub(super) names: [String; 2],
    book: Book,
    max_plies: usize,
    evals: bool,
}

impl Fixture {
    pub(super) fn new(engines: [PlayerSpec; 2], book: Book, max_plies: usize, evals: bool) -> Self {
        let names = match engines.each_ref().map(PlayerSpec::name) {
            [first, second] if first == second => [1, 2].map(|place| format!("{first} ({place})")),
            names => names.map(str::to_owned),
        };
        Self { engines, names, book, max_plies, evals }
    }

    /// Plays game `number`, counted from 1, unless the match is stopped.
    pub(super) fn play(
        &self,
        engines: &mut [Engine; 2],
        number: u64,
    ) -> anyhow::Result<Option<PlayedGame>> {
        engines.iter_mut().for_each(Engine::new_game);
        let opening =
            Transcript::from(self.book.opening((number - 1) / GAMES_PER_OPENING, self.max_plies));
        let players = engines.each_mut().map(|engine| engine as &mut dyn Player);
        play_game(opening, seated(players, number), Some(self.max_plies))
    }

    pub(super) fn names_in(&self, number: u64) -> ByColor<&str> {
        seated(self.names.each_ref().map(String::as_str), number)
    }

    pub(super) fn record(&self, number: u64, game: &PlayedGame) -> GameRecord {
        let mut record = game.record(number, self.evals);
        let names = self.names_in(number);
        record.tags.set(tag::EVENT, "Match");
        record.tags.set(tag::WHITE, names.white);
        record.tags.set(tag::BLACK, names.black);
        if matches!(game.outcome, Outcome::MaxPlies) {
            record.tags.set(tag::RESULT, GameResult::Draw);
        }
        record
    }

    /// Whether game `number` is the first to play an opening for a second time with its colours.
    pub(super) fn starts_book_again(&self, number: u64) -> bool {
        number - 1 == self.book.openings().len() as u64 * GAMES_PER_OPENING
    }
}

/// The first engine's side in game `number`.
pub(super) fn first_engines_color(number: u64) -> Color {
    if number.is_multiple_of(GAMES_PER_OPENING) { Color::Black } else { Color::White }
}

fn seated<T>([first, second]: [T; 2], number: u64) -> ByColor<T> {
    match first_engines_color(number) {
        Color::White => ByColor { white: first, black: second },
        Color::Black => ByColor { white: second, black: first },
    }
}

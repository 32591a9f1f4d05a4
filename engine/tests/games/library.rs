//! Games, self-play and matches as a Rust program has them.

use std::io::Cursor;

use taka::book::{Book, BookError};
use taka::games::{
    Bot, Clocks, Decision, Fault, Forfeit, Outcome, Player, PlayerError, Referee, Source,
};
use taka::matches::{Entrant, Format, Match, Settings as MatchSettings};
use taka::selfplay::{Run, Settings};
use taka::{Color, Control, Game, Position};

use crate::support::{Folder, GOAL_AT_HAND, undated};

/// Answers as its function says.
struct Scripted(fn(&Game) -> Result<Decision, PlayerError>);

impl Player for Scripted {
    fn decide(&mut self, game: &Game, _: &Clocks) -> Result<Decision, PlayerError> {
        self.0(game)
    }
}

const FIRST_TURN: Scripted = Scripted(|game| Ok(game.position().turns()[0].into()));

fn short_run(threads: usize) -> Run {
    let mut settings = Settings::default();
    (settings.games, settings.seed, settings.max_plies, settings.threads) = (3, 5, 12, threads);
    settings.players.white = "nodes=50".parse().unwrap();
    settings.players.black = "nodes=60".parse().unwrap();
    Run::new(settings).unwrap()
}

fn archive_of(run: Run, control: &Control) -> String {
    run.play(control).unwrap().map(|game| game.unwrap().record.to_string()).collect()
}

#[test]
fn a_game_tells_where_each_turn_came_from() {
    let mut bot = Bot::new(&"nodes=20".parse().unwrap()).unwrap();
    let played = Referee::new().max_plies(2).play(Game::default(), &mut { FIRST_TURN }, &mut bot);
    let played = played.unwrap();
    assert_eq!(*played.outcome(), Outcome::MaxPlies);
    assert!(matches!(played.sources(), [Source::Unstated, Source::Search(_)]));
    assert_eq!(played.record_with_evals().to_string().matches("[%eval").count(), 1);
}

#[test]
fn an_illegal_turn_forfeits_and_an_error_is_handed_on() {
    let play = |mut black| Referee::new().play(Game::default(), &mut { FIRST_TURN }, &mut black);
    let played = play(Scripted(|_| Ok(Position::start().turns()[0].into()))).unwrap();
    let Outcome::Forfeited(loser, forfeit) = played.outcome() else { panic!("{played:?}") };
    assert_eq!((*loser, forfeit.fault()), (Color::Black, Fault::Illegal));
    assert_eq!(play(Scripted(|_| Err("no idea".into()))).unwrap_err().to_string(), "no idea");
    assert_eq!(*play(Scripted(|_| Ok(Decision::Quit))).unwrap().outcome(), Outcome::Quit);
}

#[test]
fn a_run_gives_the_programs_games_on_any_thread() {
    let program = Folder::new()
        .output("selfplay --games 3 --seed 5 --max-plies 12 --white nodes=50 --black nodes=60");
    let control = Control::new();
    for threads in [0, 2] {
        assert_eq!(undated(&archive_of(short_run(threads), &control)), undated(&program));
    }
    assert!(!control.is_stopped(), "a run that ended by itself leaves its control usable");
    control.stop();
    assert_eq!(archive_of(short_run(0), &control), "");
}

#[test]
fn a_run_resumes_from_memory() {
    let control = Control::new();
    let whole = archive_of(short_run(0), &control);
    let mut run = short_run(0);
    let torn = &whole[..whole.rfind("\n2. ").unwrap()];
    let length = run.resume(Cursor::new(torn), &control).unwrap().length as usize;
    assert_eq!(run.resumed().games(), 2);
    assert_eq!(whole[..length].to_owned() + &archive_of(run, &control), whole);
}

#[test]
fn players_of_ones_own_meet_in_a_tournament() {
    let own = |name| Entrant::new(name, || FIRST_TURN);
    let mut settings =
        MatchSettings::new([own("A"), own("A"), own("A (1)"), "nodes=50".parse().unwrap()]);
    (settings.games, settings.threads) = (2, 2);
    settings.book = Book::new([Game::new(GOAL_AT_HAND.parse().unwrap())]).unwrap();
    settings.max_plies = 1;
    let standings = Match::start(settings, &Control::new()).unwrap().finish().unwrap();
    assert_eq!(standings.names(), ["A (1)", "A (2)", "A (1) (3)", "Taka nodes=50"]);
    assert_eq!((standings.games(), standings.pairings().len()), (12, 6));
    let against_the_bot = standings.pairings().iter().filter(|pairing| pairing.players()[1] == 3);
    assert_eq!(against_the_bot.map(taka::matches::Pairing::losses).collect::<Vec<_>>(), [1; 3]);
}

#[test]
fn a_cross_table_has_the_best_first_and_each_result_from_both_sides() {
    let gives_up = || Scripted(|_| Ok(Decision::Forfeit(Forfeit::new(Fault::Crash, "fell"))));
    let own = |name| Entrant::new(name, || FIRST_TURN);
    let mut settings = MatchSettings::new([own("Host"), Entrant::new("?", gives_up), own("Peer")]);
    (settings.games, settings.max_plies, settings.format) = (4, 6, Format::Gauntlet);
    let standings = Match::start(settings, &Control::new()).unwrap().finish().unwrap();
    assert_eq!(standings.brief(), "Host 75.0%  Peer 50.0%  ? (2) 0.0%");
    let table = "\
A gauntlet of 3 players
Games     8

   #  Player         1         2         3
   1  Host           .  +0 =4 -0  +4 =0 -0
   2  Peer    +0 =4 -0         .         .
   3  ? (2)   +0 =0 -4         .         .
";
    let report = standings.to_string();
    assert!(report.starts_with(table), "{report}");
    assert!(report.contains(&standings.ratings().to_string()), "{report}");
    assert!(report.contains("Forfeits  ? (2): time 0, illegal 0, crash 4"), "{report}");
}

#[test]
fn a_match_resumes_from_any_byte_of_its_archive() {
    let gives_up =
        || Scripted(|_| Ok(Decision::Forfeit(Forfeit::new(Fault::Crash, "{fell}\n\nover"))));
    let entrants = [Entrant::new("Zoë \"Z\"", || FIRST_TURN), Entrant::new("[B]; \\", gives_up)];
    let mut settings = MatchSettings::new(entrants);
    (settings.games, settings.evals) = (2, true);
    let start = || Match::start(settings.clone(), &Control::new()).unwrap();
    let games: Vec<_> = start().map(|game| game.unwrap().record.to_string()).collect();
    let (whole, ends) = (games.concat(), [0, games[0].len(), games[0].len() + games[1].len()]);

    let mut resumed = start();
    for cut in 0..=whole.len() {
        let point = resumed.resume(Cursor::new(&whole.as_bytes()[..cut]));
        let point = point.unwrap_or_else(|error| panic!("cut at byte {cut}: {error}"));
        // A game is whole once its last line has ended, with the blank line or without.
        let count = ends.iter().rposition(|&end| end <= cut + 1).unwrap();
        let kept = whole[..point.length as usize].to_owned() + point.padding;
        assert_eq!((&*kept, resumed.standings().games()), (&whole[..ends[count]], count as u64));
        assert_eq!(resumed.standings().forfeits(1, Fault::Crash), count as u64);
    }
}

#[test]
fn a_book_needs_a_game_that_goes_on() {
    assert!(matches!(Book::new([]), Err(BookError::Empty)));
    let scored = "10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 b e14".parse().unwrap();
    let refusal = Book::new([Game::default(), Game::new(scored)]).unwrap_err();
    assert!(matches!(refusal, BookError::Ended { number: 2, .. }));
}

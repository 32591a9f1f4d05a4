//! Games that end because both players' scores agree.

use taka::games::{Clocks, Decision, Outcome, Player, PlayerError, Referee, Source};
use taka::protocol::archive::GameResult;
use taka::{Color, Game, Score};

use crate::support::{Folder, games, tag_values};

/// Plays quiet moves, and tells each of its scores in turn, the last for good.
struct Scorer(Vec<Option<Score>>);

impl Player for Scorer {
    fn decide(&mut self, game: &Game, _: &Clocks) -> Result<Decision, PlayerError> {
        let score = if self.0.len() > 1 { self.0.remove(0) } else { self.0[0] };
        let is_fresh = |&turn: &taka::Turn| {
            let after = game.position().play_unchecked(turn).hash();
            turn.effect().ball.is_none() && game.positions().iter().all(|it| it.hash() != after)
        };
        let turn = game.position().turns().iter().copied().find(is_fresh).ok_or("no quiet turn")?;
        Ok(Decision::Play(turn, score.map_or(Source::Unstated, Source::Search)))
    }
}

#[test]
fn both_players_must_agree_for_long_enough() {
    let (cp, goal) = (|cp| Some(Score::Cp(cp)), |turns| Some(Score::GoalIn(turns)));
    let won = |side| Outcome::Adjudicated(GameResult::Win(side));
    for (white, black, outcome, plies) in [
        (vec![cp(300)], vec![cp(-300)], won(Color::White), 4),
        (vec![goal(-3)], vec![goal(3)], won(Color::Black), 4),
        (vec![cp(300), cp(299), cp(300)], vec![cp(-900)], won(Color::White), 7),
        (vec![cp(20)], vec![cp(-20)], Outcome::Adjudicated(GameResult::Draw), 6),
        (vec![cp(900)], vec![cp(900)], Outcome::MaxPlies, 12),
        (vec![cp(900)], vec![None], Outcome::MaxPlies, 12),
        (vec![cp(0)], vec![cp(21)], Outcome::MaxPlies, 12),
    ] {
        let when = "draw=20:6, win=300:4".parse().unwrap();
        let referee = Referee::new().max_plies(12).adjudication(Some(when));
        let played = referee.play(Game::default(), &mut Scorer(white), &mut Scorer(black)).unwrap();
        assert_eq!((played.outcome(), played.game().turns().len()), (&outcome, plies));
    }
}

#[test]
fn an_adjudicated_game_is_the_start_of_the_whole_one_and_its_archive_says_so() {
    let folder = Folder::new();
    for run in [
        "selfplay --seed 1 --nodes 50 --games 4",
        "match --engine nodes=50,hash=1 --engine nodes=20,hash=1 --games 4",
    ] {
        let whole = folder.output(&format!("{run} --out -"));
        assert!(!whole.contains("adjudicat"));
        let run = format!("{run} --out cut.tmn --adjudicate win=1:2,draw=900:2");
        folder.output(&format!("{run} --force"));
        let cut = folder.read("cut.tmn");
        assert_eq!(tag_values(&cut, "Termination"), ["adjudication"; 4]);
        for ((record, cut), (_, whole)) in games(&cut).iter().zip(games(&whole)) {
            assert!(whole.turns().starts_with(cut.turns()) && whole.turns() != cut.turns());
            assert_ne!(record.result(), GameResult::Unfinished);
        }
        let checked = folder.json("check cut.tmn");
        assert!(checked["ok"] == true && checked["warnings"] == 0, "{checked}");
        assert_eq!(folder.json(&format!("{run} --resume"))["games"], 4);
        let usual = run.replace(" win=1:2,draw=900:2", " --resume");
        folder.assert_fails(&usual, 1, "adjudicate win=500:6,draw=10:10");
    }
}

#[test]
fn a_rule_that_makes_no_sense_is_refused() {
    for (when, cause) in [
        ("win=500", "neither win=CP:TURNS"),
        ("loss=500:6", "neither win=CP:TURNS"),
        ("win=500:1", "both engines"),
        ("win=0:6", "needs a lead"),
        ("draw=5:6,draw=9:9", "second of its kind"),
    ] {
        Folder::new().assert_fails(&format!("selfplay --games 1 --adjudicate {when}"), 2, cause);
    }
}

//! `taka rate`, and the fit behind it.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use taka::protocol::archive::{GameResult, Tags};
use taka::ratings::{League, Rating};
use taka::{Color, Game, Position};

use crate::{Folder, ILLEGAL, game, pipe};

const ADVANTAGE: f64 = 40.0;

/// Players named by their numbers, whose true ratings have a mean of 0.
struct World {
    truth: Vec<f64>,
    /// The share of draws between equals.
    draws: f64,
    random: ChaCha8Rng,
    league: League,
}

impl World {
    fn new(players: usize, spread: f64, draws: f64, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let elos: Vec<f64> = (0..players).map(|_| random.random_range(0.0..spread)).collect();
        let mean = elos.iter().sum::<f64>() / players as f64;
        let truth = elos.iter().map(|elo| elo - mean).collect();
        Self { truth, draws, random, league: League::default() }
    }

    fn play(&mut self, white: usize, black: usize) {
        let lead = self.truth[white] - self.truth[black] + ADVANTAGE;
        let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let draw = 2.0 * self.draws * expected.min(1.0 - expected);
        let result = match self.random.random::<f64>() {
            chance if chance < draw => GameResult::Draw,
            chance if chance < expected + draw / 2.0 => GameResult::Win(Color::White),
            _ => GameResult::Win(Color::Black),
        };
        self.league.add(&white.to_string(), &black.to_string(), result);
    }

    fn play_at_random(&mut self, games: usize) {
        let players = self.truth.len();
        for _ in 0..games {
            let white = self.random.random_range(..players);
            let black = (white + self.random.random_range(1..players)) % players;
            self.play(white, black);
        }
    }

    fn covers(&self, player: &Rating) -> bool {
        (player.low..=player.high).contains(&self.truth[player.name.parse::<usize>().unwrap()])
    }
}

#[track_caller]
fn assert_about_95_percent(covered: &[bool]) {
    let share = covered.iter().filter(|&&is_in| is_in).count() as f64 / covered.len() as f64;
    assert!((0.925..0.975).contains(&share), "{share} of {}", covered.len());
}

#[test]
fn intervals_cover_the_truth_in_small_leagues() {
    let mut advantages = Vec::new();
    for (players, spread, draws, games) in
        [(2, 200.0, 0.1, 100), (6, 400.0, 0.0, 300), (6, 400.0, 0.7, 300), (12, 1200.0, 0.2, 400)]
    {
        let mut covered = Vec::new();
        for seed in 0..1200 / players as u64 {
            let mut world = World::new(players, spread, draws, seed);
            world.play_at_random(games);
            let ratings = world.league.fit();
            covered.extend(ratings.players().iter().map(|player| world.covers(player)));
            advantages
                .push((ratings.advantage().low..ratings.advantage().high).contains(&ADVANTAGE));
        }
        assert_about_95_percent(&covered);
    }
    assert_about_95_percent(&advantages);
}

#[test]
fn intervals_cover_the_truth_along_a_ladder_from_an_anchor() {
    let mut covered = Vec::new();
    for seed in 0..300 {
        let mut world = World::new(5, 300.0, 0.2, seed);
        for rung in (0..4).cycle().take(80) {
            world.play(rung, rung + 1);
            world.play(rung + 1, rung);
        }
        let ratings = world.league.fit_anchored("0", world.truth[0]).unwrap();
        let others = ratings.players().iter().filter(|player| player.name != "0");
        covered.extend(others.map(|player| world.covers(player)));
    }
    assert_about_95_percent(&covered);
}

#[test]
fn the_sampled_intervals_of_a_large_league_cover_the_truth() {
    let mut world = World::new(1000, 600.0, 0.2, 1);
    world.play_at_random(15_000);
    let ratings = world.league.fit();
    assert_about_95_percent(
        &ratings.players().iter().map(|it| world.covers(it)).collect::<Vec<_>>(),
    );
}

/// With even results every rung has the same variance, and those between two players add up.
#[test]
fn intervals_are_exact_along_a_long_ladder() {
    let mut league = League::default();
    for rung in 0..3000 {
        let names = [rung, rung + 1].map(|player: u32| player.to_string());
        for (first, winner) in
            [0, 1].into_iter().flat_map(|it| [(it, Color::White), (it, Color::Black)])
        {
            league.add(&names[first], &names[1 - first], GameResult::Win(winner));
        }
    }
    // Four games and half a virtual draw, each with the variance 1/4.
    let of_a_rung = 1.96 * 400.0 / 10_f64.ln() / (4.5_f64 / 4.0).sqrt();
    for player in league.fit_anchored("1500", 0.0).unwrap().players() {
        let rungs = (player.name.parse::<f64>().unwrap() - 1500.0).abs();
        assert!((player.high - of_a_rung * rungs.sqrt()).abs() < 0.5, "{player:?}");
    }
}

#[test]
fn intervals_cover_the_truth_along_a_ladder_of_500() {
    let mut covered = Vec::new();
    for seed in 0..100 {
        let mut world = World::new(500, 300.0, 0.2, seed);
        for rung in (0..499).cycle().take(499 * 10) {
            world.play(rung, rung + 1);
            world.play(rung + 1, rung);
        }
        covered.extend(world.league.fit().players().iter().map(|player| world.covers(player)));
    }
    assert_about_95_percent(&covered);
}

/// Each opening is worth far more than the first turn, to one side or the other.
#[test]
fn intervals_cover_the_truth_in_pairs_from_lopsided_openings() {
    let (mut leads, mut advantages) = (Vec::new(), Vec::new());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..400 {
        let mut league = League::default();
        for &turn in Position::start().turns().iter().take(100) {
            let mut game = Game::default();
            game.play(turn).unwrap();
            let chance = if random.random() { 0.9 } else { 0.1 };
            for [white, black] in [["A", "B"], ["B", "A"]] {
                let mut tags = Tags::default();
                let result = if random.random_bool(chance) { "1-0" } else { "0-1" };
                for (name, value) in [("White", white), ("Black", black), ("Result", result)] {
                    tags.set(name, value);
                }
                league.add_game(&tags, &game);
            }
        }
        let ratings = league.fit();
        leads.push((ratings.players()[0].low..ratings.players()[0].high).contains(&0.0));
        advantages.push((ratings.advantage().low..ratings.advantage().high).contains(&0.0));
    }
    assert_about_95_percent(&leads);
    assert_about_95_percent(&advantages);
}

#[test]
fn two_games_that_are_played_again_and_again_earn_what_two_earn() {
    let rated = |games: u32| {
        let engines = "--engine nodes=10 --engine nodes=30 --book none --max-plies 60";
        let archive = pipe(&format!("match {engines} --games {games} --out -"), "").out;
        pipe("rate - --json", archive).json()
    };
    let (once, often) = (rated(2), rated(10));
    assert_eq!([&often["players"], &often["advantage"]], [&once["players"], &once["advantage"]]);
    assert_eq!([&often["games"], &often["left_out"]["repeated"]], [2, 8]);
}

#[test]
fn a_forfeit_is_never_a_repeat() {
    let forfeit = format!("[Termination \"time\"]\n{}", game("Ann", "Bob", "1. e3-e5", "1-0"));
    assert_eq!(pipe("rate - --json", forfeit.repeat(3)).json()["games"], 3);
}

fn names(archive: String) -> Vec<String> {
    let json = pipe("rate - --json", archive).json();
    let players = json["players"].as_array().unwrap().iter();
    let mut names: Vec<_> = players.map(|it| it["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

#[test]
fn a_name_is_one_player_however_its_accents_are_encoded() {
    let archive = game("Jos\u{e9}", "Bob", "", "1-0") + &game("Bob", "Jose\u{301}", "", "0-1");
    pipe("rate - --anchor Jose\u{301}=1500", &*archive).clean();
    assert_eq!(names(archive), ["Bob", "Jos\u{e9}"]);
    let spaced = game("Ann Lee", "Bob", "", "1-0") + &game("Bob", " Ann  Lee", "", "0-1");
    assert_eq!(names(spaced), ["Ann Lee", "Bob"]);
}

#[test]
fn engines_of_one_name_are_told_apart_by_their_settings() {
    let run = |nodes: u32| {
        let mut selfplay = std::process::Command::new(env!("CARGO_BIN_EXE_selfplay"));
        let flags = format!("--games 1 --seed 1 --black level=easy --nodes {nodes} --out -");
        String::from_utf8(selfplay.args(flags.split(' ')).output().unwrap().stdout).unwrap()
    };
    let (weak, strong) = (run(100), run(200));
    assert_eq!(names(weak.clone()), ["Bot-easy", "Taka"]);
    assert_eq!(names(weak.clone() + &strong), ["Bot-easy", "Taka nodes=100", "Taka nodes=200"]);
    let rebuilt = weak.replace("\"]\n\n", "0\"]\n\n");
    assert_eq!(names(weak + &rebuilt).len(), 4, "{rebuilt}");

    let bout = |nodes: u32| {
        let engines = format!("--engine name=A,nodes=5 --engine name=B,nodes={nodes}");
        pipe(&format!("match {engines} --games 2 --max-plies 6 --out -"), "").out
    };
    let by_hand = game("A", "Ann", "", "1-0");
    assert_eq!(names(bout(6) + &bout(7) + &by_hand), ["A", "Ann", "B nodes=6", "B nodes=7"]);
}

#[test]
fn outside_engines_of_one_id_name_are_told_apart_by_their_limits_and_builds() {
    let bout = |nodes: u32| {
        let flags = format!("--nodes {nodes} --games 2 --max-plies 2 --book none --out -");
        let engine = format!("cmd='{}'", env!("CARGO_BIN_EXE_taka"));
        let arguments = format!("match {flags} --engine name=Rival,nodes=1 --engine");
        Folder::with(&[]).run_with(&arguments, &engine).out
    };
    let players = |archives: [String; 2]| names(archives.concat());
    assert_eq!(players([bout(5), bout(5)]).len(), 2);
    let limited = players([bout(5), bout(6)]);
    assert!(limited[1].ends_with(" nodes=5") && limited[2].ends_with(" nodes=6"), "{limited:?}");
    let rebuilt = bout(5).replace("Build \"", "Build \"0");
    assert_eq!(players([bout(5), rebuilt]).len(), 3);
}

#[test]
fn the_advantage_belongs_to_whoever_had_the_first_turn() {
    let start = Position::start().to_string().replace(" w ", " b ");
    let won = |white, black| format!("[FEN \"{start}\"]\n{}", game(white, black, "", "0-1"));
    let of_black = pipe("rate - --json", (won("Ann", "Bob") + &won("Bob", "Ann")).repeat(4)).json();
    let by_white = game("Bob", "Ann", "", "1-0") + &game("Ann", "Bob", "", "1-0");
    assert_eq!(
        of_black["advantage"],
        pipe("rate - --json", by_white.repeat(4)).json()["advantage"]
    );
    assert!(of_black["advantage"]["elo"].as_f64().unwrap() > 100.0);
}

#[test]
fn three_points_in_four_are_191_elo() {
    let round =
        |white, black, results: [&str; 4]| results.map(|it| game(white, black, "", it)).concat();
    let archive = round("Ann", "Bob", ["1-0", "1-0", "1-0", "0-1"])
        + &round("Bob", "Ann", ["0-1", "0-1", "1/2-1/2", "1/2-1/2"]);
    let json = pipe("rate - --json --anchor Bob=1500", archive.repeat(200)).json();
    let [ann, bob] = [0, 1].map(|rank| &json["players"][rank]);
    assert_eq!(
        [&ann["name"], &ann["games"], &ann["draws"]],
        [&json!("Ann"), &json!(1600), &json!(400)]
    );
    assert_eq!([&bob["elo"], &bob["low"], &bob["high"]], [1500.0; 3]);
    let [elo, high] = ["elo", "high"].map(|key| ann[key].as_f64().unwrap());
    // A game's points have the variance 1/8, and at 75% a point in a hundred is 9.27 Elo.
    let reach = 1.96 * (0.125_f64 / 1600.0).sqrt() * 927.0;
    assert!((elo - 1690.8).abs() < 0.5 && (high - elo - reach).abs() < 0.2, "{ann}");
    assert!(json["advantage"]["elo"].as_f64().unwrap().abs() < 0.1);
}

#[test]
fn perfect_scores_stay_finite_and_groups_are_named() {
    let archive = game("Ann", "Bob", "", "1-0").repeat(30) + &game("Cy", "Di", "", "1/2-1/2");
    let ran = pipe("rate - --json", &*archive);
    ran.assert_failed(0, "2 groups of players never met");
    let json = ran.json();
    // Di is ahead for having drawn as Black.
    assert_eq!(json["groups"], json!([["Ann", "Bob"], ["Di", "Cy"]]));
    let figure = |rank: usize, key: &str| json["players"][rank][key].as_f64().unwrap();
    assert!(figure(0, "low") > 0.0 && figure(0, "high") < 1000.0, "{json}");
    assert!((figure(0, "elo") + figure(3, "elo")).abs() < 1e-6 && figure(1, "high") > 100.0);
    assert!(pipe("rate -", archive).out.contains("Group 2 of 2"));
}

#[test]
fn what_is_not_rated_is_said() {
    let games =
        [("Ann", "Bob", "*"), ("Ann", "?", "1-0"), ("Ann", "Ann", "1-0"), ("Ann ", "Bob", "0-1")];
    let archive = games.map(|(white, black, result)| game(white, black, "", result)).concat();
    let ran = pipe("rate - --json", format!("{ILLEGAL}\n{archive}"));
    ran.assert_failed(1, "<stdin>:2:4: game 1");
    ran.assert_failed(1, "not rated: 1 game without a result");
    assert_eq!(
        ran.json()["left_out"],
        json!({"unfinished": 1, "unnamed": 1, "self_play": 1, "repeated": 0})
    );
    assert_eq!(ran.json()["players"][1]["name"], "Ann");
    pipe("rate - --anchor Cy=0", archive).assert_failed(1, "no player named \"Cy\"");
    pipe("rate - --anchor Cy=inf", "").assert_failed(2, "as in Ann=1500");
    pipe("rate -", "1. e3-e5 1-0").assert_failed(1, "no game has a result and two different names");
}

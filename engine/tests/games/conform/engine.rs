//! A small engine, which is this test program run again. Its arguments are its traits: the commands
//! that it has, the switches of its rules, and its bug.

use std::io::{self, BufRead, Write};
use std::time::Duration;
use std::{env, process, thread};

use taka::protocol::tmn::{Tmn, read_turn};
use taka::{Color, Ending, Game, Position};

use super::mutants::{PLAY_BUGS, TURN_BUGS};

/// How many turns of a game the bug `short-memory` keeps.
const SHORT_MEMORY: usize = 1_024;

#[test]
#[ignore = "no test, but the engine that the tests start"]
fn serve() {
    let traits: Vec<_> =
        env::args().skip_while(|word| !word.ends_with("::serve")).skip(1).collect();
    if !env::args().any(|word| word == "--exact") {
        return;
    }
    let mut engine =
        Engine { traits, game: Game::default(), is_searching: false, owes_ready: false };
    // The test harness has left a line open.
    say("");
    io::stdin().lock().lines().for_each(|line| engine.hear(&line.unwrap()));
    if engine.is("outlives-its-input") {
        hang();
    }
    process::exit(0);
}

struct Engine {
    traits: Vec<String>,
    game: Game,
    is_searching: bool,
    owes_ready: bool,
}

impl Engine {
    fn is(&self, name: &str) -> bool {
        self.traits.iter().any(|word| word == name)
    }

    fn hear(&mut self, line: &str) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci"] if !self.is("no-uciok") => say("id name Mutant\nuciok"),
            ["isready"] if self.is_searching && self.is("busy-until-stop") => {
                self.owes_ready = true;
            }
            ["isready"] => say("readyok"),
            ["position", ..] => self.set_up(line),
            ["moves"] if self.is("moves") => {
                say(&format!("moves {}", self.turns(self.game.position()).join(" ")));
            }
            ["fen"] if self.is("fen") => say(&format!("fen {}", self.game.position())),
            ["query", "result"] if self.is("never-draws") => say(match self.game.ending() {
                Some(Ending::Goal(Color::White)) => "response p1win",
                Some(Ending::Goal(Color::Black)) => "response p2win",
                _ => "response none",
            }),
            ["go", "perft", depth] if self.is("divide") || self.is("totals") => {
                self.perft(depth.parse().unwrap());
            }
            ["go", "infinite"] if self.is("infinite") => self.is_searching = true,
            ["go", "infinite"] if self.is("deaf-in-a-search") => hang(),
            ["go", "perft", _] => self.answer(),
            ["go", ref limits @ ..] => self.search(limits),
            ["stop"] if self.is_searching && !self.is("ignores-stop") => {
                self.is_searching = false;
                self.answer();
                if std::mem::take(&mut self.owes_ready) {
                    say("readyok");
                }
            }
            ["quit"] if !self.is("ignores-quit") => process::exit(0),
            _ => {}
        }
    }

    fn set_up(&mut self, line: &str) {
        let (start, turns) = line.split_once(" moves ").unwrap_or((line, ""));
        let start = start
            .strip_prefix("position fen ")
            .map_or_else(Position::start, |it| it.parse().unwrap());
        assert!(start.balls().count() == 2 || !self.is("crashes-on-one-ball"));
        let rules =
            self.traits.iter().filter_map(|word| word.parse::<taka::movegen::Setting>().ok());
        let mut game = Game::new(start.with_rules(rules.collect()));
        let memory = if self.is("short-memory") { SHORT_MEMORY } else { usize::MAX };
        for text in turns.split_whitespace().take(memory) {
            let before = *game.position();
            // Only an engine that is asked to play what it has not listed needs to look.
            if self.is("totals") && !self.turns(&before).iter().any(|turn| turn == text) {
                return say("info string error: no such turn");
            }
            let after = self.after(&before, text);
            if read_turn(&before, text).map(|turn| game.play(turn)).is_err()
                || *game.position() != after
            {
                game = Game::new(after);
            }
        }
        self.game = game;
    }

    fn turns(&self, position: &Position) -> Vec<String> {
        match TURN_BUGS.iter().find(|bug| self.is(bug.name)) {
            Some(bug) => bug.turns(position),
            None => position.turns().iter().map(|&turn| Tmn(turn).to_string()).collect(),
        }
    }

    /// A turn that only a bug allows passes the turn, and changes nothing else.
    fn after(&self, position: &Position, text: &str) -> Position {
        let Ok(turn) = read_turn(position, text) else {
            let mut passed = taka::movegen::PositionBuilder::from(position);
            return passed.side_to_play(!position.side_to_play()).build().unwrap();
        };
        let (bug, after) =
            (PLAY_BUGS.iter().find(|bug| self.is(bug.name)), position.play_unchecked(turn));
        bug.and_then(|bug| bug.after(position, turn)).unwrap_or(after)
    }

    fn perft(&self, depth: u32) {
        let position = self.game.position();
        let mut total = 0;
        for turn in self.turns(position) {
            let count = if depth == 1 { 1 } else { self.turns(&self.after(position, &turn)).len() };
            if self.is("divide") {
                say(&format!("{turn}: {count}"));
            }
            total += count;
        }
        say(&format!("Nodes searched: {total}"));
    }

    fn search(&self, limits: &[&str]) {
        let time = |name| {
            let millis = limits.iter().skip_while(|&&word| word != name).nth(1);
            Duration::from_millis(millis.map_or(0, |millis| millis.parse().unwrap()))
        };
        assert!(!self.is("crashes"));
        if self.is("hangs") || self.is("mute-after-a-goal") && self.game.ending().is_some() {
            return;
        }
        while self.is("floods") {
            say(&"info string and so on ".repeat(1000));
        }
        if self.is("spends-its-increment") {
            thread::sleep(time("winc") / 5);
        }
        if self.is("reads-the-wrong-clock") {
            thread::sleep(time("wtime") / 20);
        }
        self.answer();
        if self.is("answers-twice") {
            self.answer();
        }
    }

    fn answer(&self) {
        match self.game.position().turns().first() {
            _ if self.is("answers-nonsense") => say("bestmove e3-f6"),
            Some(&turn) => say(&format!("bestmove {}", Tmn(turn))),
            None => say("bestmove (none)"),
        }
    }
}

/// Past the harness, which would capture `println!`.
fn say(line: &str) {
    io::stdout().write_all(format!("{line}\n").as_bytes()).unwrap();
}

fn hang() {
    thread::sleep(Duration::MAX);
}

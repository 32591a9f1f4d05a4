//! The terminal side of `taka play`: draws the board, and reads a person's turns and commands.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use console::style;
use taka_movegen::{ByColor, Color, Ending, Game, Position};
use taka_protocol::archive::{GameRecord, tag};
use taka_protocol::tmn::{Tmn, read_turn_explained};
use taka_protocol::uci::Quoted;
use taka_search::{Control, Limits, Model, Score};

use crate::cli::files::{Content, Guard};
use crate::cli::games::today;
use crate::cli::terminal::{LEGEND, Pitch};
use crate::games::{Decision, Outcome};
use crate::session::input::Line;
use crate::session::turn_list::turns_starting_with;
use crate::study::purpose;
use crate::{Engine, Options};

const HELP: &str = include_str!("help.txt");
const PERSON: &str = "Human";
const HINT_NODES: u64 = 200_000;
const PAGE_WIDTH: usize = 80;

/// The lower levels answer faster than anyone can follow.
const TIME_TO_LOOK: Duration = Duration::from_millis(700);

pub(super) struct TerminalGame {
    /// The name of the bot on each side that has one.
    bots: ByColor<Option<String>>,
    /// What a hint is searched with, and the file that it came from.
    model: Model,
    eval_file: Option<PathBuf>,
    is_flipped: bool,
}

impl TerminalGame {
    pub(super) fn new(
        bots: ByColor<Option<String>>,
        model: Model,
        eval_file: Option<&Path>,
    ) -> Self {
        Self { bots, model, eval_file: eval_file.map(Path::to_owned), is_flipped: false }
    }

    pub(super) fn welcome(&self) -> io::Result<()> {
        let (white, black) = (self.name(Color::White), self.name(Color::Black));
        say(format_args!(
            "{white} (White) against {black} (Black). White shoots at row 14, Black at row 1."
        ))?;
        say(LEGEND)?;
        say("Type a turn such as e3-e5, or `help`.")
    }

    /// Tells of the turn just played. With nobody to be asked, this is when the board is drawn.
    pub(super) fn announce(&self, game: &Game) -> io::Result<()> {
        let (Some(before), Some(&turn)) = (previous_position(game), game.turns().last()) else {
            return Ok(());
        };
        let (number, mover) = (before.move_number(), before.side_to_play());
        say(format_args!("{number}. {mover} plays {}", style(Tmn(turn)).bold()))?;
        let is_watched = Color::ALL.iter().all(|&color| self.bots[color].is_some());
        if is_watched && game.ending().is_none() {
            self.draw(game)?;
            if io::stdout().is_terminal() {
                thread::sleep(TIME_TO_LOOK);
            }
        }
        Ok(())
    }

    /// Shows the board, and takes commands until one of them is for the game loop.
    pub(super) fn ask(&mut self, game: &Game, outcome: Option<&Outcome>) -> io::Result<Decision> {
        self.draw(game)?;
        let prompt = match outcome {
            Some(outcome) => {
                say(style(verdict(outcome)).bold())?;
                "`save FILE`, `undo` or `quit`".to_owned()
            }
            None => format!("{} to play", game.position().side_to_play()),
        };
        while let Some(line) = read_line(&prompt)? {
            match self.obey(&line, game, outcome.is_some()) {
                Ok(Answer::Decide(decision)) => return Ok(decision),
                Ok(Answer::Draw) => self.draw(game)?,
                Ok(Answer::Say(text)) => say(text)?,
                Ok(Answer::Nothing) => {}
                Err(refusal) => say(style(format_args!("{refusal:#}")).red())?,
            }
        }
        Ok(Decision::Quit)
    }

    fn obey(&mut self, line: &Line, game: &Game, is_over: bool) -> anyhow::Result<Answer> {
        let Line::Whole(line) = line else { bail!("that line is too long") };
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        Ok(match verb.to_ascii_lowercase().as_str() {
            "" => Answer::Nothing,
            "help" | "?" => Answer::Say(format!("{HELP}{LEGEND}")),
            "quit" | "exit" => Answer::Decide(Decision::Quit),
            "undo" => Answer::Decide(Decision::TakeBack(self.plies_to_undo(game)?)),
            "save" => Answer::Say(self.save(game, rest)?),
            "fen" => Answer::Say(game.position().to_string()),
            "board" => Answer::Draw,
            "flip" => {
                self.is_flipped = !self.is_flipped;
                Answer::Draw
            }
            _ if is_over => bail!("the game is over"),
            "moves" => Answer::Say(list_turns(game.position(), rest)?),
            "hint" => Answer::Say(hint(game, &self.model)?),
            _ => Answer::Decide(read_turn_explained(game.position(), line)?.into()),
        })
    }

    fn draw(&self, game: &Game) -> io::Result<()> {
        let (position, previous) = (game.position(), previous_position(game));
        say(format_args!("\n{}\n", Pitch { position, previous, is_flipped: self.is_flipped }))
    }

    fn name(&self, color: Color) -> &str {
        self.bots[color].as_deref().unwrap_or(PERSON)
    }

    /// Back to before the last turn that a person played.
    fn plies_to_undo(&self, game: &Game) -> anyhow::Result<usize> {
        let mut earlier = game.positions().iter().rev().skip(1);
        let bots_turns = earlier.position(|position| self.bots[position.side_to_play()].is_none());
        Ok(bots_turns.context("you have no turn to undo")? + 1)
    }

    fn save(&self, game: &Game, arguments: &str) -> anyhow::Result<String> {
        let forced = without_force(arguments);
        let name = forced.unwrap_or(arguments);
        ensure!(!name.is_empty(), "`save` needs a file, as in `save game.tmn`");
        ensure!(!name.contains(char::is_control), "{} is no name for a file", Quoted(name));
        // The commands may come from a file, which is then an input too.
        let mut guard = Guard::new(self.eval_file.as_deref().into_iter().chain([Path::new("-")]))?;
        let record = self.record(game);
        guard.write(Path::new(name), Content::Games, forced.is_some(), |out| {
            Ok(write!(out, "{record}")?)
        })?;
        Ok(format!("Saved to {name}"))
    }

    fn record(&self, game: &Game) -> GameRecord {
        let mut record = GameRecord::from(game);
        record.tags.set(tag::EVENT, "Casual game");
        record.tags.set(tag::DATE, today());
        record.tags.set(tag::WHITE, self.name(Color::White));
        record.tags.set(tag::BLACK, self.name(Color::Black));
        record
    }
}

/// What comes of a line that was typed.
enum Answer {
    Decide(Decision),
    Draw,
    Say(String),
    Nothing,
}

fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

fn read_line(prompt: &str) -> io::Result<Option<Line>> {
    write!(io::stdout(), "{prompt}> ")?;
    io::stdout().flush()?;
    let line = Line::read(&mut io::stdin().lock());
    // Only a terminal echoes the end of a line.
    if line.is_none() || !io::stdin().is_terminal() {
        say("")?;
    }
    Ok(line)
}

/// The rest of `arguments`, if their first or last word is `--force`.
fn without_force(arguments: &str) -> Option<&str> {
    let (first, after) = arguments.split_once(' ').unwrap_or((arguments, ""));
    if first == "--force" { Some(after) } else { arguments.strip_suffix(" --force") }.map(str::trim)
}

fn previous_position(game: &Game) -> Option<&Position> {
    game.positions().iter().nth_back(1)
}

fn verdict(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Ended(Ending::Goal(scorer)) => format!("Goal! {scorer} wins."),
        Outcome::Ended(Ending::Repetition) => "A draw: this position has stood three times.".into(),
        Outcome::Ended(Ending::Fifty) => "A draw: no ball has moved for 50 turns.".into(),
        Outcome::Ended(Ending::NoTurn) => "A draw: the side to play has no legal turn.".into(),
        Outcome::MaxPlies => "The game is called off: it has gone on too long.".into(),
        Outcome::Adjudicated(result) => format!("The game is adjudicated: {result}."),
        Outcome::Forfeited(loser, forfeit) => format!("{loser} {forfeit}, and loses."),
        Outcome::Quit => "The game is left unfinished.".into(),
    }
}

/// The turns that begin with `prefix`, in columns.
fn list_turns(position: &Position, prefix: &str) -> anyhow::Result<String> {
    let turns = turns_starting_with(position, prefix);
    let turns: Vec<_> = turns.into_iter().map(|turn| Tmn(turn).to_string()).collect();
    let longest = turns.iter().map(String::len).max();
    let width =
        longest.with_context(|| format!("no legal turn begins with {}", Quoted(prefix)))? + 2;
    let rows = turns.chunks(PAGE_WIDTH / width).map(|row| {
        let cells: Vec<_> = row.iter().map(|turn| format!("{turn:width$}")).collect();
        cells.concat().trim_end().to_owned()
    });
    Ok(rows.collect::<Vec<_>>().join("\n"))
}

fn hint(game: &Game, model: &Model) -> anyhow::Result<String> {
    let mut options = Options::default();
    options.settings.model = model.clone();
    let mut limits = Limits::default();
    limits.nodes = Some(HINT_NODES);
    let report = Engine::new(options)?.search(game, &limits, &Control::new(), |_| {});
    let report = report.context("there is no turn to play")?;
    let outlook = match report.best().score {
        Score::GoalIn(1) => ": it scores".to_owned(),
        Score::GoalIn(turns @ 2..) => format!(": it forces a goal in {turns}"),
        Score::GoalIn(_) => ", though best play beats you".to_owned(),
        Score::Cp(_) => String::new(),
    };
    let purpose = purpose(game.position(), report.best().turns());
    Ok(format!("Try {}{outlook}\n{purpose}", Tmn(report.best().turn())))
}

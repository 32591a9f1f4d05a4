//! Parses and prints a player's description, such as `search=mcts,nodes=2000`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use taka_search::{Level, Model};

use super::program::words_of;
use super::{Limit, ParseError, Program, file_checksum};
use crate::Options;
use crate::options::level_name;

/// The nodes a turn of a player that is given no limit: 1,000 games take about a minute on two
/// cores.
const DEFAULT_NODES: u64 = 2_000;

/// The limit of a player below full strength: above any that a strength sets for itself.
const LEVEL_CEILING_NODES: u64 = 10_000_000;

const COMMAND: &str = "cmd";
const FOLDER: &str = "dir";
const EVAL_FILE: &str = "evalfile";

const UCI_ELO: &str = "ucielo";
const LIMIT_STRENGTH: &str = "ucilimitstrength";

/// The keys that a bot's name stands for.
const STRENGTH_KEYS: [&str; 3] = ["level", UCI_ELO, LIMIT_STRENGTH];

/// Who plays, and how. The default is this engine as it comes.
///
/// It parses from a list of `KEY=VALUE` with commas between:
///
/// | Key | Meaning |
/// |---|---|
/// | `nodes`, `depth`, `movetime`, `tc` | Its [`Limit`]; `movetime` is in milliseconds |
/// | `name` | Its name in an archive |
/// | `cmd`, `dir` | An outside program with its arguments, and the folder that it runs in |
/// | `elo` | Short for `UCI_Elo` with `UCI_LimitStrength` |
/// | any other | An [option](Options) of the engine. `evalfile` is read there and then |
///
/// ```
/// use taka::games::PlayerSpec;
///
/// let spec: PlayerSpec = "Level=easy, nodes=500".parse()?;
/// assert_eq!(spec.name(), "Bot-easy nodes=500");
/// assert_eq!(spec.to_string(), "nodes=500,level=easy");
/// # Ok::<(), taka::games::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec {
    name: String,
    /// Whether the name was given, and not made up from the rest.
    has_own_name: bool,
    program: Option<Program>,
    limit: Limit,
    /// Values as they were written, by their `option_key`.
    options: BTreeMap<String, String>,
    /// What those mean to this engine. For an outside program, the defaults.
    engine: Options,
}

impl PlayerSpec {
    /// The name that it was given, or one that tells what it is. In a match, an outside program's
    /// `id name` takes the place of its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name once its program has introduced itself as `id_name`, which stands in for the
    /// name of the program's file.
    pub(crate) fn name_with(&self, id_name: &str) -> String {
        let file_name = self.program.as_ref().filter(|_| !self.has_own_name).map(Program::name);
        match file_name.and_then(|file_name| self.name.strip_prefix(&file_name)) {
            Some(settings) if !id_name.is_empty() => format!("{id_name}{settings}"),
            _ => self.name.clone(),
        }
    }

    /// The limit that it plays under, which is never empty.
    pub fn limit(&self) -> Limit {
        if !self.limit.is_empty() {
            self.limit
        } else if self.engine.settings.strength().is_some() {
            Limit::nodes(LEVEL_CEILING_NODES)
        } else {
            Limit::nodes(DEFAULT_NODES)
        }
    }

    /// This player, under `limit` if it has none of its own.
    #[must_use]
    pub fn or_limit(mut self, limit: Limit) -> Self {
        if self.limit.is_empty() {
            self.limit = limit;
        }
        self
    }

    /// This player, with `model` in place of the one that it had. An outside program keeps its own.
    #[must_use]
    pub fn with_model(mut self, model: Model) -> Self {
        if self.program.is_none() {
            self.options.remove(EVAL_FILE);
            self.engine.settings.model = model;
        }
        self
    }

    /// Takes the `model` that was read from `path`, unless it has a file of its own or is an
    /// outside program.
    pub(crate) fn default_to_eval_file(&mut self, path: &Path, model: &Model) {
        if self.program.is_none() && !self.options.contains_key(EVAL_FILE) {
            self.options.insert(EVAL_FILE.to_owned(), path.display().to_string());
            self.engine.settings.model = model.clone();
        }
    }

    /// The file of its weights, as this process finds it.
    pub(crate) fn eval_file(&self) -> Option<PathBuf> {
        let path = self.options.get(EVAL_FILE)?;
        Some(self.program.as_ref().map_or_else(|| path.into(), |program| program.locate(path)))
    }

    /// The files that an outside program may be made of: its own, and any that an argument or an
    /// option names, as in `python bot.py`.
    pub(crate) fn program_files(&self) -> Vec<PathBuf> {
        let Some(program) = &self.program else { return Vec::new() };
        let words = program.arguments.iter().chain(self.options.values());
        let named = words.map(|word| program.locate(word)).filter(|path| path.is_file());
        program.executable().into_iter().chain(named).collect()
    }

    /// `None` for this engine.
    pub(crate) fn program(&self) -> Option<&Program> {
        self.program.as_ref()
    }

    /// Its own program, or else the one in the file `taka`.
    pub(crate) fn program_or(&self, taka: &Path) -> Program {
        let taka = || Program { file: taka.to_owned(), arguments: Vec::new(), folder: None };
        self.program.clone().unwrap_or_else(taka)
    }

    pub(crate) fn options(&self) -> &BTreeMap<String, String> {
        &self.options
    }

    pub(super) fn engine_options(&self) -> &Options {
        &self.engine
    }

    /// Its name, if this is our own engine held below full strength.
    fn bot_name(&self) -> Option<String> {
        let settings = &self.engine.settings;
        let by_level = |_| bot_name(settings.level);
        let by_elo = settings.limit_strength.then(|| format!("Bot-{}", settings.elo));
        by_elo.or_else(|| settings.strength().map(by_level))
    }

    fn set(&mut self, key: String, value: String) -> Result<(), ParseError> {
        let in_key = |error| ParseError::new(format!("{key}: {error}"));
        if self.limit.set(&key, &value).map_err(in_key)? {
            return Ok(());
        }
        if key == "rules" {
            return Err(ParseError::new("rules are set for all games, and not for one player"));
        }
        if self.program.is_none() && key == "elo" {
            // A match sends an engine only the options that it announces.
            self.set(UCI_ELO.to_owned(), value)?;
            return self.set(LIMIT_STRENGTH.to_owned(), "true".to_owned());
        }
        if self.program.is_none() {
            self.engine.set(&key, &value).map_err(|error| ParseError::new(error.to_string()))?;
        }
        self.options.insert(key, value);
        Ok(())
    }

    /// A name that tells what the player is, such as `Bot-easy` or `Taka nodes=500`.
    fn descriptive_name(&self) -> String {
        let bot = self.bot_name();
        let is_told = |key: &str| bot.is_some() && STRENGTH_KEYS.contains(&key);
        let base = self.program.as_ref().map(Program::name).or(bot.clone());
        let base = base.unwrap_or_else(|| self.name.clone());
        let options = self.options.iter().filter(|(key, _)| !is_told(key));
        let options = options.map(|(key, value)| match Path::new(value).file_name() {
            Some(file) if key == EVAL_FILE => format!("{key}={}", file.display()),
            _ => format!("{key}={value}"),
        });
        let items: Vec<_> = self.limit.items().chain(options).collect();
        if items.is_empty() { base } else { format!("{base} {}", items.join(",")) }
    }

    /// A checksum of its weights, unless they are the built-in ones. Their path would not do: it
    /// may differ from shard to shard, and stay the same when the file is trained again.
    fn weights_label(&self) -> Option<String> {
        if self.program.is_none() {
            let model = &self.engine.settings.model;
            return (*model != Model::default()).then(|| model.fingerprint().to_string());
        }
        Some(format!("{:08x}", file_checksum(&self.eval_file()?).ok()?))
    }
}

impl Default for PlayerSpec {
    fn default() -> Self {
        let (limit, options, engine) = Default::default();
        Self { name: "Taka".to_owned(), has_own_name: false, program: None, limit, options, engine }
    }
}

impl FromStr for PlayerSpec {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut items = items_of(text)?;
        let (name, folder) = (items.remove("name"), items.remove(FOLDER).map(PathBuf::from));
        let program = match items.remove(COMMAND) {
            Some(command) => Some(Program::parse(&command, folder)?),
            None if folder.is_some() => {
                return Err(ParseError::new("dir needs a cmd to run there"));
            }
            None => None,
        };
        let mut spec = Self { program, has_own_name: name.is_some(), ..Self::default() };
        items.into_iter().try_for_each(|(key, value)| spec.set(key, value))?;
        let has = |key| spec.options.contains_key(key);
        if spec.program.is_none() && has(UCI_ELO) && !has(LIMIT_STRENGTH) {
            return Err(ParseError::new(
                "UCI_Elo does nothing without UCI_LimitStrength: give elo=N",
            ));
        }
        spec.name = name.unwrap_or_else(|| spec.descriptive_name());
        Ok(spec)
    }
}

/// All that decides how it plays, in one spelling. Files appear as checksums.
impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut options = self.options.clone();
        if self.program.is_none() {
            options.remove(EVAL_FILE);
        }
        options.extend(self.weights_label().map(|label| (EVAL_FILE.to_owned(), label)));
        let command = self.program.as_ref().map(|program| format!("{COMMAND}={}", program.label()));
        let options = options.iter().map(|(key, value)| format!("{key}={value}"));
        let items: Vec<_> = self.limit().items().chain(command).chain(options).collect();
        f.write_str(&items.join(",").to_lowercase())
    }
}

/// The values of a description by their keys.
fn items_of(text: &str) -> Result<BTreeMap<String, String>, ParseError> {
    if text.contains(char::is_control) {
        return Err(ParseError::new("a player cannot hold a control character"));
    }
    let (mut items, mut rest) = (BTreeMap::new(), text);
    while !rest.is_empty() {
        let (item, after) = rest.split_once(',').unwrap_or((rest, ""));
        if item.trim().is_empty() {
            rest = after;
            continue;
        }
        let Some((key, _)) = item.split_once('=') else {
            return Err(ParseError::new(format!(
                "{:?} is not KEY=VALUE, as in nodes=2000; a comma in cmd, dir or evalfile needs \
                 quotes round it",
                item.trim()
            )));
        };
        let (key, text) = (option_key(key), rest[key.len() + 1..].trim_start());
        let (value, after) = split_value(&key, text);
        if value.is_empty() {
            return Err(ParseError::new(format!("{key} has no value")));
        }
        if items.insert(key.clone(), value.to_owned()).is_some() {
            return Err(ParseError::new(format!("{key} is given twice")));
        }
        rest = after;
    }
    Ok(items)
}

/// The value of `key` that `text` starts with, and what follows it. It ends at the first comma,
/// or in a command or a path at the first that is outside quotes.
fn split_value<'a>(key: &str, text: &'a str) -> (&'a str, &'a str) {
    if [FOLDER, EVAL_FILE].contains(&key)
        && let Some(quote @ ('\'' | '"')) = text.chars().next()
        && let Some(quoted) = text[1..].split_once(quote)
    {
        return quoted;
    }
    let mut ends = text.match_indices(',').map(|(at, _)| at).chain([text.len()]);
    let first = ends.clone().next().unwrap_or(text.len());
    let is_whole = |command: &str| words_of(command).is_some() || Path::new(command).is_file();
    let end = ends.find(|&end| key != COMMAND || is_whole(text[..end].trim())).unwrap_or(first);
    (text[..end].trim(), &text[end..])
}

/// An option's name without what does not matter in it: case, and what stands between words.
fn option_key(name: &str) -> String {
    name.replace([' ', '_', '-'], "").to_lowercase()
}

/// What an archive calls the engine at a level.
pub(crate) fn bot_name(level: Level) -> String {
    match level_name(level) {
        Some(name) => format!("Bot-{name}"),
        None => format!("Bot-level-{}", level.get()),
    }
}

//! Finds out from an archive alone how far its run has come.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

use anyhow::{Context, bail, ensure};
use taka_protocol::archive::{Entry, Reader, Tags, tag};
use taka_search::Control;

use super::settings::{EVENT, RUN_TAGS, Settings};
use super::summary::Tally;

/// The longest game that an archive may hold.
const LONGEST_TAIL: u64 = 16 << 20;

/// What an archive holds of a run.
#[derive(Default)]
pub(super) struct Progress {
    /// The seed that was asked for, or else the archive's if it has one.
    pub(super) seed: Option<u64>,
    pub(super) tally: Tally,
    /// Where the last whole game ends.
    pub(super) length: u64,
}

impl Progress {
    /// Goes through an archive, and fails unless all in it is of this run. `None` if stopped.
    pub(super) fn read(
        mut self,
        mut file: &File,
        settings: &Settings,
        control: &Control,
    ) -> anyhow::Result<Option<Self>> {
        let mut entries = Reader::new(file);
        while let Some(entry) = entries.next().transpose()? {
            if control.is_stopped() {
                return Ok(None);
            }
            if entry.is_closed() {
                self.add_whole_game(entry, settings)?;
            } else {
                let line = entry.place().line;
                ensure!(entries.next().is_none(), "the game at line {line} is cut short");
            }
        }
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(self.length))?;
        file.take(LONGEST_TAIL).read_to_end(&mut tail)?;
        self.check_torn_game(&tail, settings)?;
        Ok(Some(self))
    }

    fn add_whole_game(&mut self, entry: Entry, settings: &Settings) -> anyhow::Result<()> {
        let bytes = entry.bytes().context("it is compressed, or not UTF-8")?;
        self.check_tags(entry.tags(), settings, |_| true)?;
        let expected = settings.shard.number_after(self.tally.games()).to_string();
        let (round, line) = (entry.tags().get(tag::ROUND).unwrap_or("?"), entry.place().line);
        ensure!(round == expected, "line {line} has game {round} where game {expected} belongs");
        let (record, _) = entry.replay()?;
        self.tally.add(&record);
        self.length = bytes.end;
        Ok(())
    }

    /// What follows the whole games is about to be dropped, so it must be the start of a game of
    /// this run, and not something of the user's.
    fn check_torn_game(&mut self, tail: &[u8], settings: &Settings) -> anyhow::Result<()> {
        // A power cut can leave zeros where a write had not reached the disk.
        let tail = String::from_utf8_lossy(tail);
        let tail = tail.trim_end_matches('\0').trim_start();
        let first_line = format!("[{} \"{EVENT}\"]", tag::EVENT);
        if !tail.starts_with(&first_line) && !first_line.starts_with(tail) {
            bail!("it holds something other than self-play games");
        }
        let whole_lines = tail.rfind('\n').map_or("", |end| &tail[..=end]);
        let has_all_tags = whole_lines.lines().any(|line| !line.starts_with('['));
        let is_written = |name: &str| has_all_tags || whole_lines.contains(&format!("[{name} "));
        match Reader::new(whole_lines.as_bytes()).next().transpose()? {
            Some(entry) => self.check_tags(entry.tags(), settings, is_written),
            None => Ok(()),
        }
    }

    fn check_tags(
        &mut self,
        tags: &Tags,
        settings: &Settings,
        is_written: impl Fn(&str) -> bool,
    ) -> anyhow::Result<()> {
        if is_written(tag::SEED) {
            let seed = tags.get(tag::SEED).and_then(|seed| seed.parse().ok());
            self.seed.get_or_insert(seed.context("it holds a game that selfplay did not write")?);
        }
        let mut expected = Tags::default();
        settings.add_tags(&mut expected, self.seed.unwrap_or_default());
        for name in RUN_TAGS.into_iter().filter(|name| is_written(name)) {
            let [found, wanted] = [tags, &expected].map(|tags| tags.get(name).unwrap_or("none"));
            ensure!(
                found == wanted,
                "it was played with other settings\n  its {name}: {found}\n  this run's: {wanted}"
            );
        }
        Ok(())
    }
}

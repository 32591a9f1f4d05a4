//! Keeps the last lines to and from a process for a forfeit's report, and hands all to the log.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::matches::Log;
use crate::matches::names::Name;

/// How many lines a forfeit shows, and how much of each.
const LINES_KEPT: usize = 12;
const CHARS_KEPT: usize = 200;

/// How much of its standard error is noted between two commands, so that it cannot fill a disk.
const MAX_ERROR_BYTES: usize = 1 << 20;

pub(super) struct RecentLines {
    process_id: u32,
    /// With the engine's name there.
    log: Option<(Log, Name)>,
    recent: Mutex<Recent>,
}

#[derive(Default)]
struct Recent {
    lines: VecDeque<String>,
    error_bytes: usize,
}

impl RecentLines {
    pub(super) fn new(process_id: u32, log: Option<(Log, Name)>) -> Self {
        Self { process_id, log, recent: Mutex::default() }
    }

    pub(super) fn sent(&self, line: &str) {
        self.recent().error_bytes = 0;
        self.note('>', line);
    }

    pub(super) fn printed(&self, line: &str) {
        self.note('<', line);
    }

    pub(super) fn printed_error(&self, line: &str) {
        let mut recent = self.recent();
        let before = recent.error_bytes;
        let after = before.saturating_add(line.len() + 1);
        recent.error_bytes = after;
        drop(recent);
        if after <= MAX_ERROR_BYTES {
            self.note('!', line);
        } else if before <= MAX_ERROR_BYTES {
            self.note('!', "(the rest, up to the next command, is left out)");
        }
    }

    pub(super) fn last_lines(&self) -> Vec<String> {
        self.recent().lines.iter().cloned().collect()
    }

    fn note(&self, mark: char, text: &str) {
        let mut line = format!("{mark} {}", text.replace(is_command_to_a_terminal, "\u{fffd}"));
        if let Some((log, name)) = &self.log {
            log.write(&format!("{name}[{}]", self.process_id), &line);
        }
        if let Some((cut, _)) = line.char_indices().nth(CHARS_KEPT) {
            line.replace_range(cut.., "...");
        }
        let lines = &mut self.recent().lines;
        if lines.len() == LINES_KEPT {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    fn recent(&self) -> MutexGuard<'_, Recent> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_command_to_a_terminal(character: char) -> bool {
    character.is_control() && character != '\t'
}

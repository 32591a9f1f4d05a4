//! What the threads share, and keep from one search to the next.

use super::claims::Claims;
use super::correction::Correction;
use super::eval_cache::EvalCache;
use super::table::Table;
use crate::SettingsError;

/// None of it is locked: an update that gets lost does no harm.
pub(super) struct Shared {
    pub(super) table: Table,
    /// Threads that correct alike also prune alike, and so stay in one tree.
    pub(super) correction: Correction,
    pub(super) eval_cache: EvalCache,
    /// `None` while a thread searches alone.
    pub(super) claims: Option<Claims>,
}

impl Shared {
    pub(super) fn new(megabytes: usize) -> Result<Self, SettingsError> {
        let (correction, eval_cache) = (Correction::default(), EvalCache::new(1));
        Ok(Self { table: Table::new(megabytes)?, correction, eval_cache, claims: None })
    }

    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.correction = Correction::default();
        self.eval_cache.clear();
    }

    pub(super) fn begin_search(&mut self, threads: usize) {
        self.table.begin_search();
        self.eval_cache.resize(threads);
        if threads > 1 {
            self.claims.get_or_insert_default().begin_search();
        } else {
            self.claims = None;
        }
    }
}

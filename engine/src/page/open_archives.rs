//! The archives that a page has open.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};

use taka_movegen::Rules;
use taka_protocol::text::Encoding;

use super::MAX_ARCHIVE_BYTES;
use super::archive::{Archive, Shared};
use super::error::PageError;
use super::opened::Reading;

/// The page keeps the files, and gives one again when it is asked for, so few need to be held.
const MAX_ARCHIVES: usize = 2;

/// The latest archive is the last.
#[derive(Debug, Default)]
pub(super) struct OpenArchives(VecDeque<(String, Archive)>);

impl OpenArchives {
    /// The name comes from the bytes, so that one from before a restart never means other games.
    pub(super) fn add(&mut self, bytes: Shared, rules: Rules) -> Result<String, PageError> {
        let size = bytes.as_ref().len();
        if size > MAX_ARCHIVE_BYTES {
            return Err(PageError::ArchiveTooLarge);
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes.as_ref());
        let name = format!("{:016x}", hasher.finish());
        if self.get(&name).is_err() {
            while self.0.len() == MAX_ARCHIVES || self.size() + size > MAX_ARCHIVE_BYTES {
                self.0.pop_front();
            }
            self.0.push_back((
                name.clone(),
                Archive::new(bytes, Reading::Usually(rules), Encoding::default()),
            ));
        }
        Ok(name)
    }

    /// Reads an archive anew in an encoding, and gives the name that it has from now on.
    pub(super) fn decode(&mut self, name: &str, encoding: Encoding) -> Result<String, PageError> {
        let found = self.0.iter_mut().find(|(own, _)| own == name);
        let (name, archive) = found.ok_or(PageError::NoSuchArchive)?;
        *name = format!("{name} {encoding}");
        *archive = archive.decoded(encoding);
        Ok(name.clone())
    }

    fn size(&self) -> usize {
        self.0.iter().map(|(_, archive)| archive.size()).sum()
    }

    pub(super) fn get(&mut self, name: &str) -> Result<&mut Archive, PageError> {
        let found = self.0.iter_mut().find(|(own, _)| own == name);
        found.map(|(_, archive)| archive).ok_or(PageError::NoSuchArchive)
    }
}

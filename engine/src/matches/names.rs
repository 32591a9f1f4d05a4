//! The names that a match's players go by, no two of them alike.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

/// A player's name. Clones share it, since an outside engine tells its own only once it runs.
#[derive(Clone, Debug)]
pub(crate) struct Name(Arc<Mutex<String>>);

impl Name {
    pub(super) fn new(name: String) -> Self {
        Self(Arc::new(Mutex::new(name)))
    }

    pub(super) fn set(&self, name: String) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = name;
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).fmt(f)
    }
}

/// The `given` names, with its place after each if that is needed to tell them apart, or to make a
/// name of what an archive takes for none.
pub(super) fn distinct(given: &[String]) -> Vec<String> {
    let given = || given.iter().map(|name| name.trim());
    let mut names: Vec<_> = given().map(str::to_owned).collect();
    // A name with its place may clash in its turn, but never with another that has one.
    loop {
        let is_shared = |name: &String| names.iter().filter(|&other| other == name).count() > 1;
        let is_unclear = |name: &String| matches!(&**name, "" | "?") || is_shared(name);
        let unclear: Vec<_> = names.iter().map(is_unclear).collect();
        if !unclear.contains(&true) {
            return names;
        }
        for (place, name) in given().enumerate().filter(|&(place, _)| unclear[place]) {
            let space = if name.is_empty() { "" } else { " " };
            names[place] = format!("{name}{space}({})", place + 1);
        }
    }
}

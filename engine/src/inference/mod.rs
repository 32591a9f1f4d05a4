//! Works out which rule sets explain some games.

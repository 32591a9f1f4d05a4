//! Chooses a turn.

//! Archives of games.

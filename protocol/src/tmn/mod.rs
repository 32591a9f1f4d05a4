//! Turns in Taka Match Notation.

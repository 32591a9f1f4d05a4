//! The rules of Taka.

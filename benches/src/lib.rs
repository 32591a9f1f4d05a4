//! The plain generator that the fast one is held against.

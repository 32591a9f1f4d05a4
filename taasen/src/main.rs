//! Taasen records, read, written and checked.

fn main() {}

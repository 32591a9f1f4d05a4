//! A book, as TMN or as a list of positions, holds only games that can go on. The same text is
//! also tried as a perft suite and as a test of a tag, neither of which may panic.

#![no_main]

use taka::Rules;
use taka::archives::TagTest;
use taka::book::Book;
use taka::measure::Suite;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(book) = Book::read(bytes, Rules::default()) {
        assert!(book.games().iter().all(|game| game.ending().is_none()));
    }
    if let Ok(text) = str::from_utf8(bytes) {
        drop(Suite::parse(text, Rules::default()));
        drop(text.parse::<TagTest>());
    }
});

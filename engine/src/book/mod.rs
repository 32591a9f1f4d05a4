//! Opening books: the two that are built in, and those made from text or from games.
//!
//! ```
//! use taka::book::Book;
//! use taka::movegen::Rules;
//!
//! let text = "[Round \"1\"]\n1. e7-d7 e8-d8\n\n[Round \"2\"]\n1. f7-g7\n";
//! let book = Book::read(text.as_bytes(), Rules::default())?;
//! let lengths: Vec<_> = book.games().iter().map(|game| game.turns().len()).collect();
//! assert_eq!(lengths, [2, 1]);
//! assert!(Book::openings().games().len() > 2000);
//! # Ok::<(), taka::book::BookError>(())
//! ```

mod best_lines;
mod list;
mod make;
mod openings;
mod read;

pub(crate) use best_lines::BEST_LINE_EFFORT;
pub(crate) use make::Recipe;
pub use openings::Book;
pub use read::{BookError, BookWarning};

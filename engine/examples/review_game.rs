//! Reviews the first game of an archive, and prints its mistakes with the better turns.
//!
//! `cargo run --release --example review_game games.tmn`

use std::env;
use std::error::Error;
use std::fs::File;

use taka::Control;
use taka::protocol::archive::Reader;
use taka::protocol::tmn::Tmn;
use taka::study::{Reviewer, annotate};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name an archive")?;
    let entry = Reader::new(File::open(path)?).next().ok_or("the archive has no game")?;
    let (mut record, game) = entry?.replay()?;

    let (reviewer, control) = (Reviewer::default(), Control::new());
    let reviews = reviewer.review(&game, &control)?;

    for (ply, (&played, review)) in (1..).zip(game.turns().iter().zip(&reviews)) {
        let Some(flaw) = &review.flaw else { continue };
        let (played, better) = (Tmn(played), Tmn(flaw.better.turns[0]));
        println!("ply {ply}: {played} is a {:?}, and {better} was better", flaw.gravity);
        println!("  {}", flaw.reason);
    }

    annotate(&mut record, &game, &reviews);
    print!("\n{record}");
    Ok(())
}

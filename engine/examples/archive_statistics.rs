//! Counts the results and the kinds of turn in an archive, which may be gzipped.
//!
//! `cargo run --release --example archive_statistics games.tmn`

use std::collections::HashMap;
use std::env;
use std::error::Error;
use std::fs::File;

use taka::protocol::archive::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name an archive")?;
    let (mut results, mut kinds) = (HashMap::new(), HashMap::new());

    for entry in Reader::new(File::open(path)?) {
        // A bad game does not spoil the ones after it.
        let (record, game) = match entry?.replay() {
            Ok(replayed) => replayed,
            Err(fault) => {
                eprintln!("{fault}");
                continue;
            }
        };
        *results.entry(record.result().to_string()).or_default() += 1;
        for turn in game.turns() {
            *kinds.entry(format!("{:?}", turn.kind())).or_default() += 1;
        }
    }

    print_counts("Games by result", results);
    print_counts("Turns by kind", kinds);
    Ok(())
}

fn print_counts(title: &str, counts: HashMap<String, u64>) {
    let mut rows: Vec<_> = counts.into_iter().map(|(name, count)| (count, name)).collect();
    rows.sort_unstable();
    println!("{title}");
    for (count, name) in rows.iter().rev() {
        println!("{count:>9}  {name}");
    }
}

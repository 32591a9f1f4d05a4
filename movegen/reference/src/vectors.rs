//! The test data in `vectors/`, a line at a time, each split into its fields.

/// A position and every legal turn in it, in byte order.
pub fn turns() -> impl Iterator<Item = [&'static str; 2]> {
    lines(include_str!("../../../vectors/turns.txt"))
}

/// A position, a legal turn and the position after it.
pub fn after() -> impl Iterator<Item = [&'static str; 3]> {
    lines(include_str!("../../../vectors/after.txt"))
}

/// A position and its perft counts, from depth 1 up.
pub fn perft() -> impl Iterator<Item = [&'static str; 2]> {
    lines(include_str!("../../../vectors/perft.txt"))
}

/// A rule set, a position and its perft counts at depths 1 to 3.
pub fn rule_sets() -> impl Iterator<Item = [&'static str; 3]> {
    lines(include_str!("../../../vectors/rule-sets.txt"))
}

/// A rule set, a position, the turns that the set adds there and the turns that it takes away.
pub fn rule_set_turns() -> impl Iterator<Item = [&'static str; 4]> {
    lines(include_str!("../../../vectors/rule-set-turns.txt"))
}

/// The name of a lesson, its position, some legal turns and some illegal ones.
pub fn lessons() -> impl Iterator<Item = [&'static str; 4]> {
    lines(include_str!("../../../vectors/lessons.txt"))
}

/// A position from real play and its perft count at [`SPEED_DEPTH`].
pub fn speed() -> impl Iterator<Item = [&'static str; 2]> {
    lines(include_str!("../../../vectors/speed.txt"))
}

/// The depth of the counts in [`speed`].
pub const SPEED_DEPTH: u32 = 3;

fn lines<const FIELDS: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; FIELDS]> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        fields.try_into().expect("a line has as many fields as its file's heading")
    })
}

//! The parser's fast path, for turns in their canonical spelling.
//!
//! It explains nothing. Whatever it does not take goes to the full grammar, which it agrees with.

use taka_movegen::{Color, Facing, Spot, Square, Step};

use super::WrittenTurn;

/// The turn at the start of `text`, and the bytes after it, which the caller must find to end it.
#[inline(always)]
pub(crate) fn leading_turn(mut text: &[u8]) -> Option<(WrittenTurn, &[u8])> {
    let first = step(&mut text)?;
    let turn = if eat(&mut text, b',') {
        WrittenTurn::of_two(first, step(&mut text)?)
    } else {
        WrittenTurn::of_one(first)
    };
    Some((turn, text))
}

#[inline(always)]
fn step(text: &mut &[u8]) -> Option<Step> {
    let Some(from) = square(text) else { return goalie_step(text) };
    let operator = *text.split_off_first()?;
    if operator == b':' {
        return Some(Step::Face { at: from, facing: facing(text)? });
    } else if operator == b'<' && !eat(text, b'-') {
        return None;
    }
    let to = square(text)?;
    let facing = if eat(text, b':') { Some(facing(text)?) } else { None };
    Some(match (operator, facing) {
        (b'-', None) => Step::Move { from, to },
        (b'~', Some(facing)) => Step::Dribble { from, to, facing },
        (b'>', _) => Step::Pass { from, to, facing },
        (b'*', None) => Step::Kick { from, to, goal: eat(text, b'#') },
        (b'<', Some(facing)) => Step::Collect { from, to, facing },
        (b'x', None) => Step::Tackle { from, to },
        _ => return None,
    })
}

#[inline(always)]
fn goalie_step(text: &mut &[u8]) -> Option<Step> {
    let [b'G', color @ (b'w' | b'b'), operator, rest @ ..] = *text else { return None };
    let goalie = if *color == b'w' { Color::White } else { Color::Black };
    *text = rest;
    match operator {
        b'@' => Some(Step::Activate { goalie: Some(goalie), to: square(text)? }),
        b'^' => Some(Step::Return { from: Spot::Goalie(goalie) }),
        _ => None,
    }
}

/// No branch asks how many digits the row has, since a processor could not predict it.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "`&&` would be that branch")]
fn square(text: &mut &[u8]) -> Option<Spot> {
    let &[column, first, second] = text.first_chunk()?;
    let ones = second.wrapping_sub(b'0');
    let has_two_digits = (first == b'1') & (ones < 5);
    let row = std::hint::select_unpredictable(
        has_two_digits,
        ones.wrapping_add(9),
        first.wrapping_sub(b'1'),
    );
    let square = Square::new(column.wrapping_sub(b'a'), row).filter(|_| first <= b'9')?;
    *text = &text[2 + usize::from(has_two_digits)..];
    Some(Spot::Square(square))
}

#[inline(always)]
fn facing(text: &mut &[u8]) -> Option<Facing> {
    Facing::from_letter(char::from(*text.split_off_first()?))
}

#[inline(always)]
fn eat(text: &mut &[u8], wanted: u8) -> bool {
    text.strip_prefix(&[wanted]).map(|rest| *text = rest).is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
    use proptest::test_runner::RngSeed;

    use super::leading_turn;

    #[test]
    fn every_kind_of_step_is_taken() {
        for text in [
            "a1-j14",
            "f3*f6,e7<-f6:n",
            "j11>d11,d11*d14#",
            "e7xf8,f8~f9:s",
            "f3:e",
            "Gw@e2,e2:s",
            "Gb^",
        ] {
            let line = format!("{text}\n");
            assert_eq!(leading_turn(line.as_bytes()), Some((text.parse().unwrap(), &b"\n"[..])));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), cases: 2048, ..ProptestConfig::default()
        })]

        #[test]
        fn what_it_takes_the_full_grammar_reads_alike(
            text in "(([a-k]1?[0-9:]|G[wb])([-~>*x<:@^]|<-)([a-k]1?[0-9])?(:[nswx])?#?,?){1,2} ",
        ) {
            if let Some((turn, rest)) = leading_turn(text.as_bytes()) {
                prop_assert_eq!(text[..text.len() - rest.len()].parse(), Ok(turn));
            }
        }
    }
}

//! What must be known to join the shards of a match: that they had the same engines, and at which
//! game the match's test has its verdict.

use std::collections::BTreeMap;

use taka_movegen::Color;
use taka_protocol::archive::{GameRecord, Tags, tag};

use super::pairing::{Pairing, Scored};
use super::schedule::first_players_side;
use super::{Sprt, Verdict};

/// The games of one match, which may come in any order.
#[derive(Debug)]
pub(crate) struct JoinedShards {
    entrants: usize,
    /// The name and the build of each engine so far.
    engines: Vec<[String; 2]>,
    test: Option<Test>,
}

/// An SPRT that is judged in the order of the games, however they come.
#[derive(Debug)]
struct Test {
    bounds: Sprt,
    /// The games from the first on, up to a gap or the verdict.
    pairing: Pairing,
    /// The games beyond the gap, by their numbers.
    waiting: BTreeMap<u64, Scored>,
    verdict: Verdict,
}

/// A tag in which a game differs from the earlier ones: its name, its value, and theirs.
pub(crate) type Difference = (&'static str, String, String);

impl JoinedShards {
    /// `None` unless these are the tags of a match's game.
    pub(crate) fn of(tags: &Tags) -> Option<Self> {
        let settings = tags.get(tag::SETTINGS)?;
        let values = |word| settings.split("; ").filter_map(move |item| item.strip_prefix(word));
        let entrants = values("engine ").count();
        let test = values("sprt ").find_map(|bounds| bounds.parse().ok()).map(Test::new);
        (entrants > 0).then_some(Self { entrants, engines: Vec::new(), test })
    }

    /// Notes a game's engines, unless one has another build or name than it had before.
    pub(crate) fn meet_engines(&mut self, tags: &Tags) -> Result<(), Difference> {
        for (name_tag, side) in [(tag::WHITE, Color::White), (tag::BLACK, Color::Black)] {
            let [name, build] = [name_tag, tag::BUILDS[side]]
                .map(|tag| tags.get(tag).unwrap_or_default().to_owned());
            match self.engines.iter().find(|[known, _]| *known == name) {
                Some([_, known]) if *known == build => {}
                Some([_, known]) => return Err((tag::BUILDS[side], build, known.clone())),
                None if self.engines.len() < self.entrants => self.engines.push([name, build]),
                None => {
                    let names: Vec<_> = self.engines.iter().map(|[name, _]| &**name).collect();
                    return Err((name_tag, name, names.join(" or ")));
                }
            }
        }
        Ok(())
    }

    /// Counts game `number`, which is new, towards the test.
    pub(crate) fn add(&mut self, number: u64, record: &mut GameRecord) {
        let Some(test) = self.test.as_mut().filter(|it| it.verdict == Verdict::Undecided) else {
            return;
        };
        // A game that breaks the rules stays a gap.
        if let Ok(game) = record.replay() {
            test.add(number, Scored::of(first_players_side(number - 1), record, &game));
        }
    }

    /// The test's verdict and the game that brought it, once there is one.
    pub(crate) fn verdict(&self) -> Option<(Verdict, u64)> {
        let test = self.test.as_ref().filter(|test| test.verdict != Verdict::Undecided)?;
        Some((test.verdict, test.pairing.games()))
    }
}

impl Test {
    fn new(bounds: Sprt) -> Self {
        let (pairing, waiting) = (Pairing::new([0, 1]), BTreeMap::new());
        Self { bounds, pairing, waiting, verdict: Verdict::Undecided }
    }

    fn add(&mut self, number: u64, game: Scored) {
        self.waiting.insert(number, game);
        while self.verdict == Verdict::Undecided
            && let Some(next) = self.waiting.remove(&(self.pairing.games() + 1))
        {
            self.pairing.add(next);
            self.verdict = self.pairing.verdict(self.bounds);
        }
    }
}

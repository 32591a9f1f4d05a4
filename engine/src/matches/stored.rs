//! Reads a stored match back, and notices if an engine has changed since its games were played.
//!
//! Such a match still gives its figures. It may only not go on, as they would then mix two engines.

use taka_movegen::{Color, Game};
use taka_protocol::archive::{GameRecord, Tags, tag};

use super::schedule::Schedule;
use super::{Entrant, Standings};
use crate::games::{Resumable, ResumeError, lasting_items};

pub(super) struct StoredMatch<'a> {
    schedule: &'a Schedule,
    pub(super) standings: Standings,
    /// The first difference that an upgrade or a rebuild has made.
    pub(super) change: Option<ResumeError>,
}

impl<'a> StoredMatch<'a> {
    pub(super) fn new(schedule: &'a Schedule) -> Self {
        Self { schedule, standings: Standings::new(schedule), change: None }
    }

    fn next_number(&self) -> u64 {
        self.schedule.number_after(self.standings.games())
    }

    /// What has changed since the next game, which has the tags `stored`, was played.
    fn change_since(&self, stored: &Tags) -> Option<ResumeError> {
        let wanted = self.schedule.tags(self.next_number());
        let differing = |name| Some([stored.get(name), wanted.get(name)]).filter(|[a, b]| a != b);
        let other_engine = |place: usize, cause| {
            Some(ResumeError::OtherEngine { name: self.schedule.names[place].to_string(), cause })
        };
        let built_in = self.schedule.settings.entrants.iter().position(Entrant::is_this_engine);
        if let (Some(place), Some([Some(then), Some(now)])) = (built_in, differing(tag::ENGINE)) {
            return other_engine(place, format!("it was {then}, and is now {now}"));
        }
        let players = self.schedule.slot(self.next_number()).players;
        for side in Color::ALL {
            let cause = match differing(tag::BUILDS[side]) {
                Some([Some(_), _]) => {
                    "its program, a file that it is given or its id name has changed"
                }
                Some([None, _]) => "they do not record which build of it played",
                None => continue,
            };
            return other_engine(players[side], cause.to_owned());
        }
        // Any other difference in this tag than a built-in book's checksum is refused outright.
        let [found, wanted] = differing(tag::SETTINGS)?.map(|it| it.unwrap_or_default().to_owned());
        let setting = "book".to_owned();
        Some(ResumeError::OtherSettings { setting, tag: tag::SETTINGS, found, wanted })
    }
}

impl Resumable for StoredMatch<'_> {
    const GAMES: &'static str = "a match's games";

    /// Where something has changed, the tags that follow from it are taken as they are stored.
    fn next_tags(&self, stored: &Tags) -> Tags {
        let mut tags = self.schedule.tags(self.next_number());
        if self.change_since(stored).is_some() {
            let [then, now] =
                [stored, &tags].map(|tags| tags.get(tag::SETTINGS).unwrap_or_default());
            let settings = lasting_items(then).eq(lasting_items(now)).then_some(tag::SETTINGS);
            for name in [tag::WHITE, tag::BLACK, tag::ENGINE].into_iter().chain(settings) {
                if let Some(value) = stored.get(name) {
                    tags.set(name, value);
                }
            }
        }
        tags
    }

    fn has_games_to_play(&self) -> bool {
        self.schedule.has_games_after(&self.standings)
    }

    fn add(&mut self, record: &GameRecord, game: &Game) {
        self.change = self.change.take().or_else(|| self.change_since(&record.tags));
        self.standings.add(self.schedule.slot(self.next_number()), record, game);
    }
}

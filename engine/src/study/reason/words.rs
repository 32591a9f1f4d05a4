//! Tells one side's part of a story in a player's words.

use taka_movegen::{Color, Turn, TurnKind};

use super::story::{Deed, Event, Story};

/// Something that a side does: a verb, and the words after it.
pub(super) struct Clause(&'static str, String);

/// Some clauses, in the order of play.
pub(super) struct Telling {
    side: Color,
    clauses: Vec<Clause>,
}

impl Telling {
    /// What `side` does in a story: its first turn, the event that is the `point`, and what that
    /// leads to.
    pub(super) fn new(story: &Story, side: Color, point: Option<Event>) -> Self {
        let tells_its_turn = |event: Event, ply| {
            event.ply == ply
                && matches!(event.deed, Deed::Tackle | Deed::Pickup | Deed::Run | Deed::Goal)
        };
        let first = story.first_turn(side);
        let first = first.filter(|&(ply, _)| !point.is_some_and(|it| tells_its_turn(it, ply)));
        let later = story.events_of(side).skip_while(|&event| Some(event) != point).skip(1);
        let news = later.filter(|event| {
            event.deed != Deed::Save
                && !event.deed.is_quiet()
                && point.is_some_and(|point| point.deed != event.deed)
        });
        let sequel = news.min_by_key(|event| event.deed != Deed::Goal);

        let lead = first.map(|(_, turn)| Clause::of_turn(turn));
        let events = point.into_iter().chain(sequel).map(Clause::of_event);
        Self { side, clauses: lead.into_iter().chain(events).collect() }
    }

    /// As in "Black tackles on b3, and scores from c4."
    pub(super) fn as_fact(&self) -> String {
        let third_person = |verb: &str| {
            let hisses = verb.ends_with("ss") || verb.ends_with("ch");
            format!("{verb}{}", if hisses { "es" } else { "s" })
        };
        format!("{} {}.", self.side, self.joined(third_person))
    }

    /// As in "Black passes up the chance to tackle on b3."
    pub(super) fn as_lost_chance(&self) -> String {
        format!("{} passes up the chance to {}.", self.side, self.joined(str::to_owned))
    }

    fn joined(&self, inflect: impl Fn(&str) -> String) -> String {
        let text = |Clause(verb, rest): &Clause| format!("{} {rest}", inflect(verb));
        let mut texts: Vec<_> = self.clauses.iter().map(text).collect();
        if let [_, .., last] = &mut texts[..] {
            last.insert_str(0, "and ");
        }
        texts.join(", ")
    }
}

impl Clause {
    fn of_event(Event { side, deed, square, .. }: Event) -> Self {
        match deed {
            Deed::Tackle => Self("tackle", format!("on {square}")),
            Deed::Pickup => Self("reach", format!("the loose ball on {square} first")),
            Deed::RunOn => Self("win", format!("the race for its own kick to {square}")),
            Deed::Save => Self("stop", format!("the shot from {square}")),
            Deed::Threat => Self("threaten", format!("to score from {square}")),
            Deed::Entry => Self("get", format!("the ball into {}'s end on {square}", !side)),
            Deed::Run => Self("send", format!("a runner into {}'s end on {square}", !side)),
            Deed::Goal => Self("score", format!("from {square}")),
        }
    }

    fn of_turn(turn: Turn) -> Self {
        let (Some(first), Some(last)) = (turn.first_target(), turn.target()) else {
            return Self("call", "its goalie back".to_owned());
        };
        match turn.kind() {
            TurnKind::Tackle => Self("tackle", format!("on {first}")),
            TurnKind::Pickup => Self("pick", format!("up the ball on {first}")),
            TurnKind::Activation => Self("bring", format!("its goalie out to {first}")),
            TurnKind::Dribble => Self("dribble", format!("to {last}")),
            TurnKind::Face => Self("turn", format!("on {last}")),
            TurnKind::Pass | TurnKind::Collect => Self("pass", format!("to {last}")),
            TurnKind::OneTwo => Self("play", format!("a one-two to {last}")),
            TurnKind::PassIntoSpace | TurnKind::Shot => Self("kick", format!("the ball to {last}")),
            _ => Self("run", format!("to {last}")),
        }
    }
}

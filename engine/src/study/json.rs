//! A game's review as JSON, for `taka annotate --json` and the JavaScript package.

use serde_json::{Value, json};
use taka_movegen::{Game, Turn};
use taka_protocol::archive::Mark;
use taka_protocol::tmn::Tmn;
use taka_search::Score;

use super::proof::texts;
use super::{TurnReview, accuracy};

/// An object with each side's `accuracy`, and the `turns`, given a review for each of a game's.
pub fn review_json(game: &Game, reviews: &[TurnReview]) -> String {
    let accuracy = accuracy(game, reviews);
    let turns = game.turns().iter().zip(reviews).map(|(&turn, review)| turn_json(turn, review));
    json!({
        "accuracy": { "white": accuracy.white, "black": accuracy.black },
        "turns": turns.collect::<Value>(),
    })
    .to_string()
}

fn turn_json(turn: Turn, review: &TurnReview) -> Value {
    let score = match review.score {
        Score::Cp(points) => json!({ "cp": points }),
        Score::GoalIn(turns) => json!({ "mate": turns }),
    };
    let mut fields = json!({ "turn": Tmn(turn).to_string(), "score": score, "mark": null });
    if let Some(flaw) = &review.flaw {
        fields["mark"] = Mark::from(flaw.gravity).to_string().into();
        fields["cause"] = flaw.cause.as_str().into();
        fields["reason"] = flaw.reason.as_str().into();
        fields["punishment"] = texts(&flaw.punishment).into();
        fields["better"] = texts(&flaw.better.turns).into();
    }
    fields
}

//! Playing games: the players, and the one loop that serves self-play, matches and terminal play.

mod bot;
mod destination;
mod interrupt;
mod limit;
mod parallel;
mod player;
mod random;
mod referee;
mod spec;
mod transcript;

pub(crate) use bot::Bot;
pub(crate) use destination::{Destination, IfExists};
pub(crate) use interrupt::{INTERRUPTED, stop_on_interrupt};
pub(crate) use limit::{Limit, LimitArgs, TimeControl};
pub(crate) use parallel::{play_in_order, worker_count};
pub(crate) use player::{Clocks, Decision, Fault, Forfeit, Player, Source};
pub(crate) use random::{MAX_SEED, fresh_seed, game_rng, play_random_turns};
pub(crate) use referee::{DEFAULT_MAX_PLIES, Outcome, PlayedGame, play_game};
pub(crate) use spec::{PLAYER_HELP, PlayerSpec, bot_name};
pub(crate) use transcript::{Transcript, eval_note, today};

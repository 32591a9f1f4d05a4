//! Finds the likeliest ratings by Newton's method.
//!
//! The unknowns are a vector of logits: one for each player, and last the first turn's advantage.

use super::hessian::{Hessian, Link};
use super::meeting::Meeting;
use super::origins::Origins;
use super::variance::Variances;

/// The Elo that multiplies the odds by e, which is the fit's own unit.
pub(super) const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// The draws that each player is given, shared among the games that they played. They keep a
/// perfect score finite. Two players get one between them, which is Firth's correction of bias.
const VIRTUAL_DRAWS: f64 = 0.5;

/// The standard deviation of what is believed of the advantage before any game, about 0. It settles
/// what the games cannot: whether somebody who always began was better, or only moved first.
const ADVANTAGE_PRIOR: f64 = 100.0 / ELO_PER_LOGIT;

/// The fit ends with a step that moves no rating by more than this.
const LAST_STEP: f64 = 0.001 / ELO_PER_LOGIT;

/// Far more than a fit takes, which is under twenty.
const MAX_STEPS: usize = 200;

/// A step need not be exact, since the next one corrects it.
const STEP_TOLERANCE: f64 = 1e-3;

/// The covariance within pairs is believed as if this many more pairs had shown none, since a few
/// that end alike prove little.
const UNCORRELATED_PAIRS: f64 = 10.0;

/// A meeting, with its virtual draws in the games and the points.
struct Term {
    /// Whoever had the first turn, and the other.
    players: [u32; 2],
    games: f64,
    points: f64,
    played: Meeting,
}

pub(super) struct Fit {
    terms: Vec<Term>,
    origins: Origins,
    logits: Vec<f64>,
}

impl Fit {
    pub(super) fn new(
        players: usize,
        meetings: Vec<([u32; 2], Meeting)>,
        anchor: Option<usize>,
    ) -> Self {
        let terms = with_virtual_draws(players, meetings);
        let origins = Origins::new(players, terms.iter().map(|it| it.players), anchor);
        let mut fit = Self { terms, origins, logits: vec![0.0; players + 1] };
        for _ in 0..MAX_STEPS {
            if fit.step() < LAST_STEP {
                break;
            }
        }
        fit.origins.shift(&mut fit.logits);
        fit
    }

    pub(super) fn logits(&self) -> &[f64] {
        &self.logits
    }

    pub(super) fn group_of(&self, player: usize) -> usize {
        self.origins.group_of(player)
    }

    /// The standard deviation of each logit.
    pub(super) fn deviations(&self) -> Vec<f64> {
        let [of_players, of_first_turn] = self.dispersions();
        let Variances { own, of_advantage } =
            Variances::new(&self.gradient_and_hessian().1, &self.origins);
        let parts = own.into_iter().chain([0.0]).zip(of_advantage);
        let variance =
            |(own, shared): (f64, f64)| of_players * own.max(0.0) + of_first_turn * shared;
        parts.map(variance).map(f64::sqrt).collect()
    }

    /// How much the points of a player and those of the first turn vary, as shares of what they
    /// would if no game were drawn or paired.
    ///
    /// A game in which `p` points are expected has the variance `p(1 - p)`, less a quarter of its
    /// chance of a draw. An opening that favours one side cancels for the players of a pair, and
    /// counts twice for the first turn.
    fn dispersions(&self) -> [f64; 2] {
        let (mut without_draws, mut draws, mut covariance, mut pairs) = (0.0, 0.0, 0.0, 0.0);
        for Term { players: [first, second], games, played, .. } in &self.terms {
            let both = [[*first, *second], [*second, *first]].map(|it| expected(it, &self.logits));
            without_draws += games * both[0] * (1.0 - both[0]);
            draws += played.draws as f64;
            covariance += played.covariance(both);
            pairs += played.pairs();
        }
        let variance = f64::max(without_draws - draws / 4.0, 0.0);
        let in_pairs = (2.0 * covariance).clamp(-variance, variance);
        let in_pairs = in_pairs * pairs / (pairs + UNCORRELATED_PAIRS);
        // One decisive game is assumed, so that a run of draws does not pass for certainty.
        [variance - in_pairs, variance + in_pairs].map(|it| (it + 0.25) / (without_draws + 0.25))
    }

    /// Moves towards the best fit, and tells how far the logit that moved most has gone.
    fn step(&mut self) -> f64 {
        let (gradient, hessian) = self.gradient_and_hessian();
        let mut step = hessian.solve(&gradient, STEP_TOLERANCE);
        self.origins.shift(&mut step);
        let before = self.log_likelihood(&self.logits);
        let longest = step.iter().fold(0.0, |most: f64, part| most.max(part.abs()));
        let mut share = 1.0;
        // Far from the best fit a whole step may overshoot it.
        while share * longest >= LAST_STEP {
            let moved = self.logits.iter().zip(&step).map(|(logit, part)| logit + share * part);
            let moved: Vec<f64> = moved.collect();
            if self.log_likelihood(&moved) >= before {
                self.logits = moved;
                break;
            }
            share /= 2.0;
        }
        share * longest
    }

    fn log_likelihood(&self, logits: &[f64]) -> f64 {
        let of_term = |term: &Term| {
            let lead = Link::across(term.players, logits);
            term.points * lead - term.games * (lead.max(0.0) + (-lead.abs()).exp().ln_1p())
        };
        let advantage = logits[logits.len() - 1] / ADVANTAGE_PRIOR;
        self.terms.iter().map(of_term).sum::<f64>() - advantage * advantage / 2.0
    }

    /// The first and second derivatives of the log-likelihood, the second negated.
    fn gradient_and_hessian(&self) -> (Vec<f64>, Hessian) {
        let (advantage, prior) = (self.logits.len() - 1, ADVANTAGE_PRIOR.powi(-2));
        let mut gradient = vec![0.0; self.logits.len()];
        gradient[advantage] = -prior * self.logits[advantage];
        let links = self.terms.iter().map(|term| {
            let expected = expected(term.players, &self.logits);
            Link::spread(term.players, term.points - term.games * expected, &mut gradient);
            Link { players: term.players, weight: term.games * expected * (1.0 - expected) }
        });
        let hessian = Hessian::new(self.logits.len(), links.collect(), prior);
        (gradient, hessian)
    }
}

/// The points in one game of the player who has the first turn.
fn expected(players: [u32; 2], logits: &[f64]) -> f64 {
    1.0 / (1.0 + (-Link::across(players, logits)).exp())
}

fn with_virtual_draws(players: usize, meetings: Vec<([u32; 2], Meeting)>) -> Vec<Term> {
    let mut totals = vec![0.0; players];
    for (players, meeting) in &meetings {
        for &player in players {
            totals[player as usize] += meeting.games() as f64;
        }
    }
    let term = |(players, played): ([u32; 2], Meeting)| {
        let games = played.games() as f64;
        let shares = players.map(|player| games / totals[player as usize]);
        let draws = VIRTUAL_DRAWS * (shares[0] + shares[1]);
        Term { players, games: games + draws, points: played.points() + draws / 2.0, played }
    };
    meetings.into_iter().map(term).collect()
}

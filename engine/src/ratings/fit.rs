//! Finds the likeliest ratings by Newton's method.
//!
//! The unknowns are a vector of logits: one for each player, and last the first turn's advantage.

use super::curvature::{Curvature, Link};
use super::league::ELO_PER_LOGIT;
use super::spread::{self, Origins};

/// The draws that each player is given, shared among the games that they played. They keep a
/// perfect score finite. Two players get one between them, which is Firth's correction of bias.
const VIRTUAL_DRAWS: f64 = 0.5;

/// The standard deviation of what is believed of the advantage before any game, about 0. It settles
/// what the games cannot: whether somebody who always had White was better, or only moved first.
const ADVANTAGE_PRIOR: f64 = 100.0 / ELO_PER_LOGIT;

/// The fit ends with a step that moves no rating by more than this.
const LAST_STEP: f64 = 0.001 / ELO_PER_LOGIT;

/// Far more than a fit takes, which is under twenty.
const MOST_STEPS: usize = 200;

/// A step need not be exact, since the next one corrects it.
const STEP_TOLERANCE: f64 = 1e-3;

/// The games of two players with the same colours.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// White and Black.
    pub(super) players: [u32; 2],
    pub(super) games: f64,
    /// White's.
    pub(super) points: f64,
    pub(super) draws: f64,
}

pub(super) struct Fit {
    meetings: Vec<Meeting>,
    origins: Origins,
    logits: Vec<f64>,
}

impl Fit {
    pub(super) fn new(players: usize, mut meetings: Vec<Meeting>, anchor: Option<usize>) -> Self {
        add_virtual_draws(players, &mut meetings);
        let origins = Origins::new(players, meetings.iter().map(|it| it.players), anchor);
        let mut fit = Self { meetings, origins, logits: vec![0.0; players + 1] };
        for _ in 0..MOST_STEPS {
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
        let dispersion = self.dispersion();
        let variances = spread::variances(&self.slope_and_curvature().1, &self.origins);
        variances.into_iter().map(|variance| (dispersion * variance.max(0.0)).sqrt()).collect()
    }

    /// How much the points vary, as a share of what they would if no game were drawn. A game in
    /// which `p` points are expected has the variance `p(1 - p)`, less a quarter of its chance of
    /// a draw.
    fn dispersion(&self) -> f64 {
        let (mut without_draws, mut draws) = (0.0, 0.0);
        for meeting in &self.meetings {
            let expected = meeting.expected(&self.logits);
            without_draws += meeting.games * expected * (1.0 - expected);
            draws += meeting.draws;
        }
        // One decisive game is assumed, so that a run of draws does not pass for certainty.
        (f64::max(without_draws - draws / 4.0, 0.0) + 0.25) / (without_draws + 0.25)
    }

    /// Moves towards the best fit, and tells how far the logit that moved most has gone.
    fn step(&mut self) -> f64 {
        let (slope, curvature) = self.slope_and_curvature();
        let mut step = curvature.solve(&slope, STEP_TOLERANCE);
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
        let of_meeting = |meeting: &Meeting| {
            let lead = Link::across(meeting.players, logits);
            meeting.points * lead - meeting.games * (lead.max(0.0) + (-lead.abs()).exp().ln_1p())
        };
        let advantage = logits[logits.len() - 1] / ADVANTAGE_PRIOR;
        self.meetings.iter().map(of_meeting).sum::<f64>() - advantage * advantage / 2.0
    }

    /// The first and second derivatives of the log-likelihood, the second negated.
    fn slope_and_curvature(&self) -> (Vec<f64>, Curvature) {
        let (advantage, prior) = (self.logits.len() - 1, ADVANTAGE_PRIOR.powi(-2));
        let mut slope = vec![0.0; self.logits.len()];
        slope[advantage] = -prior * self.logits[advantage];
        let links = self.meetings.iter().map(|meeting| {
            let expected = meeting.expected(&self.logits);
            Link::spread(meeting.players, meeting.points - meeting.games * expected, &mut slope);
            Link { players: meeting.players, weight: meeting.games * expected * (1.0 - expected) }
        });
        let curvature = Curvature::new(self.logits.len(), links.collect(), prior);
        (slope, curvature)
    }
}

impl Meeting {
    /// White's points in one game.
    fn expected(&self, logits: &[f64]) -> f64 {
        1.0 / (1.0 + (-Link::across(self.players, logits)).exp())
    }
}

fn add_virtual_draws(players: usize, meetings: &mut [Meeting]) {
    let mut games = vec![0.0; players];
    for meeting in &*meetings {
        meeting.players.iter().for_each(|&player| games[player as usize] += meeting.games);
    }
    for meeting in meetings {
        let shares = meeting.players.map(|player| meeting.games / games[player as usize]);
        let draws = VIRTUAL_DRAWS * (shares[0] + shares[1]);
        meeting.games += draws;
        meeting.points += draws / 2.0;
    }
}

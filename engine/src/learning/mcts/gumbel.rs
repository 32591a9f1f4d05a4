//! Gumbel search: sequential halving among actions drawn at the root, and below it visits that
//! follow the improved policy.

use rand_chacha::ChaCha8Rng;

use super::node::{Child, Node};
use super::noise::exponential;
use super::priors::{TRIED, likeliest};
use super::settings::Gumbel;
use super::strategy::{Conclusion, Pick, Strategy};
use crate::learning::advice::best;

/// Q counts as if the most visited action had so many visits more.
const VISIT_OFFSET: u32 = 50;
const FINALISTS: usize = 2;

pub(super) struct SequentialHalving {
    settings: Gumbel,
    rng: ChaCha8Rng,
    simulations: u32,
    /// For each of the root's edges, `e^(logit + noise)`, until it is drawn.
    noisy_priors: Vec<f32>,
    /// The root's children that are still in the running.
    contenders: Vec<Contender>,
    /// How many contenders this round has, and the visits that each has by its end.
    width: usize,
    quota: u32,
    simulations_per_round: u32,
}

#[derive(Clone, Copy)]
struct Contender {
    child: usize,
    noisy_logit: f32,
}

impl SequentialHalving {
    pub(super) fn new(settings: Gumbel, simulations: u32, rng: ChaCha8Rng) -> Self {
        let (noisy_priors, contenders, width, quota, simulations_per_round) = Default::default();
        Self {
            settings,
            rng,
            simulations,
            noisy_priors,
            contenders,
            width,
            quota,
            simulations_per_round,
        }
    }

    fn begin_round(&mut self, width: usize) {
        self.width = width;
        self.quota += (self.simulations_per_round / width as u32).max(1);
    }

    /// Takes the next action of the draw, which becomes the root's next child, or is dropped.
    fn draw(&mut self, root: &Node) -> Option<Pick> {
        let drawn = likeliest(&self.noisy_priors)?;
        self.noisy_priors[drawn.edge] = TRIED;
        self.contenders
            .push(Contender { child: root.children.len(), noisy_logit: drawn.prior.ln() });
        Some(Pick::Untried(drawn.edge))
    }

    /// Drops the contenders that are proven to lose. If that is all, the earlier ones come back.
    fn drop_losers(&mut self, root: &Node) {
        self.contenders
            .retain(|each| root.children.get(each.child).is_some_and(|child| !child.is_lost()));
        if self.contenders.is_empty() {
            let again =
                |(child, tried): (_, &Child)| Contender { child, noisy_logit: tried.prior.ln() };
            self.contenders.extend(root.live_children().map(again));
        }
    }

    fn sort_contenders(&mut self, root: &Node) {
        let scale = q_scale(root, self.settings);
        let score = |each: &Contender| each.noisy_logit + scale * root.children[each.child].q;
        self.contenders.sort_by(|one, other| score(other).total_cmp(&score(one)));
    }
}

impl Strategy for SequentialHalving {
    fn begin(&mut self, priors: &mut [f32]) {
        let Gumbel { considered, noise, .. } = self.settings;
        let noisy = |prior: &f32| prior / exponential(&mut self.rng).powf(noise);
        self.noisy_priors = priors.iter().map(noisy).collect();
        let width = priors.len().min(considered.min(self.simulations) as usize);
        self.simulations_per_round = self.simulations / width.next_power_of_two().ilog2().max(1);
        self.begin_round(width);
    }

    fn pick_at_root(&mut self, root: &Node) -> Pick {
        self.drop_losers(root);
        if self.contenders.len() < self.width
            && let Some(drawn) = self.draw(root)
        {
            return drawn;
        }
        loop {
            let visits =
                self.contenders.iter().map(|each| (root.children[each.child].visits, each.child));
            let (fewest, child) = visits.min().expect("a root without a way on is proven");
            if fewest < self.quota {
                return Pick::Child(child);
            }
            self.sort_contenders(root);
            self.begin_round((self.width / 2).max(FINALISTS).min(self.width));
            self.contenders.truncate(self.width);
        }
    }

    /// The action whose share of the visits lags furthest behind its share of the improved policy.
    fn pick(&self, node: &Node) -> Pick {
        if let (Some(untried), []) = (node.likeliest_untried, &node.children[..]) {
            return Pick::Untried(untried.edge);
        }
        let policy = ImprovedPolicy::new(node, self.settings);
        let (total, visits) = (policy.total(node), (node.visits + 1) as f32);
        let lag = |child: &Child| policy.weight(child) / total - child.visits as f32 / visits;
        let children = node.live_children().map(|(place, child)| (Pick::Child(place), lag(child)));
        let untried = node.likeliest_untried.map(|untried| {
            (Pick::Untried(untried.edge), untried.prior * policy.untried_factor / total)
        });
        best(children.chain(untried)).expect("a node without a way on is proven")
    }

    fn conclude(&mut self, root: &Node) -> Conclusion {
        self.drop_losers(root);
        self.sort_contenders(root);
        let winner = self.contenders.first().map(|winner| Pick::Child(winner.child));
        let pick = winner.or_else(|| self.draw(root)).expect("a root without a way on is proven");
        let policy = ImprovedPolicy::new(root, self.settings);
        let weights = root.children.iter().map(|child| policy.weight(child)).collect();
        Conclusion { pick, weights, untried_factor: policy.untried_factor }
    }
}

/// What a whole point of Q is worth in logits.
fn q_scale(node: &Node, settings: Gumbel) -> f32 {
    let most_visits = node.children.iter().map(|child| child.visits).max().unwrap_or(0);
    (VISIT_OFFSET + most_visits) as f32 * settings.value_scale
}

/// A node's priors, each raised or lowered by its action's Q.
struct ImprovedPolicy {
    scale: f32,
    /// Every Q is taken against this, so that no weight overflows.
    best_q: f32,
    untried_factor: f32,
}

impl ImprovedPolicy {
    fn new(node: &Node, settings: Gumbel) -> Self {
        let scale = q_scale(node, settings);
        let untried_q = node.likeliest_untried.map(|_| node.mixed_value());
        let all_q = node.live_children().map(|(_, child)| child.q).chain(untried_q);
        let best_q = all_q.fold(f32::MIN, f32::max);
        Self {
            scale,
            best_q,
            untried_factor: untried_q.map_or(0.0, |q| (scale * (q - best_q)).exp()),
        }
    }

    fn weight(&self, child: &Child) -> f32 {
        if child.is_lost() {
            0.0
        } else {
            child.prior * (self.scale * (child.q - self.best_q)).exp()
        }
    }

    fn total(&self, node: &Node) -> f32 {
        let children: f32 = node.children.iter().map(|child| self.weight(child)).sum();
        children + node.untried_mass * self.untried_factor
    }
}

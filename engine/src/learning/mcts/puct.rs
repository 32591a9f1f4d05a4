//! PUCT, with Dirichlet noise at the root and the visits for a policy.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::node::{Child, Node};
use super::noise::dirichlet;
use super::settings::Puct;
use super::strategy::{Conclusion, Pick, Strategy};
use crate::learning::advice::best;

pub(super) struct PuctStrategy {
    settings: Puct,
    rng: ChaCha8Rng,
}

impl PuctStrategy {
    pub(super) fn new(settings: Puct, rng: ChaCha8Rng) -> Self {
        Self { settings, rng }
    }

    /// One of the children that are not proven to lose, by its visits.
    fn draw(&mut self, root: &Node) -> Option<usize> {
        let live: Vec<(usize, &Child)> = root.live_children().collect();
        let rank = |child: &Child| (child.visits, child.q);
        let &(favourite, most) =
            live.iter().reduce(|one, next| if rank(next.1) > rank(one.1) { next } else { one })?;
        if self.settings.temperature == 0.0 {
            return Some(favourite);
        }
        let power = self.settings.temperature.recip();
        let odds = |each: &(usize, &Child)| (each.1.visits as f32 / most.visits as f32).powf(power);
        live.choose_weighted(&mut self.rng, odds).ok().map(|&(place, _)| place)
    }
}

impl Strategy for PuctStrategy {
    fn begin(&mut self, priors: &mut [f32]) {
        let Puct { noise, alpha, .. } = self.settings;
        if noise > 0.0 {
            let draws = dirichlet(&mut self.rng, alpha, priors.len());
            for (prior, draw) in priors.iter_mut().zip(draws) {
                *prior = (*prior * (1.0 - noise) + draw * noise).max(f32::MIN_POSITIVE);
            }
        }
    }

    fn pick(&self, node: &Node) -> Pick {
        let reach = self.settings.exploration * ((node.visits + 1) as f32).sqrt();
        let score = |child: &Child| child.q + reach * child.prior / (child.visits + 1) as f32;
        let children =
            node.live_children().map(|(place, child)| (Pick::Child(place), score(child)));
        let untried = node
            .likeliest_untried
            .map(|untried| (Pick::Untried(untried.edge), node.mean() + reach * untried.prior));
        best(children.chain(untried)).expect("a node without a way on is proven")
    }

    fn conclude(&mut self, root: &Node) -> Conclusion {
        let visits = |child: &Child| if child.is_lost() { 0.0 } else { child.visits as f32 };
        let weights = root.children.iter().map(visits).collect();
        match self.draw(root) {
            Some(place) => Conclusion { pick: Pick::Child(place), weights, untried_factor: 0.0 },
            // All that was tried loses, which leaves the priors of the rest.
            None => Conclusion { pick: self.pick(root), weights, untried_factor: 1.0 },
        }
    }
}

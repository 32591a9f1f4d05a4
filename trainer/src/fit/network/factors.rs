//! The hidden layer's weights in training: each row is a sum of factors.
//!
//! Most inputs are too rare to be learnt alone. So a row is its starting value, plus a part that it
//! shares with its family, plus a part of its own that is pulled hard towards zero.

use std::collections::HashMap;

use taka_model::inputs::family;
use taka_model::network::{HIDDEN_SCALE, TILE, WEIGHT_LIMIT};

use super::parameters::{Aligned, Hidden, ROWS, Row, add};
use super::pass::Pass;
use crate::fit::optimizer::Adam;

/// The weights that some groups of rows share.
struct Factor {
    /// Each row's group.
    groups: Vec<usize>,
    weights: Vec<Row>,
    /// Each group's gradient in this batch, if it has one.
    gradients: Vec<Option<Row>>,
    optimizers: Vec<Adam<Row>>,
    decay: f32,
}

impl Factor {
    /// `key` is the same for the inputs of a group.
    fn new(rows: usize, decay: f32, key: impl Fn(usize) -> usize) -> Self {
        let mut numbers = HashMap::new();
        let group = |row: usize| {
            let next = numbers.len();
            *numbers.entry((row / ROWS, key(row % ROWS))).or_insert(next)
        };
        let groups = (0..rows).map(group).collect();
        let (zeros, len) = ([0.0; TILE], numbers.len());
        Self {
            groups,
            weights: vec![zeros; len],
            gradients: vec![None; len],
            optimizers: vec![Adam::new(zeros); len],
            decay,
        }
    }

    #[inline(always)]
    fn add_gradient(&mut self, row: usize, gradient: &Row) {
        add(self.gradients[self.groups[row]].get_or_insert([0.0; TILE]), gradient);
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        for (group, gradient) in self.gradients.iter_mut().enumerate() {
            if let Some(slopes) = gradient {
                self.optimizers[group].step(
                    &mut self.weights[group],
                    slopes,
                    rate,
                    self.decay,
                    WEIGHT_LIMIT,
                );
                *gradient = None;
            }
        }
    }
}

pub(super) struct Factors {
    /// The weights that training began with, which do not decay.
    base: Vec<Row>,
    factors: [Factor; 2],
}

impl Factors {
    pub(super) fn new(base: Vec<Row>, own_decay: f32, family_decay: f32) -> Self {
        let rows = base.len();
        let factors =
            [Factor::new(rows, own_decay, |input| input), Factor::new(rows, family_decay, family)];
        Self { base, factors }
    }

    /// Takes the gradients that the passes have gathered, and moves the weights against them.
    #[inline(always)]
    pub(super) fn step(&mut self, passes: &mut [Pass], rate: f32) {
        for row in 0..self.base.len() {
            let (mut gradient, mut is_used) = ([0.0; TILE], false);
            for pass in &mut *passes {
                is_used |= pass.hidden_gradients.take(row, &mut gradient);
            }
            for factor in self.factors.iter_mut().filter(|_| is_used) {
                factor.add_gradient(row, &gradient);
            }
        }
        for factor in &mut self.factors {
            factor.step(rate);
        }
    }

    /// Adds the factors up, and rounds the sums as the engine stores them.
    #[inline(always)]
    pub(super) fn combine(&self, hidden: &mut Hidden) {
        /// Adding this leaves a number's nearest integer in the low bits. A cast is not vectorised.
        const ROUNDER: f32 = (3 << 22) as f32;
        hidden.0.resize(self.base.len(), Aligned([0; TILE]));
        for (row, rounded) in hidden.0.iter_mut().enumerate() {
            let mut sums = self.base[row];
            for factor in &self.factors {
                add(&mut sums, &factor.weights[factor.groups[row]]);
            }
            for (rounded, sum) in rounded.0.iter_mut().zip(&sums) {
                let scaled = sum.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT) * f32::from(HIDDEN_SCALE);
                *rounded = (scaled + ROUNDER).to_bits() as i16;
            }
        }
    }
}

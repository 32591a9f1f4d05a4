//! The two kinds of gradient descent that the models use.

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Adagrad, for linear models: a weight's steps shrink as it is used, so rare ones still learn.
pub(super) struct Adagrad {
    pub(super) weights: Vec<f32>,
    squares: Vec<f32>,
}

impl Adagrad {
    /// Starts each sum of squared gradients, so that one sample cannot throw a rare weight far.
    const CAUTION: f32 = 1.0;

    pub(super) fn new(len: usize) -> Self {
        Self { weights: vec![0.0; len], squares: vec![Self::CAUTION; len] }
    }

    pub(super) fn step(&mut self, index: usize, gradient: f32, rate: f32) {
        self.squares[index] += gradient * gradient;
        self.weights[index] -= rate * gradient / self.squares[index].sqrt();
    }

    /// Makes each of some models, which have learnt apart, the mean of them all.
    pub(super) fn average(models: &mut [&mut Self]) {
        let mean = |values: &mut dyn Iterator<Item = f32>, count: usize| {
            values.sum::<f32>() / count as f32
        };
        for index in 0..models.first().map_or(0, |model| model.weights.len()) {
            let weight = mean(&mut models.iter().map(|model| model.weights[index]), models.len());
            let square = mean(&mut models.iter().map(|model| model.squares[index]), models.len());
            for model in &mut *models {
                (model.weights[index], model.squares[index]) = (weight, square);
            }
        }
    }
}

/// Adam with decoupled weight decay, for a run of the network's weights.
#[derive(Clone)]
pub(super) struct Adam<Values> {
    means: Values,
    squares: Values,
}

impl<Values: AsMut<[f32]> + Clone> Adam<Values> {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.99;
    /// Also keeps the averages of unused weights clear of denormal numbers, which are slow.
    const TINY: f32 = 1e-10;

    pub(super) fn new(zeros: Values) -> Self {
        Self { means: zeros.clone(), squares: zeros }
    }

    /// Takes a step, and keeps each weight within `limit`.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        weights: &mut [f32],
        gradients: &[f32],
        rate: f32,
        decay: f32,
        limit: f32,
    ) {
        let averages = self.means.as_mut().iter_mut().zip(self.squares.as_mut());
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages)
        {
            let gradient = gradient + Self::TINY;
            *mean += (gradient - *mean) * (1.0 - Self::MEAN_MEMORY);
            *square += (gradient * gradient - *square) * (1.0 - Self::SQUARE_MEMORY);
            let step = *mean / (square.sqrt() + Self::TINY.sqrt()) + decay * *weight;
            *weight = (*weight - rate * step).clamp(-limit, limit);
        }
    }
}

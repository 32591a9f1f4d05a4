//! The two kinds of gradient descent that the models use.

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Adagrad, for linear models: a weight's steps shrink as it is used, so rare ones still learn.
pub(crate) struct Adagrad {
    pub(crate) weights: Vec<f32>,
    squares: Vec<f32>,
}

impl Adagrad {
    /// Starts each sum of squared gradients, so that one sample cannot throw a rare weight far.
    const CAUTION: f32 = 1.0;

    pub(crate) fn new(len: usize) -> Self {
        Self { weights: vec![0.0; len], squares: vec![Self::CAUTION; len] }
    }

    pub(crate) fn step(&mut self, index: usize, gradient: f32, rate: f32) {
        self.squares[index] += gradient * gradient;
        self.weights[index] -= rate * gradient / self.squares[index].sqrt();
    }
}

/// Adam with weight decay, for the network.
pub(crate) struct Adam {
    decay: f32,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.999;
    /// Also keeps the averages of unused weights clear of denormal numbers, which are slow.
    const TINY: f32 = 1e-10;

    pub(crate) fn new(len: usize, decay: f32) -> Self {
        Self { decay, means: vec![0.0; len], squares: vec![0.0; len] }
    }

    /// Takes a step, keeps each weight within `limit`, and zeroes the gradients.
    #[inline(always)]
    pub(crate) fn step(
        &mut self,
        weights: &mut [f32],
        gradients: &mut [f32],
        rate: f32,
        limit: f32,
    ) {
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages)
        {
            let gradient = std::mem::take(gradient) + Self::TINY;
            *mean += (gradient - *mean) * (1.0 - Self::MEAN_MEMORY);
            *square += (gradient * gradient - *square) * (1.0 - Self::SQUARE_MEMORY);
            let step = *mean / (square.sqrt() + Self::TINY.sqrt()) + self.decay * *weight;
            *weight = (*weight - rate * step).clamp(-limit, limit);
        }
    }
}

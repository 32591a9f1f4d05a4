//! The compiled half of `VectorEnv`. `vector.py` makes the arrays that it writes on, or checks them.

use std::num::NonZeroUsize;

use numpy::ndarray::Dimension;
use numpy::{Element, PyArray, PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadwriteArray};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use taka::learning::{self, Action, Counters, EpisodesError, Mask, Observation};
use taka::search::Settings;

use crate::arrays::numbers;
use crate::convert::{parse_rules, within};
use crate::error::{IllegalActionError, OptionError, TakaError, raise};
use crate::learning::Episode;

/// Fewer games step in less time than winning the GIL back from a busy thread would take.
const MIN_GAMES_WITHOUT_GIL: usize = 1024;

#[pyclass(module = "taka._native")]
pub struct Episodes(pub learning::Episodes);

#[pymethods]
impl Episodes {
    #[new]
    fn new(n: i128, rules: Option<&str>, seed: i128, threads: i128) -> PyResult<Self> {
        let count = within("n", n, 1..=learning::Episodes::MAX_GAMES)?;
        let seed = within("seed", seed, 0..=u64::MAX)?;
        Self::on_threads(learning::Episodes::new(count, parse_rules(rules)?, seed), threads)
    }

    #[staticmethod]
    fn resume(
        episodes: Vec<PyRef<'_, Episode>>,
        counters: [u64; 3],
        threads: i128,
    ) -> PyResult<Self> {
        let games = episodes.iter().map(|episode| (*episode.0).clone()).collect();
        let [seed, draws, turns_played] = counters;
        Self::on_threads(
            learning::Episodes::resume(games, Counters { seed, draws, turns_played }),
            threads,
        )
    }

    fn counters(&self) -> [u64; 3] {
        let Counters { seed, draws, turns_played } = self.0.counters();
        [seed, draws, turns_played]
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn turns_played(&self) -> u64 {
        self.0.turns_played()
    }

    fn episode(&self, index: usize) -> PyResult<Episode> {
        let episode = self.0.games().get(index).cloned().map(Box::new);
        episode.map(Episode).ok_or_else(|| PyIndexError::new_err("there is no such game"))
    }

    fn sides<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let sides = self.0.games().iter().map(learning::Episode::side_to_act);
        PyArray1::from_iter(py, sides.map(|side| i8::from(side == taka::Color::Black)))
    }

    fn reset(&mut self, seed: Option<i128>) -> PyResult<()> {
        self.0.reset(seed.map(|seed| within("seed", seed, 0..=u64::MAX)).transpose()?);
        Ok(())
    }

    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        numbers(py, self.0.random_actions())
    }

    fn show(
        &self,
        py: Python<'_>,
        observations: &Bound<'_, PyArray4<u8>>,
        masks: &Bound<'_, PyArray2<bool>>,
    ) -> PyResult<()> {
        let (mut observations, mut masks) = (lent(observations)?, lent(masks)?);
        let (observations, masks) = rows(observations.as_slice_mut()?, masks.as_slice_mut()?);
        detach_if_long(py, masks.len(), || self.0.show(observations, masks))
            .map_err(raise::<TakaError>)
    }

    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyArray1<i64>>,
        observations: &Bound<'py, PyArray4<u8>>,
        masks: &Bound<'py, PyArray2<bool>>,
        rewards: &Bound<'py, PyArray1<f32>>,
        ends: &Bound<'py, PyArray1<bool>>,
    ) -> PyResult<()> {
        let (py, actions) = (actions.py(), parse_actions(actions)?);
        let (mut observations, mut masks) = (lent(observations)?, lent(masks)?);
        let (mut rewards, mut ends) = (lent(rewards)?, lent(ends)?);
        let (observations, masks) = rows(observations.as_slice_mut()?, masks.as_slice_mut()?);
        let results = rewards.as_slice_mut()?.iter_mut().zip(ends.as_slice_mut()?);
        let step = || self.0.step_and_show(&actions, observations, masks);
        let transitions =
            detach_if_long(py, actions.len(), step).map_err(raise::<IllegalActionError>)?;
        for ((reward, has_ended), transition) in results.zip(transitions) {
            (*reward, *has_ended) = (transition.reward, transition.has_ended);
        }
        Ok(())
    }
}

impl Episodes {
    fn on_threads(
        games: Result<learning::Episodes, EpisodesError>,
        threads: i128,
    ) -> PyResult<Self> {
        let threads = NonZeroUsize::new(within("threads", threads, Settings::THREADS)?);
        let threads = threads.expect("the range starts at one");
        Ok(Self(games.map_err(raise::<OptionError>)?.with_threads(threads)))
    }
}

fn parse_actions(numbers: &Bound<'_, PyArray1<i64>>) -> PyResult<Vec<Action>> {
    let parse = |(game, &number): (usize, &i64)| {
        Action::try_from(number).map_err(|cause| EpisodesError::Action { game, cause })
    };
    let parsed: Result<_, _> =
        numbers.try_readonly()?.as_array().iter().enumerate().map(parse).collect();
    parsed.map_err(raise::<IllegalActionError>)
}

fn lent<'py, T: Element, D: Dimension>(
    array: &Bound<'py, PyArray<T, D>>,
) -> PyResult<PyReadwriteArray<'py, T, D>> {
    let shared =
        |_| raise::<TakaError>("an array of out shares its memory with one that is in use");
    array.try_readwrite().map_err(shared)
}

fn rows<'a>(
    observations: &'a mut [u8],
    masks: &'a mut [bool],
) -> (&'a mut [Observation], &'a mut [Mask]) {
    (observations.as_chunks_mut().0.as_chunks_mut().0, masks.as_chunks_mut().0)
}

fn detach_if_long<T: Send>(py: Python<'_>, games: usize, work: impl FnOnce() -> T + Send) -> T {
    if games < MIN_GAMES_WITHOUT_GIL { work() } else { py.detach(work) }
}

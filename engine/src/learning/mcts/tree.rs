//! One game's search: simulations go down to a leaf, wait for the network, and carry its value up.

use std::ops::ControlFlow::{self, Break, Continue};

use taka_movegen::{Position, QUIET_TURN_LIMIT, Turn};

use super::edges::Edges;
use super::history::History;
use super::node::{Child, Node, Outcome, State, Subtree};
use super::priors::{AllExcluded, likeliest};
use super::strategy::{Pick, Strategy};
use super::verdict::Verdict;
use crate::learning::action_set::ActionSet;
use crate::learning::choice::Choice;
use crate::learning::encoding::{Actions, Encoder};
use crate::learning::{Action, Advice, Episode, Mask, Observation, Policy};

const ROOT: usize = 0;

/// Where an action leads.
#[expect(clippy::large_enum_variant, reason = "a box would cost each simulation an allocation")]
enum Next {
    Leaf(State, Choice),
    Draw,
    Concession,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    strategy: Box<dyn Strategy>,
    history: History,
    /// The root's actions that lead on to a goal in this very turn. They leave nothing to search.
    goals: Vec<Action>,
    simulations_left: u32,
    /// The way of the last simulation, as nodes and the places of the children taken in them.
    path: Vec<(usize, usize)>,
    /// Whether the newest node waits for the network.
    is_waiting: bool,
}

impl Tree {
    pub(super) fn new(episode: &Episode, strategy: Box<dyn Strategy>, simulations: u32) -> Self {
        let (game, goals) = (episode.game(), goals(episode));
        let mut nodes = Vec::with_capacity(simulations as usize + 1);
        nodes.push(Node::new(State {
            position: *game.position(),
            taken: episode.actions_taken().collect(),
            is_repeat: game.occurrences() > 1,
        }));
        let (history, path) = (History::of(game), Vec::new());
        Self {
            nodes,
            strategy,
            history,
            goals,
            simulations_left: simulations,
            path,
            is_waiting: false,
        }
    }

    /// Simulates until a leaf needs the network, and shows it. Returns whether one did.
    pub(super) fn show_next_leaf(
        &mut self,
        edges: &mut Edges,
        observation: &mut Observation,
        mask: &mut Mask,
    ) -> bool {
        let Some(choice) = self.next_leaf(edges) else { return false };
        let leaf = self.nodes.last_mut().expect("there is a root");
        show(&leaf.state, &choice, observation, mask);
        (leaf.edges, self.is_waiting) = (edges.add(choice.legal()), true);
        true
    }

    pub(super) fn show_root(&self, observation: &mut Observation, mask: &mut Mask) {
        let root = &self.nodes[ROOT].state;
        show(root, &root.choice(), observation, mask);
    }

    /// Ends the simulation that waits for these numbers, if one does.
    pub(super) fn absorb(
        &mut self,
        edges: &mut Edges,
        logits: &Policy,
        value: f32,
    ) -> Result<(), AllExcluded> {
        if !std::mem::take(&mut self.is_waiting) {
            return Ok(());
        }
        let waiting = self.nodes.len() - 1;
        let leaf = &mut self.nodes[waiting];
        let priors = edges.rate(leaf.edges.clone(), logits)?;
        if waiting == ROOT {
            self.strategy.begin(priors);
        }
        (leaf.likeliest_untried, leaf.estimate) = (likeliest(priors), value);
        let last_actors = if leaf.state.begins_turn() { -value } else { value };
        self.back_up(last_actors, None);
        Ok(())
    }

    /// Makes the newest node a leaf for the network, and gives its actions.
    fn next_leaf(&mut self, edges: &mut Edges) -> Option<Choice> {
        if !self.goals.is_empty() {
            return None;
        }
        if self.nodes[ROOT].edges.is_empty() {
            return Some(self.nodes[ROOT].state.choice());
        }
        while self.simulations_left > 0 && self.nodes[ROOT].outcome.is_none() {
            self.simulations_left -= 1;
            match self.descend(edges) {
                Break(outcome) => self.back_up(outcome.value(), Some(outcome)),
                Continue(choice) => return Some(choice),
            }
        }
        None
    }

    /// Goes down to a new leaf, or breaks off at an outcome for whoever took the path's last action.
    fn descend(&mut self, edges: &mut Edges) -> ControlFlow<Outcome, Choice> {
        self.path.clear();
        let mut at = ROOT;
        loop {
            let node = &self.nodes[at];
            if let Some(outcome) = node.outcome {
                return Break(if node.state.begins_turn() { -outcome } else { outcome });
            }
            let strategy = &mut self.strategy;
            let pick = if at == ROOT { strategy.pick_at_root(node) } else { strategy.pick(node) };
            match pick {
                Pick::Child(place) => {
                    self.path.push((at, place));
                    match node.children[place].subtree {
                        Subtree::Open(next) => at = next as usize,
                        Subtree::Proven(outcome) => return Break(outcome),
                    }
                }
                Pick::Untried(edge) => {
                    if let Some(end) = self.expand(at, edge, edges) {
                        return end;
                    }
                }
            }
        }
    }

    /// Makes a child of an edge, which ends the descent, unless the edge gives a goal away.
    fn expand(
        &mut self,
        at: usize,
        edge: usize,
        edges: &mut Edges,
    ) -> Option<ControlFlow<Outcome, Choice>> {
        let own = self.nodes[at].edges.clone();
        let prior = self.nodes[at].try_edge(edge, &mut edges.priors[own.clone()]);
        let (subtree, end) = match self.after(at, edges.actions[own][edge]) {
            Next::Leaf(state, choice) => {
                self.nodes.push(Node::new(state));
                (Subtree::Open(self.nodes.len() as u32 - 1), Continue(choice))
            }
            Next::Draw => (Subtree::Proven(Outcome::Draw), Break(Outcome::Draw)),
            Next::Concession => {
                self.nodes[at].outcome = self.nodes[at].best_of_all();
                return None;
            }
        };
        let children = &mut self.nodes[at].children;
        self.path.push((at, children.len()));
        children.push(Child { edge: edge as u16, prior, visits: 0, q: 0.0, subtree });
        Some(end)
    }

    /// `at` is where the path leads. No action scores, since a state with a goal at hand is never
    /// searched.
    fn after(&self, at: usize, action: Action) -> Next {
        let state = &self.nodes[at].state;
        let plain = || Encoder::new(&state.position).plain_turn(&state.position, action);
        if let Some(turn) = state.begins_turn().then(plain).flatten() {
            return self.after_turn(&state.position, turn);
        }
        let mut choice = state.choice();
        if let Some(turn) = choice.take(action).expect("an edge's action is legal") {
            return self.after_turn(&state.position, turn);
        }
        let mut within = state.clone();
        within.taken.push(action);
        Next::Leaf(within, choice)
    }

    fn after_turn(&self, before: &Position, turn: Turn) -> Next {
        let position = before.play_unchecked(turn);
        // The root's position is part of the history, and that at the path's end is the other side's.
        let on_path = self.path.iter().skip(1).map(|&(at, _)| &self.nodes[at].state);
        let same =
            on_path.filter(|state| state.begins_turn() && state.position.hash() == position.hash());
        let earlier = self.history.occurrences(position.hash()) + same.count();
        let has_stood_twice = earlier > 1;
        if has_stood_twice || position.quiet_turns() >= QUIET_TURN_LIMIT {
            return Next::Draw;
        }
        if position.has_goal() {
            return Next::Concession;
        }
        let choice = Choice::new(&position);
        if choice.legal().is_empty() {
            return Next::Draw;
        }
        Next::Leaf(State { position, taken: Actions::new(), is_repeat: earlier > 0 }, choice)
    }

    /// Carries a value, which is for whoever took the path's last action, up to the root.
    fn back_up(&mut self, mut value: f32, mut outcome: Option<Outcome>) {
        for &(at, place) in self.path.iter().rev() {
            let node = &mut self.nodes[at];
            node.record(place, value, outcome);
            outcome = node.outcome;
            value = outcome.map_or(value, Outcome::value);
            if node.state.begins_turn() {
                (value, outcome) = (-value, outcome.map(|outcome| -outcome));
            }
        }
    }

    pub(super) fn advise(&mut self, edges: &Edges, advice: &mut Advice) {
        let root = &self.nodes[ROOT];
        let verdict = if !self.goals.is_empty() {
            Verdict::even(&self.goals, Outcome::Win)
        } else if let Some(outcome) = root.outcome {
            Verdict::proven(root, edges, outcome)
        } else {
            Verdict::estimated(root, edges, self.strategy.conclude(root))
        };
        advice.push(verdict.action, &verdict.weights, verdict.value);
    }
}

fn show(state: &State, choice: &Choice, observation: &mut Observation, mask: &mut Mask) {
    choice.write_observation(state.position.side_to_play(), state.is_repeat, observation);
    choice.legal().write_mask(mask);
}

fn goals(episode: &Episode) -> Vec<Action> {
    let (position, choice, mut goals) = (episode.game().position(), episode.choice(), Vec::new());
    if position.has_goal() {
        let all = position.turns();
        let scoring = choice.turns_left().unwrap_or(&all).iter().filter(|turn| turn.is_goal());
        let actions: ActionSet = scoring.map(|&turn| choice.next_action_of(turn)).collect();
        actions.list_into(&mut goals);
    }
    goals
}

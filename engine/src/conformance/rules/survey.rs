//! Asks an engine about one position after another, and keeps a rule set that explains it so far.

use taka_movegen::{Position, Rules, Switch, perft};

use super::boards::{board, random_line};
use super::question::{Answer, Ask, Question};
use crate::conformance::subject::Subject;
use crate::matches::outside::Failure;

/// The part of all time after which no further position is begun. The rest is for narrowing.
const SHARE_OF_TIME: f64 = 0.75;

/// Once no rule set explains the engine, so many more positions are asked for other faults.
const POSITIONS_AFTER_A_FAULT: u64 = 100;

/// How many differences that no rule set explains are looked into.
const MAX_UNEXPLAINED: usize = 6;

/// A perft of two plies costs as much as hundreds of lists, so it is asked only where there are few
/// turns, and at first seldom. Only a fast engine gets past the first positions.
const MAX_TURNS_FOR_DEPTH: u32 = 250;
const FIRST_POSITIONS: u64 = 1_000;
const FIRST_POSITIONS_PER_DEPTH: u64 = 50;

pub(super) struct Survey {
    /// The rules that the engine should keep.
    rules: Rules,
    /// The nearest set to those under which all its answers are right, as long as there is one.
    theory: Option<Rules>,
    /// Each question so far, with a set that gives the engine's answer to it.
    history: Vec<(Question, Rules)>,
    /// The questions that the theory of the moment got wrong, or that the engine failed at.
    pub(super) suspects: Vec<(Question, Result<Answer, Failure>)>,
    unexplained: usize,
    pub(super) positions: u64,
}

impl Survey {
    pub(super) fn run(
        subject: &mut Subject<'_>,
        asks: &[Ask],
        mut progress: impl FnMut(u64),
    ) -> Self {
        let rules = subject.settings.rules;
        let (history, suspects) = Default::default();
        let mut survey =
            Self { rules, theory: Some(rules), history, suspects, unexplained: 0, positions: 0 };
        let until = subject.settings.total_time().mul_f64(SHARE_OF_TIME);
        let mut last = subject.settings.positions;
        loop {
            let is_alive = survey.examine(subject, asks);
            survey.positions += 1;
            progress(survey.positions);
            if survey.theory.is_none() {
                last = last.min(survey.positions + POSITIONS_AFTER_A_FAULT);
            }
            let has_enough = survey.positions >= last || survey.unexplained >= MAX_UNEXPLAINED;
            if !is_alive || has_enough || subject.stopwatch.elapsed() >= until {
                return survey;
            }
        }
    }

    /// The set that explains the engine, if that is not the one that it should keep.
    pub(super) fn other_rules(&self) -> Option<Rules> {
        self.theory.filter(|&theory| theory != self.rules)
    }

    /// Asks about the next position until an answer is wrong, and tells whether the engine lives.
    fn examine(&mut self, subject: &mut Subject<'_>, asks: &[Ask]) -> bool {
        for question in questions(self.positions, self.rules, asks) {
            // The engine cannot be asked to play a turn that it is known to lack.
            if self.theory.is_some_and(|theory| question.reached_under(theory).is_none()) {
                continue;
            }
            match question.put_to(subject) {
                Ok(answer) if self.is_explained(&question, &answer) => {}
                Ok(answer) => {
                    self.suspect(question, answer);
                    break;
                }
                Err(failure) => {
                    self.theory = None;
                    self.suspects.push((question, Err(failure)));
                    return false;
                }
            }
        }
        true
    }

    fn is_explained(&mut self, question: &Question, answer: &Answer) -> bool {
        let rules = self.theory.unwrap_or(self.rules);
        let is_explained = question.accepts(answer, rules);
        self.history.extend(is_explained.then(|| (question.clone(), rules)));
        is_explained
    }

    /// Looks for a better theory. An answer that only the last one got wrong is no fault.
    fn suspect(&mut self, question: Question, answer: Answer) {
        self.theory = self.theory.and_then(|_| self.nearest_theory(&question, &answer));
        match self.theory {
            Some(theory) => self.history.push((question.clone(), theory)),
            None => self.unexplained += 1,
        }
        if !question.accepts(&answer, self.rules) {
            self.suspects.push((question, Ok(answer)));
        }
    }

    fn nearest_theory(&self, question: &Question, answer: &Answer) -> Option<Rules> {
        let distance = |set: &Rules| {
            Switch::ALL.iter().filter(|&&it| set.get(it) != self.rules.get(it)).count()
        };
        let mut sets: Vec<_> = Rules::all().collect();
        sets.sort_by_cached_key(distance);
        let allows = |set| question.reached_under(set).is_some();
        let fits_history =
            |set| self.history.iter().all(|(asked, known)| agree(asked, [*known, set]));
        // Cheapest first: most sets fail by the new count, and most others early in the history.
        sets.into_iter()
            .find(|&set| allows(set) && question.accepts(answer, set) && fits_history(set))
    }
}

/// Whether two rule sets give one answer. One that forbids the question's turns has no say.
fn agree(question: &Question, sets: [Rules; 2]) -> bool {
    let [Some(one), Some(other)] = sets.map(|rules| question.reached_under(rules)) else {
        return true;
    };
    let has_all_turns = |one: &Position| one.turns().iter().all(|&turn| other.is_legal(turn));
    match question.ask {
        Ask::Fen => true,
        Ask::Perft(depth) => perft(&one, depth) == perft(&other, depth),
        Ask::Moves => one.count_turns() == other.count_turns() && has_all_turns(&one),
    }
}

/// All that is asked about position `number`: its turns, and what some of them lead to.
fn questions(number: u64, rules: Rules, asks: &[Ask]) -> Vec<Question> {
    let start = board(number, rules);
    let turns = random_line(number, &start);
    let lists = asks.iter().filter(|&&ask| ask != Ask::Fen);
    let mut questions: Vec<_> = lists.clone().map(|&ask| Question::about(start, ask)).collect();
    let after_turns = asks.iter().filter(|&&ask| ask == Ask::Fen).chain(lists.take(1));
    questions.extend(after_turns.map(|&ask| Question { start, turns: turns.clone(), ask }));
    let is_due = number >= FIRST_POSITIONS || number.is_multiple_of(FIRST_POSITIONS_PER_DEPTH);
    if asks.contains(&Ask::Perft(1)) && is_due && start.count_turns() <= MAX_TURNS_FOR_DEPTH {
        questions.push(Question::about(start, Ask::Perft(2)));
    }
    questions
}

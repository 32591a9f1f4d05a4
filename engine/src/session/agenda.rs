//! Which request comes next. This is all of the protocol's ordering, and it knows of no thread.

use std::collections::VecDeque;

use super::request::{Order, Request, Task};
use crate::options::{RULES, same_name};

/// The `go` in hand, and the requests that wait.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    in_hand: Option<Order>,
    waiting: VecDeque<Request>,
}

impl Agenda {
    pub(super) fn add(&mut self, request: Request) {
        let place = match request {
            Request::IsReady => self.place_for_is_ready(),
            Request::Question(_) => self.place_for_question(),
            Request::Aside(_) => self.waiting.len(),
            Request::NewGame
            | Request::Position(_)
            | Request::SetOption { .. }
            | Request::Go(_) => {
                self.stop_endless_search();
                self.waiting.len()
            }
        };
        self.waiting.insert(place, request);
    }

    /// The next request, if it need not wait for the `go` in hand.
    pub(super) fn take_due(&mut self) -> Option<Request> {
        self.waiting.pop_front_if(|request| match (&self.in_hand, request) {
            (None, _) | (_, Request::Question(_)) => true,
            (Some(order), Request::IsReady) => order.live_search().is_some(),
            (Some(order), Request::Aside(_)) => order.is_endless(),
            (Some(_), _) => false,
        })
    }

    /// Holds later requests back until [`finish`](Self::finish).
    pub(super) fn begin(&mut self, order: Order) {
        self.in_hand = Some(order);
    }

    pub(super) fn finish(&mut self) {
        self.in_hand = None;
    }

    pub(super) fn in_hand(&self) -> Option<&Order> {
        self.in_hand.as_ref()
    }

    pub(super) fn stop_all(&mut self) {
        self.orders().for_each(|order| order.is_stopped = true);
    }

    /// Stops the searches, and leaves any perft to finish.
    pub(super) fn stop_searches(&mut self) {
        self.orders().for_each(|order| order.is_stopped |= order.live_search().is_some());
    }

    /// Only the last `go` can be endless, since each stops an endless one before it.
    pub(super) fn stop_endless_search(&mut self) {
        if let Some(order) = self.orders().next_back() {
            order.is_stopped |= order.is_endless();
        }
    }

    pub(super) fn ponder_hit(&mut self) {
        if let Some(Order { task: Task::Search(go), .. }) = self.orders().next_back() {
            go.ponder = false;
        }
    }

    /// Every `go` that has not been answered, oldest first.
    fn orders(&mut self) -> impl DoubleEndedIterator<Item = &mut Order> {
        let waiting = self.waiting.iter_mut().filter_map(|request| match request {
            Request::Go(order) => Some(order),
            _ => None,
        });
        self.in_hand.iter_mut().chain(waiting)
    }

    /// As soon as a search is under way. One that has been stopped is as good as over, so its
    /// `bestmove` comes first.
    fn place_for_is_ready(&self) -> usize {
        let is_live = |order: &Order| order.live_search().is_some();
        if self.in_hand.as_ref().is_some_and(is_live) {
            return 0;
        }
        let starts_search = |request: &_| matches!(request, Request::Go(order) if is_live(order));
        self.waiting.iter().position(starts_search).map_or(self.waiting.len(), |go| go + 1)
    }

    /// After the last change of position or rules, and ahead of any `go` that follows it.
    fn place_for_question(&self) -> usize {
        let sets_position = |request: &_| match request {
            Request::SetOption { name, .. } => same_name(name, RULES),
            _ => matches!(request, Request::Position(_) | Request::NewGame),
        };
        let Some(change) = self.waiting.iter().rposition(sets_position) else { return 0 };
        let later = self.waiting.range(change..);
        change + later.take_while(|request| !matches!(request, Request::Go(_))).count()
    }
}

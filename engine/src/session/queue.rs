//! The command queue: decides which command runs next, and which may run during a search.

use std::collections::VecDeque;

use super::request::{GoRequest, Request, Task};
use crate::options::{RULES, same_name};

/// The current `go`, and the requests that wait.
#[derive(Debug, Default)]
pub(super) struct CommandQueue {
    current: Option<GoRequest>,
    waiting: VecDeque<Request>,
}

impl CommandQueue {
    pub(super) fn add(&mut self, request: Request) {
        let place = match request {
            Request::IsReady => self.place_for_is_ready(),
            Request::Question(_) => self.place_for_question(),
            Request::SideCommand(_) => self.waiting.len(),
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

    /// The next request, if it need not wait for the current `go`.
    pub(super) fn take_due(&mut self) -> Option<Request> {
        self.waiting.pop_front_if(|request| match (&self.current, request) {
            (None, _) | (_, Request::Question(_)) => true,
            (Some(go_request), Request::IsReady) => go_request.live_search().is_some(),
            (Some(go_request), Request::SideCommand(_)) => go_request.is_endless(),
            (Some(_), _) => false,
        })
    }

    /// Holds later requests back until [`finish`](Self::finish).
    pub(super) fn begin(&mut self, go_request: GoRequest) {
        self.current = Some(go_request);
    }

    pub(super) fn finish(&mut self) {
        self.current = None;
    }

    pub(super) fn current(&self) -> Option<&GoRequest> {
        self.current.as_ref()
    }

    pub(super) fn stop_all(&mut self) {
        self.go_requests().for_each(|go_request| go_request.is_stopped = true);
    }

    /// Stops the searches, and leaves any perft to finish.
    pub(super) fn stop_searches(&mut self) {
        self.go_requests()
            .for_each(|go_request| go_request.is_stopped |= go_request.live_search().is_some());
    }

    /// Only the last `go` can be endless, since each stops an endless one before it.
    pub(super) fn stop_endless_search(&mut self) {
        if let Some(go_request) = self.go_requests().next_back() {
            go_request.is_stopped |= go_request.is_endless();
        }
    }

    pub(super) fn ponder_hit(&mut self) {
        if let Some(GoRequest { task: Task::Search(go), .. }) = self.go_requests().next_back() {
            go.ponder = false;
        }
    }

    /// Every `go` that has not been answered, oldest first.
    fn go_requests(&mut self) -> impl DoubleEndedIterator<Item = &mut GoRequest> {
        let waiting = self.waiting.iter_mut().filter_map(|request| match request {
            Request::Go(go_request) => Some(go_request),
            _ => None,
        });
        self.current.iter_mut().chain(waiting)
    }

    /// As soon as a search is under way. One that has been stopped is as good as over, so its
    /// `bestmove` comes first.
    fn place_for_is_ready(&self) -> usize {
        let is_live = |go_request: &GoRequest| go_request.live_search().is_some();
        if self.current.as_ref().is_some_and(is_live) {
            return 0;
        }
        let starts_search =
            |request: &_| matches!(request, Request::Go(go_request) if is_live(go_request));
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

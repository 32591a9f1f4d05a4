use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use taka_movegen::Game;
use taka_search::{Control, Limits, Solver, Stopped};

use crate::{METHODS, searcher};

/// Stops at the third time of asking, and lets no other thread ask.
fn soon_stopped() -> Control {
    let (caller, asked) = (thread::current().id(), AtomicU32::new(0));
    Control::polling(move || {
        assert_eq!(thread::current().id(), caller);
        asked.fetch_add(1, Ordering::Relaxed) == 2
    })
}

#[test]
fn a_polled_function_ends_an_endless_search_from_its_own_thread() {
    for method in METHODS {
        for threads in [1, 2] {
            let control = soon_stopped();
            let mut searcher = searcher(method, |settings| settings.threads = threads);
            let report =
                searcher.search(&Game::default(), &Limits::default(), &control.child(), |_| {});
            assert!(report.is_some() && control.is_stopped());
        }
    }
    assert_eq!(
        Solver::default().goal_in(&Game::default(), u32::MAX, &soon_stopped()),
        Err(Stopped)
    );
}

#[test]
fn a_stop_passes_down_to_a_child_and_never_up() {
    let parent = Control::new();
    let (first, second) = (parent.child(), parent.child());
    first.stop();
    assert!(first.is_stopped() && !parent.is_stopped() && !second.is_stopped());
    parent.stop();
    assert!(second.is_stopped());
}

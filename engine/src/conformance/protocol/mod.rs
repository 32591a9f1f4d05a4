//! The checks of the protocol, in their order.

mod interruptions;
mod optional;
mod searches;

use super::report::Pass;
use super::rules::Ask;
use super::subject::Subject;
use super::{Check, Report};
use crate::games::{Fault, RunError};
use crate::matches::outside::Failure;

/// Starts the engine, and tells whether it is fit for any other check.
pub(super) fn check_handshake(
    subject: &mut Subject<'_>,
    report: &mut Report,
) -> Result<bool, RunError> {
    let connection = subject.spawn().map_err(|failure| failure.at_start(&report.engine))?;
    let outcome = match subject.introduce(connection) {
        Err(refusal @ Failure::Options(_)) => return Err(refusal.at_start(&report.engine)),
        Err(failure) => Err(failure),
        Ok(greeting) if greeting.id_name.is_empty() => Ok(Pass::Missing("gives no `id name`")),
        Ok(greeting) => {
            report.engine = subject.settings.player.name_with(&greeting.id_name);
            Ok(Pass::Full)
        }
    };
    report.note(Check::Handshake, outcome);
    Ok(report.is_ok())
}

/// Gives the ways in which the engine can be asked about the rules.
pub(super) fn check_all(subject: &mut Subject<'_>, report: &mut Report) -> Vec<Ask> {
    let optional =
        [(Check::Moves, Ask::Moves), (Check::Perft, Ask::Perft(1)), (Check::Fen, Ask::Fen)];
    let mut asks = Vec::new();
    for (check, ask) in optional {
        asks.extend(report.note(check, optional::command(subject, ask)).then_some(ask));
    }
    report.note(Check::Endings, optional::endings(subject));
    // An engine that cannot answer a plain `go` would only fail the others in the same way.
    let mut can_stop = false;
    if report.note(Check::BestMove, searches::best_moves(subject)) {
        report.note(Check::Clocks, searches::clocks(subject));
        report.note(Check::LongGame, searches::long_game(subject, &asks));
        can_stop = interruptions::during_a_search(subject, report);
    }
    report.note(Check::Quit, interruptions::quit(subject));
    report.note(Check::EndOfInput, interruptions::end_of_input(subject, can_stop));
    asks
}

/// An answer that came, and is wrong. `cause` reads on from the engine's name.
fn wrong(cause: impl Into<String>) -> Failure {
    Failure::forfeit(Fault::Illegal, cause.into())
}

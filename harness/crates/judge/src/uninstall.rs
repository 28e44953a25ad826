//! What the part of a timeline after the uninstall began comes to.

use kubematrix_model::{
    Criteria,
    prose::{clip, join, some_of},
    record::{Finding, Kind, Severity, Status, Uninstall},
    timeline::{Entry, Event, Leftover, LeftoverState, MissKind, Outcome},
};

use crate::{fold, policy, words};

/// `operator_ran` is whether the release's programs had the chance to tidy up.
pub fn judge(criteria: &Criteria, entries: &[Entry], operator_ran: bool) -> Option<Uninstall> {
    let removal = entries.iter().find_map(|entry| match &entry.event {
        Event::Uninstalled(removal) => Some(removal),
        _ => None,
    })?;
    let refusals =
        removal.refusals.iter().map(|said| Finding::new(Kind::Rejected, Severity::Fail, clip(said, 300)).quoting(said));
    let mut findings = Vec::from_iter(refusals.chain(removal.leftovers.iter().map(|it| of_leftover(it, operator_ran))));
    policy::weigh(&criteria.policy, findings.iter_mut());
    for finding in findings.iter_mut().filter(|it| criteria.requires_uninstall && it.severity == Severity::Warn) {
        finding.severity = Severity::Fail;
    }
    let findings = fold::fold(findings, entries.iter().filter_map(of_step).collect());
    let mut uninstall =
        Uninstall { status: fold::status(&findings), required: criteria.requires_uninstall, reason: None, findings };
    let lacks_program = entries.iter().find_map(|entry| match &entry.event {
        Event::StepMissed(miss) if matches!(miss.kind, MissKind::Script { missing_program: Some(_), .. }) => {
            Some(&miss.quote)
        }
        _ => None,
    });
    if let Some(fault) = &removal.fault {
        (uninstall.status, uninstall.reason) = (Status::Error, Some(fault.clone()));
    } else if let Some(said) = lacks_program {
        (uninstall.status, uninstall.reason) =
            (Status::Untested, Some(format!("this host lacks a program that a step runs: {said}")));
    } else if uninstall.status != Status::Pass && !removal.unrun_hooks.is_empty() {
        let (hooks, cause) = (some_of(&removal.unrun_hooks, 3), uninstall.cause().unwrap_or_default());
        (uninstall.reason, uninstall.status) =
            (Some(format!("{hooks} did not run, and may be what tidies up ({cause})")), Status::Untested);
    }
    if !uninstall.status.is_verdict() {
        uninstall.findings.iter_mut().for_each(|finding| finding.severity = Severity::Note);
    }
    Some(uninstall)
}

/// A step after the `uninstall` step that did not hold.
fn of_step(entry: &Entry) -> Option<Finding> {
    let (finding, origin) = match &entry.event {
        Event::StepMissed(miss) => (words::step::finding(miss), &miss.origin),
        Event::StepSent(submission) => {
            let why = match &submission.outcome {
                Outcome::Accepted { .. } => return None,
                Outcome::Refused(refusal) => format!("is refused: {}", clip(&refusal.message, 240)),
                Outcome::NotServed { .. } => "is no longer served".to_owned(),
            };
            (
                Finding::new(Kind::Expectation, Severity::Fail, format!("{} {why}", submission.object)),
                &submission.origin,
            )
        }
        _ => return None,
    };
    Some(Finding { origin: Some(origin.clone()), ..finding })
}

fn of_leftover(leftover: &Leftover, operator_ran: bool) -> Finding {
    let object = &leftover.object;
    let finding = match &leftover.state {
        LeftoverState::HasFinalizers { finalizers, is_deleted, blocks } => {
            let severity = if *is_deleted && operator_ran { Severity::Fail } else { Severity::Warn };
            let fate = if *is_deleted { "hangs on" } else { "is left with" };
            let blocked = blocks.as_ref().map(|it| format!(", so {it} cannot finish terminating")).unwrap_or_default();
            let cause = format!(
                "{} {} {fate} the finalizer {}, which nothing is left to release{blocked}",
                object.kind,
                object.name,
                join(finalizers, ", ")
            );
            Finding::new(Kind::StuckDeletion, severity, cause)
                .advising("delete it before the program that releases the finalizer, as a pre-delete hook can")
        }
        LeftoverState::HasNoBackend { service, fails_open } => {
            let (severity, effect) = match (object.kind.as_str(), fails_open) {
                ("APIService", _) => (Severity::Fail, "so no namespace can finish terminating"),
                (_, false) => (Severity::Fail, "so the requests that it matches are refused"),
                (_, true) => (Severity::Warn, "and is still called"),
            };
            Finding::new(Kind::LeftBehind, severity, format!("{object} is left without {service}, {effect}"))
                .advising("remove it with the release, or give it an owner that is removed")
        }
        LeftoverState::MadeByOperator => {
            Finding::new(Kind::LeftBehind, Severity::Warn, format!("a {} that the operator made is left", object.kind))
                .saying(format!("{object}, which the operator made, is left"))
                .advising("give it an owner that is removed, or tell users to delete it")
        }
    };
    finding.about(object.clone())
}

//! The finding for a scenario's step that did not hold.

use std::time::Duration;

use kubematrix_model::{
    prose::{clip, count, one_line},
    record::{Finding, Kind, Severity},
    timeline::{Awaited, Miss, MissKind, Nearest, Quantity, ScriptEnding},
};

pub fn finding(miss: &Miss) -> Finding {
    let failure = |cause: String| Finding::new(Kind::Expectation, Severity::Fail, cause);
    let finding = match &miss.kind {
        MissKind::Unmet { awaited, limit, timed_out, nearest } => unmet(awaited, *limit, *timed_out, nearest),
        MissKind::WronglyAccepted { object, .. } => {
            failure(format!("{} {} was accepted, but must be refused", object.kind, object.name))
        }
        MissKind::RefusedOtherwise { object, wanted } => {
            failure(format!("{} {} was refused, but not with \"{wanted}\"", object.kind, object.name))
        }
        MissKind::NotDeleted(object) => failure(format!("{object} could not be deleted: {}", clip(&miss.quote, 200))),
        MissKind::Script { script, ending, .. } => failure(of_script(&clip(&one_line(script), 80), ending)),
    };
    Finding { origin: Some(miss.origin.clone()), ..finding.quoting(&miss.quote) }
}

fn of_script(script: &str, ending: &ScriptEnding) -> String {
    match ending {
        ScriptEnding::TimedOut(limit) => format!("`{script}` did not end within {limit:?}"),
        ScriptEnding::Failed(status) => format!("`{script}` ended with {status}"),
        ScriptEnding::NoReport(problem) => format!("the command `{script}` {problem}"),
        ScriptEnding::TestsFailed { failed, of, first } => {
            format!("`{script}`: {failed} of {} failed, first {first}", count(*of, "test"))
        }
    }
}

fn unmet(awaited: &Awaited, limit: Duration, timed_out: bool, nearest: &Nearest) -> Finding {
    let failure = |cause: &str| Finding::new(Kind::Expectation, Severity::Fail, cause);
    let subject = &awaited.subject;
    let first = nearest.differences.first();
    let detail = first.map(|first| format!(": {}", clip(&first.to_string(), 200))).unwrap_or_default();
    if nearest.has_broken_condition {
        return failure(&format!("the step's `cel` is wrong{detail}"))
            .advising("correct the condition in the scenario");
    }
    if !awaited.exists && !nearest.is_unlisted {
        let labels =
            if nearest.object.is_some() && !awaited.object.name.is_empty() { " with those labels" } else { "" };
        let when = if timed_out { format!("after {limit:?}") } else { "any more".to_owned() };
        let cause = format!("there is no {subject}{labels} {when}");
        let namesake = nearest.object.as_ref().map(|object| format!(": {object} differs")).unwrap_or_default();
        return failure(&cause).saying(format!("{cause}{namesake}{detail}"));
    }
    let lead = match (awaited.quantity, timed_out) {
        (Quantity::Some, true) => format!("no {subject} matched within {limit:?}"),
        (Quantity::All, true) => format!("not every {subject} matched within {limit:?}"),
        (Quantity::None, true) => format!("{subject} was not absent within {limit:?}"),
        (Quantity::None, false) => format!("{subject} did not stay absent for {limit:?}"),
        (_, false) => format!("{subject} did not stay as expected for {limit:?}"),
    };
    let summary = match (&nearest.object, awaited.quantity) {
        (None, _) => "they cannot be listed".to_owned(),
        (Some(object), Quantity::Some) => format!("the nearest is {object}"),
        (Some(object), Quantity::All) => format!("{object} does not match"),
        (Some(object), Quantity::None) => format!("{object} exists"),
    };
    // Paths are the same on every version, so causes still fold across them. Values may not be.
    let cause = match first.filter(|first| !first.path.is_empty()) {
        Some(first) => format!("{lead}: {} differs", first.path),
        None => lead.clone(),
    };
    failure(&cause).saying(format!("{lead}; {summary}{detail}"))
}

//! What `--verbose` says of phases and events. It quotes no message or log, since those are not redacted until a cell ends.

use kubematrix_inputs::plan::cell::Phase;
use kubematrix_model::{prose::count, timeline::Event};

pub fn of_phase(phase: &Phase<'_>) -> Option<String> {
    match phase {
        Phase::Install(install) => Some(format!("installing {}", install.loaded.row.id.selector())),
        Phase::UpgradeCluster { to, .. } => Some(format!("upgrading the control plane to {to}")),
        Phase::Samples(_) => Some("applying the samples".to_owned()),
        _ => None,
    }
}

pub fn of(event: &Event) -> Option<String> {
    Some(match event {
        Event::Installed(install) if install.runs => format!("waiting for the programs of {} to come up", install.row),
        Event::Sent { submissions, .. } => {
            let accepted = submissions.iter().filter(|submission| submission.is_accepted()).count();
            format!("the server accepted {accepted} of {}", count(submissions.len(), "object"))
        }
        Event::ProcessStarted(process) => format!("the container {} started", process.container),
        Event::ProcessExited(exit) => format!("the container {} exited with {}", exit.process.container, exit.code),
        Event::ScenarioBegan { name, .. } => format!("playing the scenario \"{name}\""),
        Event::StepSent(submission) => format!("the step at {} sent {}", submission.origin, submission.object),
        Event::StepMissed(miss) => format!("the step at {} did not hold", miss.origin),
        Event::UninstallBegan => "uninstalling".to_owned(),
        _ => return None,
    })
}

//! The evidence files that are made from a timeline.

use std::collections::BTreeMap;

use kubematrix_model::{
    Role,
    timeline::{Activity, Event, Outcome, Submission, Timeline},
};

const MOST_REQUESTS: usize = 5000;

/// By file name.
pub fn files(timeline: &Timeline, mut files: BTreeMap<String, String>) -> Vec<(String, String)> {
    files.insert("replies.txt".to_owned(), replies(timeline));
    files.insert("requests.txt".to_owned(), requests(timeline));
    files.insert("timeline.jsonl".to_owned(), timeline.to_lines());
    files.into_iter().filter(|(_, text)| !text.is_empty()).collect()
}

fn replies(timeline: &Timeline) -> String {
    let line = |submission: &Submission| {
        let outcome = match &submission.outcome {
            Outcome::Accepted { .. } => "accepted".to_owned(),
            Outcome::Refused(refusal) => format!("refused: {}", refusal.message),
            Outcome::NotServed { .. } => "not served".to_owned(),
        };
        let warnings: String = submission.warnings.iter().map(|warning| format!("    warning: {warning}\n")).collect();
        format!("{}: {} {}: {outcome}\n{warnings}", submission.origin, submission.object.api_version, submission.object)
    };
    let submissions = timeline.entries.iter().flat_map(|entry| match &entry.event {
        Event::Sent { submissions, .. } => &submissions[..],
        Event::StepSent(submission) => std::slice::from_ref(&**submission),
        _ => &[],
    });
    submissions.map(line).collect()
}

fn requests(timeline: &Timeline) -> String {
    let activity = Activity::of(&timeline.entries, timeline.end());
    let pods = activity.replaced_pods.iter().chain(&activity.pods).filter(|pod| pod.info.role == Role::UnderTest);
    let mut requests =
        Vec::from_iter(pods.flat_map(|pod| pod.requests.iter().map(|(at, request)| (*at, &pod.info.name, request))));
    requests.sort_by(|a, b| a.0.total_cmp(&b.0));
    requests
        .iter()
        .take(MOST_REQUESTS)
        .map(|(at, pod, it)| format!("{at:7.3} {pod} {} {} {}\n", it.code, it.verb, it.uri))
        .collect()
}

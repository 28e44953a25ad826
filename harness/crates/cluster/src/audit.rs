//! The server's audit log: the policy that both providers give it, and its events as [`Request`]s.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering},
};

use jiff::Timestamp;
use kubematrix_model::{
    Refusal,
    json::Fields,
    timeline::{Event, Request},
};
use serde_json::{Value, json};

/// How much of one cell's audit log is read.
pub const MOST_BYTES: usize = 64 << 20;
const MARKS: &str = "/kubematrix/mark";

/// Bodies are kept for writes, except where they are bulky or of no interest. What is written to a Secret is logged so
/// that it can be kept out of the results, and never enters a timeline.
pub fn policy() -> String {
    let reads = ["get", "list", "watch"];
    let resources = |group: &str, names: &[&str]| json!({"group": group, "resources": names});
    let mut rules = json!([
        {"level": "Metadata", "nonResourceURLs": [format!("{MARKS}*")]},
        {"level": "None", "users": ["system:apiserver", "system:anonymous"]},
        {"level": "Metadata", "resources": [resources("", &["pods/exec", "pods/attach", "pods/portforward", "pods/proxy", "pods/log"])]},
        {"level": "None", "nonResourceURLs": ["*"], "userGroups": ["system:masters", "kubeadm:cluster-admins"]},
        {"level": "None", "verbs": reads, "userGroups": ["system:masters", "kubeadm:cluster-admins", "system:nodes"]},
        {"level": "None", "verbs": reads, "users": ["system:kube-controller-manager", "system:kube-scheduler"]},
        {"level": "Metadata", "verbs": ["watch"]},
        {"level": "Metadata", "verbs": reads},
        {"level": "RequestResponse", "userGroups": ["system:serviceaccounts"], "resources": [resources("", &["configmaps"])]},
        {"level": "Request", "verbs": ["create", "update", "patch"], "resources": [resources("", &["secrets"])]},
        {"level": "Metadata", "resources": [
            resources("", &["secrets", "configmaps", "serviceaccounts/token", "events", "nodes/status"]),
            resources("authentication.k8s.io", &["*"]),
            resources("events.k8s.io", &["*"]),
            resources("coordination.k8s.io", &["*"]),
        ]},
        {"level": "Metadata", "users": [Request::ADMINISTRATOR], "resources": [resources("apiextensions.k8s.io", &["*"])]},
        {"level": "RequestResponse"},
    ]);
    // Older servers log the answer to a watch only when the watch ends, so its arrival has to be logged too.
    for rule in kubematrix_model::json::items_mut(&mut rules, "").filter(|rule| rule["verbs"] != json!(["watch"])) {
        rule["omitStages"] = json!(["RequestReceived"]);
    }
    json!({"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": rules}).to_string()
}

/// For a bare server, whose log is only read to learn whether the cluster can be used again.
pub fn policy_for_reset() -> String {
    let groups = ["", "admissionregistration.k8s.io", "flowcontrol.apiserver.k8s.io", "networking.k8s.io"];
    let resources = groups.map(|group| json!({"group": group, "resources": crate::STICKY}));
    let rules = json!([
        {"level": "None", "users": ["system:apiserver"]},
        {"level": "Metadata", "verbs": ["create", "update", "patch"], "resources": resources, "omitStages": ["RequestReceived"]},
    ]);
    json!({"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": rules}).to_string()
}

/// A cluster's audit log, read as it grows.
#[derive(Default)]
pub struct AuditReader {
    /// The audit IDs of requests that have begun and not ended. A watch is logged at both.
    open: HashSet<String>,
    unread: String,
    bytes: usize,
    marks: HashSet<String>,
}

/// Whether a piece of the log shows a write to a resource that the server may go on obeying after its removal.
pub fn shows_sticky_write(text: &str) -> bool {
    let resource =
        kubematrix_model::prose::pattern!(&format!(r#""objectRef":\{{"resource":"({})""#, crate::STICKY.join("|")));
    let is_write = |line: &str| {
        let entry: Value = serde_json::from_str(line).unwrap_or_default();
        let request = request(entry);
        request.is_write() && request.code < 400 && !request.is_dry_run() && !request.is_from_kubernetes()
    };
    resource.is_match(text) && text.lines().any(|line| resource.is_match(line) && is_write(line))
}

/// A path to request, which shows up in the log after every request that was answered before it.
pub fn new_mark() -> String {
    static MADE: AtomicU64 = AtomicU64::new(0);
    format!("{MARKS}/{}", MADE.fetch_add(1, Ordering::Relaxed))
}

impl AuditReader {
    /// Whether the log grew past [`MOST_BYTES`], so that later requests were not read.
    pub fn is_cut_short(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    pub fn has_passed(&self, mark: &str) -> bool {
        self.marks.contains(mark) || self.is_cut_short()
    }

    /// The events in the next piece of the log, with the server's times.
    pub fn read(&mut self, text: &str) -> Vec<(Timestamp, Event)> {
        self.bytes += text.len();
        if self.is_cut_short() {
            return Vec::new();
        }
        self.unread += text;
        let whole: String = self.unread.drain(..self.unread.rfind('\n').map_or(0, |end| end + 1)).collect();
        let mut events = Vec::new();
        for entry in whole.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
            let (id, at) =
                (entry.text("/auditID").to_owned(), entry.text("/stageTimestamp").parse().unwrap_or_default());
            if entry.text("/requestURI").starts_with(MARKS) {
                self.marks.insert(entry.text("/requestURI").to_owned());
            } else if entry["stage"] == "ResponseComplete" && self.open.remove(&id) {
                events.push((at, Event::WatchClosed { id }));
            } else {
                self.open.extend((entry["stage"] == "ResponseStarted").then_some(id));
                events.push((at, Event::Request(request(entry).into())));
            }
        }
        events
    }
}

fn request(mut event: Value) -> Request {
    let (mut sent, mut answer) = (event["requestObject"].take(), event["responseObject"].take());
    for object in [&mut sent, &mut answer] {
        object.get_mut("metadata").and_then(Value::as_object_mut).and_then(|it| it.remove("managedFields"));
    }
    let text = |pointer: &str| event.text(pointer).to_owned();
    // A watch that has only arrived counts as granted. If it is refused, a later entry with its ID says so.
    let code = event["responseStatus"]["code"].as_u64().unwrap_or(200) as u16;
    let status = if answer["kind"] == "Status" { &answer } else { &event["responseStatus"] };
    let api_version = match event.text("/objectRef/apiGroup") {
        "" => text("/objectRef/apiVersion"),
        group => format!("{group}/{}", event.text("/objectRef/apiVersion")),
    };
    // An object that is made with `generateName` has no name until it is answered.
    let names = [event.text("/objectRef/name"), answer.name(), sent.name(), sent.text("/metadata/generateName")];
    let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default().to_owned();
    Request {
        id: if event["verb"] == "watch" { text("/auditID") } else { String::new() },
        user: text("/user/username"),
        pod_uid: text("/user/extra/authentication.kubernetes.io~1pod-uid/0"),
        source: event.items("/sourceIPs").first().map_or("", |address| address.text("")).to_owned(),
        agent: text("/userAgent"),
        verb: text("/verb"),
        uri: text("/requestURI"),
        resource: text("/objectRef/resource"),
        subresource: text("/objectRef/subresource"),
        namespace: if event.text("/objectRef/resource") == "namespaces" {
            String::new()
        } else {
            text("/objectRef/namespace")
        },
        name,
        reason: status.text("/reason").to_owned(),
        refusal: if code >= 400 { Refusal::of(code, status) } else { Refusal::default() },
        annotations: event
            .entries("/annotations")
            .filter(|(key, value)| {
                key.starts_with("k8s.io/") || key.starts_with("patch.webhook.") || *value == "forbid"
            })
            .map(|(key, value)| (key.clone(), value.text("").to_owned()))
            .collect(),
        api_version,
        code,
        sent,
        answer,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_arrive_in_pieces_and_a_watch_counts_once() {
        let entry = |id: &str, stage: &str, uri: &str| {
            format!("{}\n", json!({"auditID": id, "stage": stage, "verb": "watch", "requestURI": uri}))
        };
        let mark = new_mark();
        let log = [
            entry("a", "ResponseStarted", "/api/v1/pods"),
            entry("a", "ResponseComplete", "/api/v1/pods"),
            entry("b", "ResponseComplete", &mark),
        ]
        .concat();
        let (mut reader, (first, second)) = (AuditReader::default(), log.split_at(log.len() - 9));
        let events = reader.read(first);
        assert!(matches!(&events[..], [(_, Event::Request(watch)), (_, Event::WatchClosed { id })] if watch.id == *id));
        assert!(!reader.has_passed(&mark));
        assert!(reader.read(second).is_empty() && reader.has_passed(&mark));
    }
}

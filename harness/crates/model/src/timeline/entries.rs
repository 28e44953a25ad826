//! A [`Timeline`], and the JSON Lines in which it is kept as evidence.

use serde::{Deserialize, Serialize};

use super::{Event, Request, Seconds};
use crate::{Capabilities, Column};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub at: Seconds,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Timeline {
    pub column: Column,
    pub capabilities: Capabilities,
    /// In the order in which they were recorded. Requests are read from the audit log a moment late, so only their
    /// times tell their place among the other events.
    #[serde(skip)]
    pub entries: Vec<Entry>,
}

impl Timeline {
    pub fn end(&self) -> Seconds {
        self.entries.iter().map(|entry| entry.at).fold(0.0, f64::max)
    }

    /// As JSON Lines: the column and capabilities, then one entry a line. The objects that Kubernetes' own controllers
    /// and the node wrote are left out, unless a finding could need them.
    pub fn to_lines(&self) -> String {
        let is_bystander =
            |request: &Request| request.is_from_kubernetes() && request.code < 400 && request.mutations().is_empty();
        let requests = self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Request(request) => Some(request),
            _ => None,
        });
        let of_interest: std::collections::HashSet<String> =
            requests.filter(|request| request.is_write() && !is_bystander(request)).map(|it| it.key()).collect();
        let line = |entry: &Entry| match &entry.event {
            Event::Request(request) if is_bystander(request) && !of_interest.contains(&request.key()) => {
                serde_json::to_string(&Entry { at: entry.at, event: Event::Request(request.without_bodies().into()) })
            }
            _ => serde_json::to_string(entry),
        };
        let lines = [serde_json::to_string(self)].into_iter().chain(self.entries.iter().map(line));
        lines.map(|line| line.expect("events have only string keys") + "\n").collect()
    }

    pub fn from_lines(text: &str) -> serde_json::Result<Self> {
        let (header, entries) = text.split_once('\n').unwrap_or_default();
        let entries = entries.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        Ok(Self { entries, ..serde_json::from_str(header)? })
    }
}

//! Where everything about one cluster is written down. The [`Recorder`] holds the timeline, the evidence files, and the
//! secrets to keep out of both.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use jiff::Timestamp;
use kubematrix_model::{
    Capabilities, Column,
    redact::Secrets,
    timeline::{Activity, Entry, Event, Seconds, Timeline},
};
use serde_json::Value;

const LOOK_INTERVAL: Duration = Duration::from_millis(100);

pub struct Recorder {
    /// By the host's clock, which is also that of the audit log.
    began: Timestamp,
    timeline: Mutex<Timeline>,
    /// By file name.
    files: Mutex<BTreeMap<String, String>>,
    secrets: Mutex<Secrets>,
    /// How long the last look at the timeline took.
    look_cost: Mutex<Duration>,
    /// It is told of each step that a user would want to follow.
    pub listener: Option<Box<dyn Fn(String) + Send + Sync>>,
}

/// A panic elsewhere ends the run anyway, so a poisoned lock is as good as any.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Recorder {
    pub fn new(column: Column, capabilities: Capabilities) -> Self {
        Self {
            began: Timestamp::now(),
            timeline: Timeline { column, capabilities, entries: Vec::new() }.into(),
            files: Mutex::default(),
            secrets: Mutex::default(),
            look_cost: Mutex::default(),
            listener: None,
        }
    }

    pub(super) fn now(&self) -> Seconds {
        self.time_of(Timestamp::now())
    }

    pub(super) fn time_of(&self, timestamp: Timestamp) -> Seconds {
        timestamp.duration_since(self.began).as_micros() as f64 / 1e6
    }

    pub(super) fn record(&self, event: Event) {
        self.record_at(self.now(), event);
    }

    pub(super) fn record_at(&self, at: Seconds, event: Event) {
        if let Some(what) = self.listener.as_ref().and_then(|_| crate::narration::of(&event)) {
            self.tell(what);
        }
        lock(&self.timeline).entries.push(Entry { at, event });
    }

    pub(super) fn tell(&self, what: String) {
        self.listener.iter().for_each(|listener| listener(what.clone()));
    }

    /// Answers a question about what has happened so far.
    pub(super) fn look<T>(&self, question: impl FnOnce(&Activity<'_>) -> T) -> T {
        let started = Instant::now();
        let answer = question(&Activity::of(&lock(&self.timeline).entries, self.now()));
        *lock(&self.look_cost) = started.elapsed();
        answer
    }

    /// Waits between two looks: longer for a long timeline, so that looking never keeps a core busy.
    pub(super) async fn pause(&self) {
        let cost = *lock(&self.look_cost);
        tokio::time::sleep(LOOK_INTERVAL.max(10 * cost)).await;
    }

    /// Returns once the answer to a question is yes.
    pub(super) async fn until(&self, question: impl Fn(&Activity<'_>) -> bool) {
        while !self.look(&question) {
            self.pause().await;
        }
    }

    pub fn append(&self, file: &str, text: &str) {
        if !text.is_empty() {
            *lock(&self.files).entry(file.to_owned()).or_default() += text;
        }
    }

    /// Takes note of whatever is secret in an object.
    pub(super) fn learn_from(&self, object: &Value) {
        lock(&self.secrets).learn_object(object);
    }

    /// As [`Recorder::learn_from`], for a Secret that does not state its kind, or a patch to one.
    pub(super) fn learn_secret(&self, secret: &Value) {
        lock(&self.secrets).learn_secret(secret);
    }

    pub fn timeline(&self) -> Timeline {
        lock(&self.timeline).clone()
    }

    /// The timeline, the evidence files, and the secrets to keep out of them.
    pub fn finish(self) -> (Timeline, BTreeMap<String, String>, Secrets) {
        let timeline = self.timeline.into_inner().unwrap_or_else(PoisonError::into_inner);
        (timeline, std::mem::take(&mut lock(&self.files)), std::mem::take(&mut lock(&self.secrets)))
    }
}

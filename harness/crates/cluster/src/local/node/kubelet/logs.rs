//! `/containerLogs`, which serves `kubectl logs`.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures::{
    StreamExt,
    stream::{self, BoxStream},
};
use http::{StatusCode, Uri};
use jiff::Timestamp;

use crate::local::node::log::{ContainerLog, Logs};

pub fn answer(uri: &Uri, logs: &Logs) -> (StatusCode, BoxStream<'static, Vec<u8>>) {
    let options = LogOptions::of(uri.query().unwrap_or_default());
    let container = uri.path().strip_prefix("/containerLogs/");
    let log = logs.all().iter().rev().filter(|log| Some(&*log.path) == container).nth(options.previous.into()).cloned();
    let Some(log) = log else {
        let why = match container {
            Some(_) if options.previous => "this container has had no previous run",
            Some(_) => "this container has not run",
            None => "this container does not run, or cannot be reached in this way,",
        };
        let message = format!("{why} on kubematrix's stand-in node");
        return (StatusCode::BAD_REQUEST, stream::iter([message.into_bytes()]).boxed());
    };
    let reader = LogReader { log, options, offset: 0, has_ended: false };
    (StatusCode::OK, stream::unfold(reader, |mut reader| async { Some((reader.next().await?, reader)) }).boxed())
}

/// The flags of `kubectl logs`.
struct LogOptions {
    previous: bool,
    follow: bool,
    timestamps: bool,
    since: Option<Timestamp>,
    tail_lines: Option<usize>,
    limit_bytes: usize,
}

impl LogOptions {
    fn of(query: &str) -> Self {
        let given: HashMap<_, _> = url::form_urlencoded::parse(query.as_bytes()).collect();
        let is_set = |option: &str| given.get(option).is_some_and(|value| value == "true");
        let number = |option: &str| given.get(option).and_then(|value| value.parse::<usize>().ok());
        let ago =
            number("sinceSeconds").and_then(|it| Timestamp::now().checked_sub(Duration::from_secs(it as u64)).ok());
        Self {
            previous: is_set("previous"),
            follow: is_set("follow"),
            timestamps: is_set("timestamps"),
            since: ago.or(given.get("sinceTime").and_then(|time| time.parse().ok())),
            tail_lines: number("tailLines"),
            limit_bytes: number("limitBytes").unwrap_or(usize::MAX),
        }
    }
}

struct LogReader {
    log: Arc<ContainerLog>,
    /// Its tail and its limit are used up as it reads.
    options: LogOptions,
    offset: usize,
    has_ended: bool,
}

impl LogReader {
    /// The next piece that is not empty.
    async fn next(&mut self) -> Option<Vec<u8>> {
        while !self.has_ended {
            // Asked before the read, so that no last line is missed.
            let is_last = self.log.has_ended() || !self.options.follow;
            let mut shown = self.new_lines();
            shown.truncate(self.options.limit_bytes);
            self.options.limit_bytes -= shown.len();
            self.has_ended = is_last || self.options.limit_bytes == 0;
            if !shown.is_empty() {
                return Some(shown);
            }
            if !self.has_ended {
                kubematrix_api::pause(100).await;
            }
        }
        None
    }

    fn new_lines(&mut self) -> Vec<u8> {
        let mut bytes = self.log.kept.read_from(&mut self.offset);
        if let Some(lines) = self.options.tail_lines.take() {
            let wanted: usize = bytes.split_inclusive(|&byte| byte == b'\n').rev().take(lines).map(<[u8]>::len).sum();
            bytes.drain(..bytes.len() - wanted);
        }
        let mut start = self.offset.saturating_sub(bytes.len());
        let mut shown = Vec::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let time = self.log.time_of(start);
            start += line.len();
            if self.options.since.is_none_or(|since| time >= since) {
                if self.options.timestamps {
                    shown.extend(format!("{time:.9} ").into_bytes());
                }
                shown.extend(line);
            }
        }
        shown
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[tokio::test]
    async fn a_log_is_followed_to_its_end_and_cut_as_asked() {
        let pod = from_value(json!({"metadata": {"namespace": "n", "name": "p"}, "spec": {}})).unwrap();
        let (log, writer) = ContainerLog::new(&pod, "c", 0);
        writer.copy_from(&b"one\ntwo\nthree\n"[..]);
        drop(writer);
        let logs = Logs::default();
        logs.all().push(Arc::new(log));
        for (query, status, text) in [
            ("follow=true", 200, "one\ntwo\nthree\n"),
            ("tailLines=2&limitBytes=6", 200, "two\nth"),
            ("previous=true", 400, "this container has had no previous run on kubematrix's stand-in node"),
        ] {
            let (code, chunks) = answer(&format!("/containerLogs/n/p/c?{query}").parse().unwrap(), &logs);
            assert_eq!((code.as_u16(), &*String::from_utf8(chunks.concat().await).unwrap()), (status, text));
        }
    }
}

//! Reading all that a process prints. The lines that could matter go into the timeline, and the start and the end of
//! the log are kept for the evidence.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use futures::StreamExt;
use kubematrix_host::process::capture::Capture;
use kubematrix_model::{
    json::Fields,
    messages::{crash, log_line},
    prose::clip,
    timeline::{Event, Limitation, Process},
};
use serde_json::Value;

use crate::{process_log::ProcessLog, recorder::lock, running_row::RunningRow, supervisor::Supervisor};

/// For one cell. Lines that the row forbids have as many again to themselves.
const MOST_LINES: usize = 10_000;
const LONGEST_LINE: usize = 16 << 10;

impl Supervisor<'_> {
    /// Returns when the process has ended.
    pub async fn follow_log(&self, row: Arc<RunningRow>, pod: Value, process: Process) {
        let run = if process.restart > 0 { format!(", restart {}", process.restart) } else { String::new() };
        let log = Arc::new(ProcessLog {
            title: format!("{}/{}{run}", pod.name(), process.container),
            process: process.clone(),
            role: row.role,
            operator: row.run.operator.clone(),
            kept: Capture::for_log(),
            has_ended: AtomicBool::new(false),
        });
        lock(&self.logs).push(log.clone());
        let mut opened = self.cluster.follow_log(&pod, &process.container, process.restart).await;
        // A kubelet reports a container a moment before it can serve its log.
        for _ in 0..4 {
            if opened.is_err() {
                kubematrix_api::pause(250).await;
                opened = self.cluster.follow_log(&pod, &process.container, process.restart).await;
            }
        }
        if let Ok(mut chunks) = opened {
            let mut unread = Vec::new();
            while let Some(chunk) = chunks.next().await {
                log.kept.push(&chunk);
                unread.extend(chunk);
                let whole = unread.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
                let whole = if unread.len() > 64 * LONGEST_LINE { unread.len() } else { whole };
                self.read_lines(&row, &process, &unread[..whole]);
                unread.drain(..whole);
            }
            self.read_lines(&row, &process, &unread);
            self.record_tail(&log);
        } else {
            self.recorder.record(Event::Limitation(Limitation::LogLost(process)));
        }
        log.has_ended.store(true, Ordering::SeqCst);
    }

    fn read_lines(&self, row: &RunningRow, process: &Process, bytes: &[u8]) {
        for line in console::strip_ansi_codes(&String::from_utf8_lossy(bytes)).lines() {
            let is_forbidden = row.policy.forbidden_lines.iter().any(|forbidden| forbidden.is_match(line));
            if !is_forbidden && !log_line::may_matter(line) {
                continue;
            }
            let missing_api = log_line::missing_api(line);
            let is_notable = is_forbidden
                || log_line::is_network_error(line)
                || log_line::unknown_field_warning(line).is_some()
                || log_line::error(line).is_some();
            if missing_api.is_none() && (!is_notable || row.policy.allows_line(line)) {
                continue;
            }
            missing_api.into_iter().for_each(|api| self.requests.doubt(api.api_version));
            let count = if is_forbidden { &self.line_counts.forbidden } else { &self.line_counts.notable };
            let text = if is_forbidden { line.to_owned() } else { clip(line, LONGEST_LINE) };
            match count.fetch_add(1, Ordering::Relaxed) {
                ..MOST_LINES => self.recorder.record(Event::LogLine { process: process.clone(), text }),
                MOST_LINES => self.recorder.record(Event::Limitation(Limitation::TooManyLogLines)),
                _ => {}
            }
        }
    }

    pub fn record_tail(&self, log: &ProcessLog) {
        let text = crash::tail(&console::strip_ansi_codes(&log.kept.text()));
        self.recorder.record(Event::LogTail { process: log.process.clone(), text });
    }
}

//! A child's output in bounded memory. A [`Capture`] keeps the start and the end of it.

use std::{
    collections::VecDeque,
    process::Stdio,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncReadExt},
    net::unix::pipe,
    task::JoinHandle,
};

pub const LOG_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub struct Capture(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    half: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    skipped: usize,
    readers: Vec<JoinHandle<()>>,
}

impl Capture {
    pub fn new(most: usize) -> Self {
        Self(Arc::new(Mutex::new(Kept { half: most / 2, ..Kept::default() })))
    }

    pub fn for_log() -> Self {
        Self::new(LOG_BYTES)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, bytes: &[u8]) {
        let mut kept = self.kept();
        let (head, tail) = bytes.split_at(bytes.len().min(kept.half - kept.head.len()));
        kept.head.extend_from_slice(head);
        kept.tail.extend(tail);
        let excess = kept.tail.len().saturating_sub(kept.half);
        kept.tail.drain(..excess);
        kept.skipped += excess;
    }

    /// Reads `reader` to its end, in the background.
    fn follow(&self, mut reader: impl AsyncRead + Send + Unpin + 'static) {
        let capture = self.clone();
        let reader = tokio::spawn(async move {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(read @ 1..) = reader.read(&mut buffer).await {
                capture.push(&buffer[..read]);
            }
        });
        self.kept().readers.push(reader);
    }

    /// Somewhere for a child to write.
    pub fn pipe(&self) -> std::io::Result<Stdio> {
        let (sender, receiver) = pipe::pipe()?;
        self.follow(receiver);
        Ok(sender.into_blocking_fd()?.into())
    }

    /// Whether nothing has been left out.
    pub fn is_whole(&self) -> bool {
        self.kept().skipped == 0
    }

    /// What has been written so far.
    pub fn text(&self) -> String {
        let kept = self.kept();
        let mut bytes = kept.head.clone();
        if kept.skipped > 0 {
            bytes.extend(format!("\n[{} bytes left out]\n", kept.skipped).bytes());
        }
        bytes.extend(&kept.tail);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// What is still kept of the bytes after the first `offset`, which is moved to the end.
    pub fn read_from(&self, offset: &mut usize) -> Vec<u8> {
        let kept = self.kept();
        let tail_start = kept.head.len() + kept.skipped;
        let mut bytes = kept.head.get(*offset..).unwrap_or_default().to_vec();
        bytes.extend(kept.tail.range(offset.saturating_sub(tail_start)..));
        *offset = tail_start + kept.tail.len();
        bytes
    }

    /// Removes and returns the whole lines that have come.
    pub fn take(&self) -> String {
        let mut kept = self.kept();
        let (mut bytes, tail) = (std::mem::take(&mut kept.head), std::mem::take(&mut kept.tail));
        bytes.extend(tail);
        // An unfinished line is kept for the next call. What does not fit in the head goes in the tail.
        let rest = bytes.split_off(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        let (head, tail) = rest.split_at(rest.len().min(kept.half));
        (kept.head, kept.tail, kept.skipped) = (head.to_vec(), tail.iter().copied().collect(), 0);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Forgets what has been written so far.
    pub fn clear(&self) {
        let mut kept = self.kept();
        (kept.head, kept.tail, kept.skipped) = Default::default();
    }

    /// All that was written, once the writers have ended.
    pub async fn finish(&self) -> String {
        let readers = std::mem::take(&mut self.kept().readers);
        for mut reader in readers {
            // A process that escaped may hold the pipe open for ever.
            if tokio::time::timeout(Duration::from_secs(5), &mut reader).await.is_err() {
                reader.abort();
            }
        }
        self.text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_its_start_and_its_end() {
        let capture = Capture::new(8);
        capture.push(b"first");
        assert_eq!(capture.text(), "first");
        capture.push(b"----------last");
        assert_eq!(capture.text(), "firs\n[11 bytes left out]\nlast");
    }
}

//! Waiting for something that sends no event.

use std::time::Duration;

use anyhow::Result;

/// Calls `check` until it returns a value or `limit` has passed. For things that cannot be watched.
pub async fn poll<T, F>(limit: Duration, mut check: impl FnMut() -> F) -> Result<Option<T>>
where
    F: Future<Output = Result<Option<T>>>,
{
    let started = tokio::time::Instant::now();
    loop {
        let late = started.elapsed() > limit;
        match check().await? {
            None if !late => {}
            answer => return Ok(answer),
        }
        tokio::time::sleep((started.elapsed() / 8).clamp(Duration::from_millis(4), Duration::from_millis(250))).await;
    }
}

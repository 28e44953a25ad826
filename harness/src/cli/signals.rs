//! The one owner of cancellation. When [`Signals`] fire, the command's future is dropped, and with it all that it started.

use anyhow::Result;
use tokio::signal::unix::{Signal, SignalKind, signal};

use crate::cli::exit::Exit;

const TIME_TO_NOTICE: std::time::Duration = std::time::Duration::from_secs(1);

pub struct Signals {
    interrupt: Signal,
    terminate: Signal,
    /// While an interactive child has the terminal, Ctrl-C is meant for it.
    pub pass_interrupts: bool,
}

impl Signals {
    pub fn listen() -> Result<Self> {
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            pass_interrupts: false,
        })
    }

    /// As [`Signals::race`], for work that reads files and so may not get to notice a signal. The process then ends
    /// without it, and the scratch directory's watcher cleans up.
    pub async fn race_loading<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Exit> {
        let mut watchdog = tokio::task::JoinSet::new();
        if let Ok(mut own) = Self::listen() {
            watchdog.spawn(async move {
                if let Err(Exit(code)) = own.race(std::future::pending::<()>()).await {
                    tokio::time::sleep(TIME_TO_NOTICE).await;
                    std::process::exit(code.into());
                }
            });
        }
        self.race(work).await
    }

    /// The work's result, or how to exit if it was interrupted.
    pub async fn race<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Exit> {
        tokio::select! {
            biased;
            _ = self.interrupt.recv(), if !self.pass_interrupts => Err(Exit::signal(SignalKind::interrupt().as_raw_value())),
            _ = self.terminate.recv() => Err(Exit::signal(SignalKind::terminate().as_raw_value())),
            result = work => Ok(result),
        }
    }
}

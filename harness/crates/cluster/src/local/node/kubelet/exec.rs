//! `kubectl exec`, in the protocol `v4.channel.k8s.io`. The command gets pipes, even if it asks for a terminal.

use std::{collections::HashMap, os::fd::OwnedFd, process::Stdio};

use anyhow::{Context, Result};
use kubematrix_host::process::Child;
use serde_json::json;
use tokio::{
    io::{self, AsyncWriteExt, DuplexStream},
    net::unix::pipe,
    sync::mpsc,
    task::JoinSet,
};

use super::spdy::Channel;
use crate::sandbox::{self, exec::ExecTarget};

pub struct Options {
    words: Vec<String>,
    /// The caller opens one for errors, and one for each of `input`, `output`, `error` and `tty` that it asks for.
    channels: usize,
}

impl Options {
    pub fn of(query: &str) -> Self {
        let given = Vec::from_iter(url::form_urlencoded::parse(query.as_bytes()));
        let words = given.iter().filter(|(name, _)| name == "command").map(|(_, word)| word.to_string()).collect();
        let has = |option: &str| given.iter().any(|(name, value)| name == option && value == "1");
        let channels = [true, has("input"), has("output"), has("error") && !has("tty"), has("tty")];
        Self { words, channels: channels.into_iter().filter(|is_open| *is_open).count() }
    }
}

/// A pipe for the command to write to, which is copied to the channel.
fn output(mut channel: DuplexStream, copies: &mut JoinSet<io::Result<u64>>) -> io::Result<OwnedFd> {
    let (sender, mut receiver) = pipe::pipe()?;
    copies.spawn(async move { io::copy(&mut receiver, &mut channel).await });
    sender.into_blocking_fd()
}

/// Returns the command's exit code.
pub async fn serve(
    mut opened: mpsc::UnboundedReceiver<Channel>,
    target: &ExecTarget,
    options: &Options,
) -> Result<i32> {
    let mut channels = HashMap::new();
    for _ in 0..options.channels {
        let channel = opened.recv().await.context("the caller has gone")?;
        channels.insert(channel.header("streamtype").to_owned(), channel.data);
    }
    let (mut outputs, mut input) = (JoinSet::new(), JoinSet::new());
    let mut child = {
        let mut command = target.command(&options.words);
        if let Some(mut channel) = channels.remove("stdin") {
            let (mut sender, receiver) = pipe::pipe()?;
            input.spawn(async move { io::copy(&mut channel, &mut sender).await });
            command.stdin(receiver.into_blocking_fd()?);
        }
        let stdout = channels.remove("stdout").map(|channel| output(channel, &mut outputs)).transpose()?;
        let stderr = match channels.remove("stderr") {
            Some(channel) => Some(output(channel, &mut outputs)?),
            None => stdout.as_ref().map(OwnedFd::try_clone).transpose()?,
        };
        Child::spawn(
            command
                .stdout(stdout.map_or_else(Stdio::null, Stdio::from))
                .stderr(stderr.map_or_else(Stdio::null, Stdio::from)),
        )?
    };
    let code = sandbox::exit_code(child.wait().await?);
    outputs.join_all().await;
    let status = match code {
        0 => json!({"status": "Success"}),
        _ => {
            json!({"status": "Failure", "reason": "NonZeroExitCode", "details": {"causes": [{"reason": "ExitCode", "message": code.to_string()}]}})
        }
    };
    channels
        .get_mut("error")
        .context("the caller has no channel for errors")?
        .write_all(status.to_string().as_bytes())
        .await?;
    Ok(code)
}

//! HTTP downloads. The [`Downloader`] retries temporary errors, checks checksums, and says which kind of [`Failure`] it
//! met.

use std::{path::Path, sync::OnceLock, time::Duration};

use anyhow::{Context, anyhow};
use kubematrix_model::prose::without_login;
use reqwest::{Client, Response, StatusCode};
use sha2::{Digest, Sha256};
use tokio::io::AsyncWriteExt;

use crate::cache::{DownloadProgress, Listener};

const TRIES: u32 = 3;
pub const CONNECT_LIMIT: Duration = Duration::from_secs(10);
pub const STALL_LIMIT: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub enum Failure {
    /// The source answered that it has no such thing.
    Absent(String),
    Unreachable(String),
    Broken(anyhow::Error),
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(error)
    }
}

pub struct Downloader {
    /// Made on first use: loading the system's certificates would slow every warm run.
    client: OnceLock<reqwest::Result<Client>>,
    listener: Listener,
}

impl Downloader {
    pub fn new(listener: Listener) -> Self {
        Self { client: OnceLock::new(), listener }
    }

    async fn get(&self, url: &str) -> Result<Response, Failure> {
        let client = self.client.get_or_init(|| {
            let builder = Client::builder().user_agent(concat!("kubematrix/", env!("CARGO_PKG_VERSION")));
            builder.connect_timeout(CONNECT_LIMIT).read_timeout(STALL_LIMIT).build()
        });
        let client = client.as_ref().map_err(|error| anyhow!("cannot set up HTTPS: {error:?}"))?;
        let response = match client.get(url).send().await {
            Ok(response) => response,
            Err(error) if error.is_connect() => {
                return Err(Failure::Unreachable(anyhow!(error).root_cause().to_string()));
            }
            Err(error) => return Err(anyhow!(error).into()),
        };
        let answer = format!("{} answered {}", without_login(url), response.status());
        match response.status() {
            status if status.is_success() => Ok(response),
            StatusCode::NOT_FOUND | StatusCode::GONE => Err(Failure::Absent(answer)),
            // A proxy that blocks the host answers with one of these.
            StatusCode::FORBIDDEN | StatusCode::PROXY_AUTHENTICATION_REQUIRED => Err(Failure::Unreachable(answer)),
            _ => Err(anyhow!(answer).into()),
        }
    }

    pub async fn text(&self, url: &str) -> Result<String, Failure> {
        retry(|| async { Ok(self.get(url).await?.text().await.context("the download was cut short")?) }).await
    }

    /// Saves at most `most` bytes to `path`. `name` is what progress calls it.
    pub async fn save(
        &self,
        url: &str,
        sha256: Option<&str>,
        path: &Path,
        name: &str,
        most: u64,
    ) -> Result<(), Failure> {
        let saved = retry(|| self.save_once(url, sha256, path, name, most)).await;
        (self.listener)(DownloadProgress::Downloaded { name: without_login(name) });
        saved
    }

    async fn save_once(
        &self,
        url: &str,
        sha256: Option<&str>,
        path: &Path,
        name: &str,
        most: u64,
    ) -> Result<(), Failure> {
        let mut response = self.get(url).await?;
        let (url, name) = (without_login(url), without_login(name));
        let unwritable = || format!("cannot write to {}", path.display());
        let mut file = tokio::fs::File::create(path).await.with_context(unwritable)?;
        let (mut hasher, mut done, total) = (Sha256::new(), 0, response.content_length());
        while let Some(chunk) = response.chunk().await.with_context(|| format!("{url} stalled or was cut short"))? {
            done += chunk.len() as u64;
            if done.max(total.unwrap_or(0)) > most {
                return Err(Failure::Absent(format!("{url} is larger than the limit of {} MiB", most >> 20)));
            }
            hasher.update(&chunk);
            file.write_all(&chunk).await.with_context(unwritable)?;
            (self.listener)(DownloadProgress::Download { name: name.clone(), done, total });
        }
        file.flush().await.with_context(unwritable)?;
        let found = hex::encode(hasher.finalize());
        match sha256 {
            Some(wanted) if !wanted.eq_ignore_ascii_case(&found) => {
                Err(anyhow!("{url} has the sha256 checksum {found}, not {wanted}").into())
            }
            _ => Ok(()),
        }
    }
}

async fn retry<T, F: Future<Output = Result<T, Failure>>>(attempt: impl Fn() -> F) -> Result<T, Failure> {
    for tried in 1..TRIES {
        match attempt().await {
            Err(Failure::Broken(_)) => tokio::time::sleep(Duration::from_millis(200) * tried).await,
            settled => return settled,
        }
    }
    attempt().await
}

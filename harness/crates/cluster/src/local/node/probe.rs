//! A container's probes. HTTPS and gRPC probes only check that the port answers, and `exec` probes are taken to pass.

use std::time::Duration;

use kubematrix_api::pause;
use kubematrix_model::json::Fields;
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    sync::watch,
    time::sleep,
};

use crate::local::node::routes::PodEntrance;

/// A probe's own limit is often a second, which is for a machine that is not also running several control planes.
const SHORTEST_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Default)]
pub struct ProbeState {
    pub started: bool,
    pub ready: bool,
}

struct Probe<'a> {
    entrance: &'a PodEntrance,
    container: &'a Value,
    spec: &'a Value,
}

impl Probe<'_> {
    fn seconds(&self, key: &str) -> Duration {
        Duration::from_secs(self.spec[key].as_u64().unwrap_or(0))
    }

    async fn passes(&self) -> bool {
        let Some(handler) = ["httpGet", "tcpSocket", "grpc"].iter().find_map(|key| self.spec.get(key)) else {
            return true;
        };
        let named = self.container.items("/ports").iter().find(|port| port["name"] == handler["port"]);
        let port = named.map_or(&handler["port"], |port| &port["containerPort"]).as_u64().unwrap_or(0);
        let ask = async {
            let mut stream = self.entrance.open(port as u16).await?;
            if handler["scheme"] != "HTTP" {
                return Ok(true);
            }
            let header = |it: &Value| format!("{}: {}\r\n", it.text("/name"), it.text("/value"));
            let mut headers: String = handler.items("/httpHeaders").iter().map(header).collect();
            if !headers.to_lowercase().lines().any(|line| line.starts_with("host:")) {
                headers += &format!("Host: 127.0.0.1:{port}\r\n");
            }
            let path = handler.text("/path").trim_start_matches('/');
            stream.write_all(format!("GET /{path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").as_bytes()).await?;
            let (mut reader, mut line) = (BufReader::new(stream), String::new());
            reader.read_line(&mut line).await?;
            // Hanging up in mid-answer would put an error in the operator's log.
            tokio::spawn(tokio::time::timeout(SHORTEST_LIMIT, async move {
                tokio::io::copy(&mut reader, &mut tokio::io::sink()).await
            }));
            std::io::Result::Ok(line.split(' ').nth(1).is_some_and(|code| code.starts_with(['2', '3'])))
        };
        matches!(tokio::time::timeout(self.seconds("timeoutSeconds").max(SHORTEST_LIMIT), ask).await, Ok(Ok(true)))
    }

    async fn until_passing(&self) {
        while !self.passes().await {
            pause(100).await;
        }
    }

    async fn until_failing(&self) {
        let mut failures = 0;
        while failures < self.spec["failureThreshold"].as_u64().unwrap_or(3) {
            sleep(self.seconds("periodSeconds").max(Duration::from_secs(1))).await;
            failures = if self.passes().await { 0 } else { failures + 1 };
        }
    }
}

/// Reports readiness until the container is to be restarted, and returns why.
pub async fn follow(entrance: &PodEntrance, container: &Value, state: watch::Sender<ProbeState>) -> String {
    let [startup, readiness, liveness] = ["startupProbe", "readinessProbe", "livenessProbe"].map(|key| Probe {
        entrance,
        container,
        spec: &container[key],
    });
    startup.until_passing().await;
    state.send_modify(|state| state.started = true);
    let report = async {
        loop {
            readiness.until_passing().await;
            state.send_modify(|state| state.ready = true);
            readiness.until_failing().await;
            state.send_modify(|state| state.ready = false);
        }
    };
    let lose = async {
        sleep(liveness.seconds("initialDelaySeconds")).await;
        liveness.until_failing().await;
    };
    tokio::select! {
        never = report => never,
        () = lose => "its liveness probe failed".to_owned(),
    }
}

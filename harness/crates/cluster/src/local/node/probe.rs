//! A container's probes. HTTPS and gRPC probes only check that the port answers.

use std::time::Duration;

use anyhow::Result;
use http::{Request, header};
use http_body_util::{BodyExt, Empty};
use hyper::{body::Bytes, client::conn::http1};
use hyper_util::rt::TokioIo;
use k8s_openapi::{
    api::core::v1::{self, Container, HTTPGetAction},
    apimachinery::pkg::util::intstr::IntOrString,
};
use kubematrix_api::pause;
use kubematrix_host::{os::processes, process};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use crate::local::node::routes::{PodEntrance, Stream};

/// A probe's own limit is often a second, which is for a machine that is not also running several control planes.
const SHORTEST_LIMIT: Duration = Duration::from_secs(5);

const MOST_LEEWAY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default)]
pub struct ProbeState {
    pub started: bool,
    pub ready: bool,
}

/// The container that is probed.
pub struct Subject<'a> {
    pub entrance: &'a PodEntrance,
    pub container: &'a Container,
    /// Without it, `exec` probes are taken to pass.
    pub exec: Option<crate::sandbox::exec::ExecTarget>,
    pub process_group: Option<u32>,
}

struct Probe<'a> {
    subject: &'a Subject<'a>,
    /// With no handler, which always passes, if the container has no such probe.
    spec: v1::Probe,
}

fn seconds(count: Option<i32>) -> Duration {
    Duration::from_secs(count.and_then(|it| it.try_into().ok()).unwrap_or(0))
}

async fn answers_well(stream: Box<dyn Stream>, port: u16, action: &HTTPGetAction) -> Result<bool> {
    let path = action.path.as_deref().unwrap_or_default().trim_start_matches('/');
    let mut request = Request::get(format!("/{path}")).header(header::CONNECTION, "close");
    for given in action.http_headers.iter().flatten() {
        request = request.header(&given.name, &given.value);
    }
    let mut request = request.body(Empty::<Bytes>::new())?;
    request.headers_mut().entry(header::HOST).or_insert(format!("127.0.0.1:{port}").parse()?);
    let (mut sender, connection) =
        http1::Builder::new().title_case_headers(true).handshake(TokioIo::new(stream)).await?;
    // It ends with the answer, or when that is no longer waited for.
    tokio::spawn(connection);
    let (head, mut body) = sender.send_request(request).await?.into_parts();
    // Hanging up in mid-answer would put an error in the operator's log.
    tokio::spawn(timeout(SHORTEST_LIMIT, async move { while let Some(Ok(_)) = body.frame().await {} }));
    Ok(head.status.is_success() || head.status.is_redirection())
}

impl Probe<'_> {
    /// `None` for a probe that dials nothing.
    fn port(&self) -> Option<u16> {
        let v1::Probe { http_get, tcp_socket, grpc, .. } = &self.spec;
        let number = match http_get.as_ref().map(|it| &it.port).or(tcp_socket.as_ref().map(|it| &it.port)) {
            Some(IntOrString::Int(number)) => *number,
            Some(IntOrString::String(name)) => {
                let named = self.subject.container.ports.iter().flatten().find(|port| port.name.as_ref() == Some(name));
                named.map_or(0, |port| port.container_port)
            }
            None => grpc.as_ref()?.port,
        };
        Some(number as u16)
    }

    async fn passes(&self) -> bool {
        let limit = seconds(self.spec.timeout_seconds).max(SHORTEST_LIMIT);
        if let Some((action, target)) = self.spec.exec.as_ref().zip(self.subject.exec.as_ref()) {
            let mut command = target.command(action.command.as_deref().unwrap_or_default());
            return process::output(&mut command, limit).await.is_ok_and(|output| output.succeeded());
        }
        let Some(port) = self.port() else { return true };
        let ask = async {
            let stream = self.subject.entrance.open(port).await?;
            match self.spec.http_get.as_ref().filter(|it| it.scheme.as_deref() == Some("HTTP")) {
                Some(action) => answers_well(stream, port, action).await,
                None => Ok(true),
            }
        };
        matches!(timeout(limit, ask).await, Ok(Ok(true)))
    }

    /// It asks more often than a kubelet, so that a cell does not wait for the next period.
    async fn until_passing(&self) {
        while !self.passes().await {
            pause(if self.spec.exec.is_some() { 500 } else { 100 }).await;
        }
    }

    /// Whether it passes before a kubelet would give up on a start. Time in which the container computes, or waits for a core,
    /// is not counted, up to a limit, since the host may be busy.
    async fn passes_in_time(&self) -> bool {
        let tries = self.spec.failure_threshold.unwrap_or(3).unsigned_abs();
        let allowed =
            seconds(self.spec.initial_delay_seconds) + seconds(self.spec.period_seconds).saturating_mul(tries);
        let deadline = async {
            let (tick, mut left, mut leeway) = (Duration::from_millis(250), allowed, MOST_LEEWAY);
            while !left.is_zero() {
                sleep(tick).await;
                let is_busy = !leeway.is_zero() && processes::is_any_runnable(self.subject.process_group.as_slice());
                let account = if is_busy { &mut leeway } else { &mut left };
                *account = account.saturating_sub(tick);
            }
        };
        tokio::select! {
            biased;
            () = self.until_passing() => true,
            () = deadline => self.passes().await,
        }
    }

    async fn until_failing(&self) {
        let mut failures = 0;
        while failures < self.spec.failure_threshold.unwrap_or(3) {
            sleep(seconds(self.spec.period_seconds).max(Duration::from_secs(1))).await;
            failures = if self.passes().await { 0 } else { failures + 1 };
        }
    }
}

/// Reports readiness until the container is to be restarted, and returns why.
pub async fn follow(subject: &Subject<'_>, state: watch::Sender<ProbeState>) -> String {
    let container = subject.container;
    let [startup, readiness, liveness] =
        [&container.startup_probe, &container.readiness_probe, &container.liveness_probe]
            .map(|spec| Probe { subject, spec: spec.clone().unwrap_or_default() });
    if !startup.passes_in_time().await {
        return "its startup probe failed".to_owned();
    }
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
        sleep(seconds(liveness.spec.initial_delay_seconds)).await;
        liveness.until_failing().await;
    };
    tokio::select! {
        never = report => never,
        () = lose => "its liveness probe failed".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    #[tokio::test]
    async fn an_http_probe_sends_its_headers_and_passes_below_400() {
        let action = json!({"port": 80, "path": "/ready?a=b", "httpHeaders": [{"name": "Host", "value": "a.test"}]});
        let action = from_value(action).unwrap();
        for (code, passes) in [(200, true), (302, true), (404, false), (500, false)] {
            let (ours, mut container) = tokio::io::duplex(1024);
            let answer = async {
                let mut request = Vec::new();
                while !request.ends_with(b"\r\n\r\n") {
                    request.push(container.read_u8().await.unwrap());
                }
                container.write_all(format!("HTTP/1.0 {code} Any\r\n\r\nbody").as_bytes()).await.unwrap();
                String::from_utf8(request).unwrap()
            };
            let (outcome, request) = tokio::join!(answers_well(Box::new(ours), 80, &action), answer);
            assert_eq!(outcome.unwrap(), passes);
            assert_eq!(request, "GET /ready?a=b HTTP/1.1\r\nConnection: close\r\nHost: a.test\r\n\r\n");
        }
    }
}

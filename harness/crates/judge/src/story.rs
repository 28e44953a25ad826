//! Small timelines for the tests of rules. A [`Story`] is of one operator in the namespace `shop`, on 1.30.

use std::time::Duration;

use kubematrix_model::{
    Capabilities, Column, Criteria, ObjectRef, Origin, Refusal, Workload,
    record::{Finding, Severity},
};
pub use kubematrix_model::{
    Component, ContainerKind, Policy, Role, RunsAs,
    prose::Regex,
    record::{
        Kind, ScenarioStatus,
        Severity::{Fail, Warn},
        Status,
    },
    timeline::*,
    version::Minor,
};
use serde_json::Value;
pub use serde_json::json;

use crate::{Verdict, judge};

pub const FAILED_CALL: &str = r#"failed calling webhook "w.test": Post "https://hook.shop.svc/""#;

/// The kind and the severity of each finding that is more than a note.
pub fn grave(verdict: &Verdict) -> Vec<(Kind, Severity)> {
    verdict.findings.iter().filter(|it| it.severity != Severity::Note).map(|it| (it.kind, it.severity)).collect()
}

pub fn workload(kind: &str, name: &str) -> Workload {
    Workload { kind: kind.to_owned(), name: name.to_owned(), is_helm_hook: false }
}

pub fn object(api_version: &str, kind: &str) -> ObjectRef {
    ObjectRef { api_version: api_version.into(), kind: kind.into(), namespace: "shop".into(), name: "operator".into() }
}

pub fn refusal(message: &str) -> Refusal {
    Refusal { message: message.to_owned(), ..Refusal::default() }
}

fn origin() -> Origin {
    Origin { file: "a.yaml".to_owned(), line: 1 }
}

pub fn sent(api_version: &str, kind: &str, outcome: Outcome) -> Submission {
    Submission::new(&json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}}), &origin(), outcome)
}

/// An `expect` of the ConfigMap `result`, which does not exist.
pub fn unmet(change: impl FnOnce(&mut Awaited)) -> MissKind {
    let object = ObjectRef { name: "result".to_owned(), ..object("v1", "ConfigMap") };
    let mut awaited =
        Awaited { object, subject: "ConfigMap result".into(), resource: "configmaps".into(), ..Awaited::default() };
    change(&mut awaited);
    MissKind::Unmet { awaited, limit: Duration::from_secs(3), timed_out: true, nearest: Nearest::default() }
}

/// One of the operator's. A 403 is a denial by RBAC, and a 409 is a conflict.
pub fn request(verb: &str, resource: &str, code: u16) -> Request {
    let denial = ("authorization.k8s.io/decision".to_owned(), "forbid".to_owned());
    Request {
        user: "system:serviceaccount:shop:operator".to_owned(),
        verb: verb.to_owned(),
        api_version: "v1".to_owned(),
        resource: resource.to_owned(),
        namespace: "shop".to_owned(),
        name: if ["list", "watch"].contains(&verb) { "" } else { "operator" }.to_owned(),
        code,
        reason: if code == 409 { "Conflict" } else { "" }.to_owned(),
        refusal: if code < 400 { Refusal::default() } else { refusal(&format!("cannot {verb} {resource}")) },
        annotations: (code == 403).then_some(denial).into_iter().collect(),
        ..Request::default()
    }
}

pub trait RequestChanges {
    fn named(self, name: &str) -> Self;
    fn within(self, namespace: &str) -> Self;
    fn holding(self, body: Value) -> Self;
    fn by_user(self) -> Self;
}

impl RequestChanges for Request {
    fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    fn within(self, namespace: &str) -> Self {
        Self { namespace: namespace.to_owned(), ..self }
    }

    fn holding(self, body: Value) -> Self {
        Self { sent: body.clone(), answer: body, ..self }
    }

    fn by_user(self) -> Self {
        Self { user: Self::ADMINISTRATOR.to_owned(), agent: "kubematrix".to_owned(), ..self }
    }
}

/// Each event comes a tenth of a second after the one before, and is about the newest Pod.
#[derive(Clone)]
pub struct Story(pub Timeline);

impl Story {
    pub fn installed() -> Self {
        let column = Column { version: Minor(30).into(), platform: String::new() };
        let capabilities = Capabilities { runs_pods: false, has_audit_log: true, can_upgrade: true, can_reset: true };
        let install = Install { runs: true, ..Install::default() };
        Self(Timeline { column, capabilities, entries: Vec::new() }).then(Event::Installed(install.into()))
    }

    pub fn starting() -> Self {
        Self::installed().replica()
    }

    pub fn running() -> Self {
        Self::starting().up()
    }

    pub fn upgraded() -> Self {
        Self::installed().then(Event::UpgradeBegan).replica().up()
    }

    pub fn on_real_nodes(mut self) -> Self {
        self.0.capabilities.runs_pods = true;
        self
    }

    pub fn then(mut self, event: Event) -> Self {
        self.0.entries.push(Entry { at: self.0.end() + 0.1, event });
        self
    }

    pub fn wait(mut self, seconds: Seconds) -> Self {
        self.0.entries.push(Entry { at: self.0.end() + seconds, event: Event::ObservationEnded });
        self
    }

    fn events(&mut self) -> impl Iterator<Item = &mut Event> {
        self.0.entries.iter_mut().rev().map(|entry| &mut entry.event)
    }

    pub fn install(mut self, change: impl FnOnce(&mut Install)) -> Self {
        let Some(Event::Installed(install)) = self.events().last() else { unreachable!() };
        change(install);
        self
    }

    pub fn pod(mut self, change: impl FnOnce(&mut PodInfo)) -> Self {
        let Some(Event::PodCreated(pod)) = self.events().find(|it| matches!(it, Event::PodCreated(_))) else {
            unreachable!()
        };
        change(pod);
        self
    }

    pub fn replica(self) -> Self {
        let uid = self.0.entries.len().to_string();
        let pod = json!({
            "uid": uid, "namespace": "shop", "name": uid, "row": "", "role": "under-test", "within": 60, "observe": 2,
            "workload": workload("Deployment", "operator"), "service_account": "operator",
            "components": [{"container": "main", "kind": "main", "runs_as": "command", "empty_dirs": ["state"]}],
        });
        self.then(Event::PodCreated(serde_json::from_value(pod).unwrap())).then(Event::ProcessStarted(Process {
            pod: uid,
            container: "main".to_owned(),
            restart: 0,
        }))
    }

    pub fn process(&self) -> Process {
        let mut events = self.0.entries.iter().rev().map(|entry| &entry.event);
        events.find_map(|event| if let Event::ProcessStarted(it) = event { Some(it.clone()) } else { None }).unwrap()
    }

    pub fn restart(self) -> Self {
        let process = Process { restart: 1, ..self.process() };
        let state = PodState { is_ready: true, ..PodState::default() };
        self.then(Event::PodChanged { pod: process.pod.clone(), state }).then(Event::ProcessStarted(process))
    }

    pub fn up(self) -> Self {
        self.then(Event::StartEnded { row: String::new(), role: Role::UnderTest, problem: None })
    }

    pub fn not_ready(self) -> Self {
        let problem = Some(StartProblem::NotReady { workload: workload("Deployment", "operator"), waited: 60.0 });
        self.then(Event::StartEnded { row: String::new(), role: Role::UnderTest, problem })
    }

    pub fn exit(self, code: i64, tail: &str) -> Self {
        let process = self.process();
        self.then(Event::LogTail { process: process.clone(), text: tail.to_owned() })
            .then(Event::ProcessExited(ProcessExit { process, code, reason: String::new(), message: String::new() }))
    }

    pub fn log(self, line: &str) -> Self {
        let process = self.process();
        self.then(Event::LogLine { process, text: line.to_owned() })
    }

    /// A 404 outside the core group is for an API that is not served.
    pub fn ask(mut self, request: Request) -> Self {
        if request.code == 404 && request.api_version != "v1" {
            self = self.then(Event::Discovery { api_version: request.api_version.clone(), resources: Vec::new() });
        }
        self.then(Event::Request(request.into()))
    }

    pub fn sent(self, submissions: Vec<Submission>) -> Self {
        self.then(Event::Sent { row: String::new(), role: Role::UnderTest, submissions })
    }

    pub fn concern(self, problem: Problem) -> Self {
        let concern =
            Concern { object: object("apps/v1", "Deployment"), origin: origin(), hook: None, is_idle: false, problem };
        self.then(Event::Concern(concern.into()))
    }

    pub fn service(self, name: &str, backend: Backend) -> Self {
        self.then(Event::Services(vec![Service {
            namespace: "shop".into(),
            name: name.into(),
            backend,
            ..Service::default()
        }]))
    }

    pub fn probe(self, state: WebhookState) -> Self {
        let service = Service::default();
        self.then(Event::WebhookProbed(Webhook {
            name: "w.test".into(),
            role: Role::UnderTest,
            service,
            fails_open: false,
            state,
        }))
    }

    pub fn scenario(self) -> Self {
        self.then(Event::ScenarioBegan { name: "order".to_owned(), namespace: "shop".to_owned() })
    }

    pub fn end(self) -> Self {
        self.then(Event::ScenarioEnded { tests: Vec::new(), was_interrupted: false })
    }

    /// It ends the scenario.
    pub fn miss(self, kind: MissKind) -> Self {
        self.then(Event::StepMissed(Miss { origin: origin(), began: 0.0, quote: String::new(), kind }.into())).end()
    }

    /// A `run` step fails, and ends the scenario.
    pub fn script(self, script: &str, output: &str, missing_program: Option<&str>) -> Self {
        let ending = ScriptEnding::Failed("exit status: 1".to_owned());
        let kind = MissKind::Script { script: script.into(), ending, missing_program: missing_program.map(Into::into) };
        self.then(Event::StepMissed(Miss { origin: origin(), began: 0.0, quote: output.into(), kind }.into())).end()
    }

    pub fn judged_by(&self, policy: Policy) -> Verdict {
        judge(&Criteria { policy, ..Criteria::default() }, &self.0)
    }

    /// As an upgrade, beside the findings of a fresh install.
    pub fn beside(&self, findings: Vec<Finding>) -> Verdict {
        let fresh_install = kubematrix_model::policy::FreshInstall { findings, releases_objects: true };
        let before_upgrade = Some((String::new(), Policy::default()));
        judge(&Criteria { before_upgrade, fresh_install: Some(fresh_install), ..Criteria::default() }, &self.0)
    }

    pub fn verdict(&self) -> Verdict {
        self.judged_by(Policy::default())
    }
}

//! OpenShift's security context constraints. The server stores them and says who may use each, and a [`Constraint`] judges
//! a Pod. A Pod is admitted if any one that its ServiceAccount may use allows all that it asks for.

use std::time::Duration;

use anyhow::Result;
use kubematrix_api::escape;
use kubematrix_model::{Object, json::Fields, references, timeline::Problem};
use serde::Deserialize;
use serde_json::{Value, json};

use self::constraint::Constraint;
use super::Inspector;
use crate::install::Installation;

mod constraint;

const KIND: &str = "SecurityContextConstraints";
const GROUP: &str = "security.openshift.io";
/// OpenShift also exempts `default`, but that is where kubematrix puts a row that names no namespace.
const EXEMPT_NAMESPACES: [&str; 5] = ["kube-system", "kube-public", "openshift", "openshift-infra", "openshift-node"];
/// For the authorizer to see a binding that was just stored.
const RBAC_DELAY: Duration = Duration::from_millis(500);

fn grants_a_constraint(object: &Object) -> bool {
    object.kind() == KIND
        || object.body.text("/roleRef/name").starts_with("system:openshift:scc:")
        || object.body.items("/rules").iter().any(|rule| rule.items("/apiGroups").contains(&GROUP.into()))
}

impl Inspector<'_> {
    pub(super) async fn constraint_problem(
        &self,
        done: &Installation,
        workload: &Object,
        pod: &Value,
    ) -> Result<Option<Problem>> {
        // The administrator who creates a bare Pod may use every constraint.
        let is_exempt = workload.kind() == "Pod" || pod["spec"]["os"]["name"] == "windows";
        // Hooks are not kept on the server, so it cannot say what they grant.
        if !self.platform.has(KIND) || is_exempt || done.hooks.iter().any(grants_a_constraint) {
            return Ok(None);
        }
        let name = self.namespace_of(workload);
        let namespace = self.applier.api.get(&format!("/api/v1/namespaces/{}", escape(name))).await?.body;
        let run_level = namespace["metadata"]["labels"]["openshift.io/run-level"].text("");
        if EXEMPT_NAMESPACES.contains(&name) || ["0", "1"].contains(&run_level) {
            return Ok(None);
        }
        let is_admitted = || async { Ok(self.refusal(pod, &namespace).await?.is_none().then_some(())) };
        let is_granted = done.objects.iter().any(grants_a_constraint);
        kubematrix_host::poll(if is_granted { RBAC_DELAY } else { Duration::ZERO }, is_admitted).await?;
        self.refusal(pod, &namespace).await
    }

    /// What the nearest usable constraint refuses, and those that would admit the Pod.
    async fn refusal(&self, pod: &Value, namespace: &Value) -> Result<Option<Problem>> {
        let required = pod["metadata"]["annotations"]["openshift.io/required-scc"].as_str();
        let (mut usable, mut admitting) = (Vec::new(), Vec::new());
        for stored in self.applier.api.list(&format!("/apis/{GROUP}/v1/securitycontextconstraints")).await? {
            let Ok(constraint) = Constraint::deserialize(&stored) else { continue };
            if required.is_some_and(|required| required != stored.name()) {
                continue;
            }
            let fields = constraint.refused_fields(pod, namespace);
            if self.may_use(&stored, namespace.name(), references::service_account(pod)).await? {
                usable.push((constraint.is_meant_for(pod), stored.name().to_owned(), fields));
            } else if fields.is_empty() {
                admitting.push(stored.name().to_owned());
            }
        }
        let nearest = usable.into_iter().min_by_key(|(is_meant, _, fields)| (!is_meant, fields.len()));
        let nearest = nearest.map(|(_, name, fields)| (name, fields));
        let (constraint, fields) = nearest.unwrap_or_else(|| {
            (required.unwrap_or_default().to_owned(), vec!["use by this ServiceAccount".to_owned()])
        });
        Ok((!fields.is_empty()).then_some(Problem::BreaksConstraint { constraint, fields, admitting }))
    }

    async fn may_use(&self, constraint: &Value, namespace: &str, account: &str) -> Result<bool> {
        let user = json!(format!("system:serviceaccount:{namespace}:{account}"));
        let groups =
            json!(["system:authenticated", "system:serviceaccounts", format!("system:serviceaccounts:{namespace}")]);
        if constraint.items("/users").contains(&user)
            || groups.items("").iter().any(|it| constraint.items("/groups").contains(it))
        {
            return Ok(true);
        }
        let request = json!({
            "verb": "use", "group": GROUP, "resource": "securitycontextconstraints",
            "name": constraint.name(), "namespace": namespace,
        });
        let review = json!({"spec": {"user": user, "groups": groups, "resourceAttributes": request}});
        let reply = self.applier.api.post("/apis/authorization.k8s.io/v1/subjectaccessreviews", &review).await?;
        Ok(reply.ok()?["status"]["allowed"] == true)
    }
}

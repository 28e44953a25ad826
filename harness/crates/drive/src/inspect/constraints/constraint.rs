//! What one security context [`Constraint`] refuses in a Pod, by the rules of `pkg/securitycontextconstraints` in
//! openshift/apiserver-library-go. OpenShift fills in what a Pod leaves unset, so only what it sets can be refused.

use kubematrix_model::json::{Fields, containers_of};
use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Constraint {
    allow_privileged_container: bool,
    allow_privilege_escalation: Option<bool>,
    allow_host_network: bool,
    allow_host_ports: bool,
    #[serde(rename = "allowHostPID")]
    allow_host_pid: bool,
    #[serde(rename = "allowHostIPC")]
    allow_host_ipc: bool,
    allow_host_dir_volume_plugin: bool,
    read_only_root_filesystem: bool,
    user_namespace_level: String,
    allowed_capabilities: Option<Vec<String>>,
    default_add_capabilities: Option<Vec<String>>,
    seccomp_profiles: Option<Vec<String>>,
    /// With no list, every type is allowed.
    volumes: Option<Vec<String>>,
    run_as_user: Strategy,
    fs_group: Strategy,
    supplemental_groups: Strategy,
    se_linux_context: Strategy,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Strategy {
    r#type: String,
    uid: Option<i64>,
    uid_range_min: Option<i64>,
    uid_range_max: Option<i64>,
    ranges: Option<Vec<Range>>,
    se_linux_options: Value,
}

#[derive(Default, Clone, Copy, Deserialize)]
#[serde(default)]
struct Range {
    min: i64,
    max: i64,
}

impl Range {
    /// OpenShift gives each namespace its own IDs, so no fixed one is among them unless the namespace says so.
    fn of(namespace: &Value) -> Option<Self> {
        let (first, length) =
            namespace["metadata"]["annotations"]["openshift.io/sa.scc.uid-range"].as_str()?.split_once('/')?;
        let min: i64 = first.parse().ok()?;
        Some(Self { min, max: min.saturating_add(length.parse().ok()?) - 1 })
    }
}

impl Strategy {
    fn allows_id(&self, id: i64, namespace: &Value) -> bool {
        let mut ranges = self.ranges.clone().unwrap_or_default();
        ranges.extend(
            self.uid_range_min.or(self.uid).zip(self.uid_range_max.or(self.uid)).map(|(min, max)| Range { min, max }),
        );
        if ranges.is_empty() {
            ranges.extend(Range::of(namespace));
        }
        match self.r#type.as_str() {
            "MustRunAs" | "MustRunAsRange" => ranges.iter().any(|range| (range.min..=range.max).contains(&id)),
            "MustRunAsNonRoot" => id != 0,
            _ => true,
        }
    }
}

fn lists(names: &Option<Vec<String>>, wanted: &str) -> bool {
    names.iter().flatten().any(|name| name == "*" || name.eq_ignore_ascii_case(wanted))
}

impl Constraint {
    /// Some constraints are only for Pods with a user namespace of their own.
    pub fn is_meant_for(&self, pod: &Value) -> bool {
        self.user_namespace_level != "RequirePodLevel" || pod["spec"]["hostUsers"] == false
    }

    /// Each as `runAsUser: 1000`.
    pub fn refused_fields(&self, pod: &Value, namespace: &Value) -> Vec<String> {
        let mut refused = Vec::new();
        let mut check = |holder: &Value, field: &str| {
            let values = holder[field].as_array().map_or(std::slice::from_ref(&holder[field]), Vec::as_slice);
            for value in values.iter().filter(|value| !value.is_null() && !self.allows(field, value, namespace)) {
                refused.push(format!("{field}: {value}"));
            }
        };
        let spec = &pod["spec"];
        for context in containers_of(pod).chain([spec]).map(|it| &it["securityContext"]) {
            context.entries("").for_each(|(field, _)| check(context, field));
            check(&context["capabilities"], "add");
        }
        containers_of(pod).flat_map(|it| it.items("/ports")).for_each(|port| check(port, "hostPort"));
        ["hostNetwork", "hostPID", "hostIPC"].into_iter().for_each(|field| check(spec, field));
        let types = spec.items("/volumes").iter().flat_map(|volume| volume.entries(""));
        let types = types.filter(|(field, source)| *field != "name" && !source.is_null() && !self.allows_volume(field));
        refused.extend(types.map(|(field, _)| format!("a {field} volume")));
        if !self.is_meant_for(pod) {
            refused.push("the host's user namespace".to_owned());
        }
        refused.sort();
        refused.dedup();
        refused
    }

    fn allows(&self, field: &str, value: &Value, namespace: &Value) -> bool {
        let (id, is_off) = (value.number(""), *value == false);
        match field {
            "runAsUser" => self.run_as_user.allows_id(id, namespace),
            "fsGroup" => self.fs_group.allows_id(id, namespace),
            "supplementalGroups" => self.supplemental_groups.allows_id(id, namespace),
            "privileged" => is_off || self.allow_privileged_container,
            "allowPrivilegeEscalation" => is_off || self.allow_privilege_escalation != Some(false),
            "readOnlyRootFilesystem" => !is_off || !self.read_only_root_filesystem,
            "hostNetwork" => is_off || self.allow_host_network,
            "hostPID" => is_off || self.allow_host_pid,
            "hostIPC" => is_off || self.allow_host_ipc,
            "hostPort" => id == 0 || self.allow_host_ports,
            "add" => {
                [&self.allowed_capabilities, &self.default_add_capabilities].iter().any(|it| lists(it, value.text("")))
            }
            "seLinuxOptions" => {
                let is_given =
                    |(option, wanted): (&String, &Value)| self.se_linux_context.se_linux_options[option] == *wanted;
                self.se_linux_context.r#type != "MustRunAs" || value.entries("").all(is_given)
            }
            "seccompProfile" => match value.text("/type") {
                "RuntimeDefault" => {
                    ["runtime/default", "docker/default"].iter().any(|it| lists(&self.seccomp_profiles, it))
                }
                "Localhost" => lists(&self.seccomp_profiles, &format!("localhost/{}", value.text("/localhostProfile"))),
                _ => lists(&self.seccomp_profiles, "unconfined"),
            },
            _ => true,
        }
    }

    fn allows_volume(&self, volume_type: &str) -> bool {
        match volume_type {
            "hostPath" => self.allow_host_dir_volume_plugin,
            _ => self.volumes.is_none() || lists(&self.volumes, volume_type),
        }
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_inputs::config::Platforms;
    use serde_json::json;

    use super::*;

    /// The default constraints that admit a Pod with this spec.
    fn admitting(spec: Value) -> String {
        let platforms = Platforms::default();
        let objects = &platforms.find("openshift").unwrap().platform.objects;
        let constraints = objects.iter().filter(|it| it["kind"] == "SecurityContextConstraints");
        let pod = json!({"spec": spec});
        let admits = |it: &&Value| Constraint::deserialize(*it).unwrap().refused_fields(&pod, &Value::Null).is_empty();
        Vec::from_iter(constraints.filter(admits).map(Value::name)).join(" ")
    }

    #[test]
    fn each_default_constraint_admits_what_it_is_for() {
        let container = |context: Value| json!({"containers": [{"securityContext": context}]});
        assert_eq!(admitting(container(json!({"runAsUser": 0}))), "anyuid hostmount-anyuid privileged");
        let with_seccomp = json!({"runAsUser": 1000, "seccompProfile": {"type": "RuntimeDefault"}});
        assert_eq!(admitting(container(with_seccomp.clone())), "nonroot-v2 privileged");
        assert_eq!(
            admitting(json!({"hostUsers": false, "securityContext": with_seccomp})),
            "restricted-v3 nonroot-v2 privileged"
        );
        assert_eq!(admitting(container(json!({"capabilities": {"add": ["NET_ADMIN"]}}))), "privileged");
        assert_eq!(admitting(json!({"hostNetwork": true})), "hostnetwork hostnetwork-v2 hostaccess privileged");
        assert_eq!(
            admitting(json!({"volumes": [{"name": "a", "hostPath": {}}]})),
            "hostmount-anyuid hostaccess privileged"
        );
        assert!(admitting(container(json!({"runAsUser": null, "privileged": false}))).contains("restricted-v2"));
    }
}

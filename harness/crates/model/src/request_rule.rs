//! The rules of RBAC roles and of admission webhooks, which pick requests in the same way.

use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RequestRule {
    api_groups: Option<Vec<String>>,
    resources: Option<Vec<String>>,
    /// A webhook's are its `operations`, in capitals.
    #[serde(alias = "operations")]
    verbs: Option<Vec<String>>,
}

fn lists(names: &Option<Vec<String>>, wanted: &str) -> bool {
    names.iter().flatten().any(|name| name.eq_ignore_ascii_case(wanted) || name == "*" || name == "*/*")
}

impl RequestRule {
    /// Those of a Role, a ClusterRole or one webhook. A rule of the wrong shape is left out, as the server refuses it.
    pub fn all_in(holder: &Value) -> impl Iterator<Item = Self> {
        holder["rules"].as_array().into_iter().flatten().flat_map(Self::deserialize)
    }

    pub fn covers(&self, group: &str, resource: &str) -> bool {
        lists(&self.api_groups, group) && lists(&self.resources, resource)
    }

    pub fn allows_reading(&self) -> bool {
        ["list", "watch"].iter().any(|verb| lists(&self.verbs, verb))
    }

    pub fn covers_creating(&self, group: &str, resource: &str) -> bool {
        self.covers(group, resource) && lists(&self.verbs, "create")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_rule_needs_its_group_resource_and_verb() {
        let holder = json!({"rules": [
            {"apiGroups": [""], "resources": ["pods"], "operations": ["CREATE"]},
            {"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]},
            {"apiGroups": ["apps"], "resources": ["pods"], "verbs": ["create"]},
            {"apiGroups": [""], "resources": ["pods/exec"], "verbs": ["create"]},
            {"apiGroups": [""], "resources": ["pods"], "verbs": null},
        ]});
        let covered = Vec::from_iter(RequestRule::all_in(&holder).map(|rule| rule.covers_creating("", "pods")));
        assert_eq!(covered, [true, true, false, false, false]);
    }
}

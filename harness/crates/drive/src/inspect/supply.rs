//! Whether a row supplies an object that one of its Pods needs: by its manifests, in Helm's order, or by a program.

use kubematrix_model::{
    Object, RequestRule, apis,
    hook::{Hook, Stage},
    json::Fields,
    references,
    references::Reference,
    timeline::Absence,
    workload::pod_template,
};
use serde_json::Value;

use crate::{inspect::Inspector, install::Installation};

fn stages(object: &Object) -> Vec<Stage> {
    Hook::of(&object.body).map_or(vec![Stage::Install], |hook| hook.stages)
}

pub fn runs_before_install(object: &Object) -> bool {
    stages(object).contains(&Stage::PreInstall)
}

/// Helm runs the hooks of one event by weight, and then by name. It sorts them by kind first, which decides a tie.
fn turn(object: &Object) -> (i64, &str, bool) {
    (Hook::of(&object.body).map_or(0, |hook| hook.weight), object.body.name(), pod_template(object).is_some())
}

/// Why `supplier` is not there when Helm first gets to `user`, both being of one chart.
pub fn absence_in_helms_order(supplier: &Object, user: &Object) -> Option<Absence> {
    let needed_at = *stages(user).first()?;
    let made_at = stages(supplier);
    let hook = Hook::of(&supplier.body);
    if made_at.contains(&needed_at) && (hook.is_none() || turn(supplier) < turn(user)) {
        return None;
    }
    let is_deleted = match hook {
        // Helm deletes it once all the hooks of its event have run.
        Some(hook) => hook.is_deleted_on_success,
        None => needed_at == Stage::PostDelete && !is_kept(supplier),
    };
    if made_at.iter().any(|made| *made < needed_at) {
        return is_deleted.then_some(Absence::DeletedEarlier);
    }
    // Helm does not wait for a workload, whose Pods start once a later hook has made what they need.
    let comes_in_time = needed_at == Stage::Install && made_at.contains(&Stage::PostInstall) && !is_deleted;
    (!comes_in_time).then_some(Absence::MadeLater)
}

/// The same in an upgrade, for a `supplier` that the earlier release did not have.
pub fn absence_in_an_upgrade(supplier: &Object, user: &Object) -> Option<Absence> {
    if !is_made_by_an_upgrade(supplier)
        && stages(user).iter().any(|stage| matches!(stage, Stage::Install | Stage::PreUpgrade | Stage::PostUpgrade))
    {
        return Some(Absence::OnlyOnInstall);
    }
    let runs_first = |object: &Object| stages(object).contains(&Stage::PreUpgrade);
    let is_in_time = !runs_first(user) || (runs_first(supplier) && turn(supplier) < turn(user));
    (!is_in_time).then_some(Absence::MadeLater)
}

/// Whether an upgrade creates it: it is no hook, or one for that event.
pub fn is_made_by_an_upgrade(object: &Object) -> bool {
    Hook::of(&object.body).is_none_or(|hook| hook.is_due(true))
}

fn is_kept(object: &Object) -> bool {
    object.body["metadata"]["annotations"]["helm.sh/resource-policy"] == "keep"
}

fn mentions(value: &Value, name: &str) -> bool {
    match value {
        Value::String(text) => text == name,
        Value::Array(items) => items.iter().any(|item| mentions(item, name)),
        Value::Object(map) => map.values().any(|item| mentions(item, name)),
        _ => false,
    }
}

/// The names of the ServiceAccounts that these objects allow to create a resource of the core group.
pub fn accounts_that_may_create<'a>(objects: &[&'a Object], resource: &str) -> Vec<&'a str> {
    let is_granting = |role: &Value| {
        let mut roles = objects.iter().filter(|it| it.kind() == role["kind"] && it.body.name() == role["name"]);
        // An aggregated role gets its rules from any others.
        let has_rules = |it: &Object| RequestRule::all_in(&it.body).any(|rule| rule.covers_creating("", resource));
        ["cluster-admin", "admin", "edit"].contains(&role.text("/name"))
            || roles.any(|it| {
                has_rules(it) || (it.body["aggregationRule"].is_object() && objects.iter().any(|it| has_rules(it)))
            })
    };
    let bindings = objects.iter().filter(|it| it.kind().ends_with("RoleBinding") && is_granting(&it.body["roleRef"]));
    bindings.flat_map(|it| it.body.items("/subjects")).map(|subject| subject.text("/name")).collect()
}

impl Inspector<'_> {
    /// Whether a first install might make the object, and this upgrade does not, though the earlier release did without it.
    pub(super) fn is_made_only_on_install(&self, done: &Installation, reference: Reference<'_>) -> bool {
        let was_needed =
            self.earlier.iter().filter_map(pod_template).any(|pod| references::of(pod).contains(&reference));
        // A workload of the earlier release had no reason to make it, but one of its hooks may have.
        let earlier_hooks = self.earlier.iter().filter(|object| Hook::of(&object.body).is_some());
        let upgraded = done.objects.iter().chain(done.hooks.iter().filter(|hook| is_made_by_an_upgrade(hook)));
        done.charts.iter().any(|chart| chart.is_upgrade)
            && !was_needed
            && !self.may_be_made(upgraded.chain(earlier_hooks), reference)
    }

    /// Whether a program among these objects or the row's needs might make the object, without itself having to wait for it.
    pub(super) fn may_be_made<'o>(&'o self, own: impl Iterator<Item = &'o Object>, reference: Reference<'_>) -> bool {
        let objects = Vec::from_iter(own.chain(self.needed));
        let makers = accounts_that_may_create(&objects, &format!("{}s", reference.kind.to_lowercase()));
        let is_maker = |pod: &Value| {
            makers.contains(&references::service_account(pod)) && !references::blocks_start(pod, reference)
        };
        // As cert-manager's Certificate, an ExternalSecret or OpenShift's annotation on a Service does.
        let asks_for_it = |object: &Object| match object.kind() {
            "Service" => mentions(&object.body["metadata"]["annotations"], reference.name),
            _ => !apis::is_built_in(object.api_version()) && mentions(&object.body, reference.name),
        };
        reference.is_namespaced()
            && objects.iter().any(|object| asks_for_it(object) || pod_template(object).is_some_and(is_maker))
    }
}

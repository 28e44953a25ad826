//! Whether a row supplies an object that one of its Pods needs: by its manifests, in Helm's order, or by a program.

use kubematrix_model::{
    Object, RequestRule, apis,
    json::Fields,
    references,
    references::Reference,
    timeline::Absence,
    workload::{hook_events, pod_template},
};
use serde_json::Value;

use crate::{inspect::Inspector, install::Installation};

/// Each hook event, with its place before (-1) or after (1) the release's own objects are installed. By an upgrade or
/// a deletion they have long been there, and after a deletion they are gone.
const STAGES: [(&str, i8); 8] = [
    ("pre-install", -1),
    ("post-install", 1),
    ("pre-upgrade", 2),
    ("post-upgrade", 3),
    ("pre-rollback", 4),
    ("post-rollback", 5),
    ("pre-delete", 6),
    ("post-delete", 7),
];

fn stages(object: &Object) -> Vec<i8> {
    let Some(events) = hook_events(&object.body) else { return vec![0] };
    STAGES.iter().filter(|(event, _)| events.contains(event)).map(|(_, stage)| *stage).collect()
}

pub fn runs_before_install(object: &Object) -> bool {
    stages(object).first() == Some(&-1)
}

/// Helm runs the hooks of one event by weight, and then by name. It sorts them by kind first, which decides a tie.
fn turn(hook: &Object) -> (i64, &str, bool) {
    let weight = hook.body["metadata"]["annotations"]["helm.sh/hook-weight"].text("").parse().unwrap_or(0);
    (weight, hook.body.name(), pod_template(hook).is_some())
}

/// Why `supplier` is not there when Helm first gets to `user`, both being of one chart.
pub fn absence_in_helms_order(supplier: &Object, user: &Object) -> Option<Absence> {
    let (stage, made_at) = (*stages(user).first()?, stages(supplier));
    let policy = supplier.body["metadata"]["annotations"]["helm.sh/hook-delete-policy"].text("");
    let is_hook = made_at != [0];
    // Helm deletes hooks that succeeded once all the hooks of their event have run.
    let is_deleted = if is_hook { policy.contains("hook-succeeded") } else { stage == 7 && !is_kept(supplier) };
    match (made_at.contains(&stage), made_at.iter().any(|made| *made < stage)) {
        (true, _) if !is_hook || turn(supplier) < turn(user) => None,
        (_, true) if is_deleted => Some(Absence::DeletedEarlier),
        (_, true) => None,
        // Helm does not wait for a workload, whose Pods start once a later hook has made what they need.
        _ if stage == 0 && made_at.contains(&1) && !is_deleted => None,
        _ => Some(Absence::MadeLater),
    }
}

/// The same in an upgrade, for a `supplier` that the earlier release did not have.
pub fn absence_in_an_upgrade(supplier: &Object, user: &Object) -> Option<Absence> {
    let runs_first = |object: &Object| hook_events(&object.body).is_some_and(|events| events.contains("pre-upgrade"));
    let is_in_time = !runs_first(user) || (runs_first(supplier) && turn(supplier) < turn(user));
    (!is_in_time).then_some(Absence::MadeLater)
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
    /// Whether a program of the row or of its needs might make the object, without itself having to wait for it.
    pub(super) fn may_be_made(&self, done: &Installation, reference: Reference<'_>) -> bool {
        let objects = Vec::from_iter(done.objects.iter().chain(&done.hooks).chain(self.needed));
        let makers = accounts_that_may_create(&objects, &format!("{}s", reference.kind.to_lowercase()));
        let is_maker = |pod: &Value| {
            makers.contains(&references::service_account(pod)) && !references::of(pod).contains(&reference)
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

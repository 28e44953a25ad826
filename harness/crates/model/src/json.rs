//! Reading Kubernetes objects as untyped JSON, where a missing field is as good as an empty one.

use serde_json::Value;

pub trait Fields {
    /// The string at a JSON pointer, or "".
    fn text(&self, pointer: &str) -> &str;
    /// The list at a JSON pointer, or none.
    fn items(&self, pointer: &str) -> &[Value];
    /// The entries of the map at a JSON pointer, or none.
    fn entries(&self, pointer: &str) -> impl Iterator<Item = (&String, &Value)>;
    /// The integer at a JSON pointer, or 0.
    fn number(&self, pointer: &str) -> i64;
    fn name(&self) -> &str;
    fn namespace(&self) -> &str;
    fn is_terminating(&self) -> bool;
    /// The status condition of this type.
    fn condition(&self, kind: &str) -> Option<&Value>;
    fn is(&self, condition: &str) -> bool;
}

impl Fields for Value {
    fn text(&self, pointer: &str) -> &str {
        self.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
    }

    fn items(&self, pointer: &str) -> &[Value] {
        self.pointer(pointer).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    fn entries(&self, pointer: &str) -> impl Iterator<Item = (&String, &Value)> {
        self.pointer(pointer).and_then(Value::as_object).into_iter().flatten()
    }

    fn number(&self, pointer: &str) -> i64 {
        self.pointer(pointer).and_then(Value::as_i64).unwrap_or_default()
    }

    fn name(&self) -> &str {
        self["metadata"]["name"].as_str().unwrap_or_default()
    }

    fn namespace(&self) -> &str {
        self["metadata"]["namespace"].as_str().unwrap_or_default()
    }

    fn is_terminating(&self) -> bool {
        self["metadata"]["deletionTimestamp"].is_string()
    }

    fn condition(&self, kind: &str) -> Option<&Value> {
        self.items("/status/conditions").iter().find(|condition| condition["type"] == kind)
    }

    fn is(&self, condition: &str) -> bool {
        self.condition(condition).is_some_and(|condition| condition["status"] == "True")
    }
}

/// The list at a JSON pointer, to be changed in place.
pub fn items_mut<'a>(value: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten().filter(|item| item.is_object())
}

/// The maps that hold `value` at a path such as `image.tag`.
pub fn nested(path: &str, value: Value) -> Value {
    path.rsplit('.').fold(value, |inner, key| Value::from_iter([(key, inner)]))
}

/// Maps merge key by key, and everything else is replaced.
pub fn overlay(base: &mut Value, overrides: &Value) {
    match (base.as_object_mut(), overrides.as_object()) {
        (Some(base), Some(overrides)) => {
            overrides.iter().for_each(|(key, value)| overlay(base.entry(key).or_insert(Value::Null), value));
        }
        _ => *base = overrides.clone(),
    }
}

/// The containers of a Pod or a Pod template, in the order in which they start.
pub fn containers_of(pod: &Value) -> impl Iterator<Item = &Value> {
    pod.items("/spec/initContainers").iter().chain(pod.items("/spec/containers"))
}

/// Whether a Service's selector picks a Pod.
pub fn selects(service: &Value, pod: &Value) -> bool {
    let mut selector = service.entries("/spec/selector").peekable();
    pod.namespace() == service.namespace()
        && selector.peek().is_some()
        && selector.all(|(key, value)| pod["metadata"]["labels"][key] == *value)
}

/// Whether a label selector takes these labels. One that is absent or empty takes all.
pub fn matches_labels(selector: &Value, labels: &Value) -> bool {
    let holds = |condition: &Value| {
        let label = labels.get(condition.text("/key"));
        let is_listed = label.is_some_and(|label| condition.items("/values").contains(label));
        match condition.text("/operator") {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "Exists" => label.is_some(),
            _ => label.is_none(),
        }
    };
    selector.entries("/matchLabels").all(|(key, value)| labels[key] == *value)
        && selector.items("/matchExpressions").iter().all(holds)
}

/// The keys and indexes of a path such as `spec.ports[0].name` or `labels["a.b"]`.
pub fn path_steps(path: &str) -> impl Iterator<Item = &str> {
    crate::prose::pattern!(r#"\["?([^\]"]*)"?\]|([^.\[]+)"#).captures_iter(path).map(|found| found.extract::<1>().1[0])
}

pub fn container_statuses_of(pod: &Value) -> impl Iterator<Item = &Value> {
    pod.items("/status/initContainerStatuses").iter().chain(pod.items("/status/containerStatuses"))
}

/// `path.key`, or `path["odd.key"]`.
pub fn field_path(path: &str, key: &str) -> String {
    if !key.chars().all(|c| c.is_alphanumeric() || "-_$".contains(c)) {
        format!("{path}[{}]", Value::from(key))
    } else if path.is_empty() {
        key.to_owned()
    } else {
        format!("{path}.{key}")
    }
}

/// The JSON pointer to `key` of the map at `pointer`.
pub fn field_pointer(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// Rewrites every string in `value`, keys included.
pub fn rewrite_strings(value: &mut Value, rewrite: &impl Fn(&str) -> String) {
    match value {
        Value::String(text) => *text = rewrite(text),
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite_strings(item, rewrite)),
        Value::Object(map) => {
            *map = std::mem::take(map).into_iter().map(|(key, item)| (rewrite(&key), item)).collect();
            map.values_mut().for_each(|item| rewrite_strings(item, rewrite));
        }
        _ => {}
    }
}

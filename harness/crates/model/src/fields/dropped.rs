//! The fields that a server silently discarded, found by comparing what was sent with what came back.

use serde_json::Value;

use crate::json::{field_path, field_pointer};

/// Fields that the server sets itself or stores in another form, so that they are never reported as dropped.
const NOT_LOSSES: &[&str] = &[
    "status",
    "stringData",
    "metadata.namespace",
    "metadata.creationTimestamp",
    "metadata.generation",
    "metadata.managedFields",
    "metadata.resourceVersion",
    "metadata.selfLink",
    "metadata.uid",
];

/// A field that was sent and did not come back.
pub struct Missing {
    pub path: String,
    pub pointer: String,
}

/// The fields that held something and did not come back.
pub fn paths(sent: &Value, returned: &Value) -> Vec<String> {
    missing(sent, returned, &|value| !is_zero(value)).into_iter().map(|field| field.path).collect()
}

/// The fields that were `false` and did not come back. The server may have dropped them, or only left them unsaid.
pub fn omitted_false(sent: &Value, returned: &Value) -> Vec<Missing> {
    missing(sent, returned, &|value| *value == false)
}

fn missing(sent: &Value, returned: &Value, counts: &impl Fn(&Value) -> bool) -> Vec<Missing> {
    let mut found = Vec::new();
    compare(sent, returned, counts, &mut Vec::new(), &mut found);
    found.retain(|field| {
        let is_under = |parent: &&str| {
            field.path.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        !NOT_LOSSES.iter().any(is_under)
    });
    found
}

enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

fn locate(steps: &[Step<'_>]) -> Missing {
    let root = Missing { path: String::new(), pointer: String::new() };
    steps.iter().fold(root, |Missing { path, pointer }, step| match step {
        Step::Key(key) => Missing { path: field_path(&path, key), pointer: field_pointer(&pointer, key) },
        Step::Index(index) => Missing { path: format!("{path}[{index}]"), pointer: format!("{pointer}/{index}") },
    })
}

/// Go leaves zero values out when it writes JSON, so their absence loses nothing.
pub fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(truth) => !truth,
        Value::Number(n) => n.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(map) => map.values().all(is_zero),
    }
}

fn compare<'a>(
    sent: &'a Value,
    returned: &Value,
    counts: &impl Fn(&Value) -> bool,
    steps: &mut Vec<Step<'a>>,
    found: &mut Vec<Missing>,
) {
    let mut visit = |step: Step<'a>, sent: &'a Value, returned: Option<&Value>| {
        steps.push(step);
        match returned.filter(|returned| !returned.is_null()) {
            Some(returned) => compare(sent, returned, counts, steps, found),
            None if counts(sent) => found.push(locate(steps)),
            None if sent.is_object() => compare(sent, &Value::Object(Default::default()), counts, steps, found),
            None => {}
        }
        steps.pop();
    };
    match (sent, returned) {
        (Value::Object(sent), Value::Object(returned)) => {
            sent.iter().for_each(|(key, value)| visit(Step::Key(key), value, returned.get(key)));
        }
        (Value::Array(sent), Value::Array(returned)) => {
            for (index, item) in sent.iter().enumerate().filter(|(_, item)| item.is_object()) {
                if let Some(twin) = twin(sent, index, returned) {
                    visit(Step::Index(index), item, twin);
                }
            }
        }
        _ => {}
    }
}

/// What became of a list's item: admission may have added others around it. `None` if that cannot be told.
fn twin<'a>(sent: &[Value], index: usize, returned: &'a [Value]) -> Option<Option<&'a Value>> {
    let name = &sent[index]["name"];
    let named = |item: &&Value| item["name"] == *name;
    match returned.get(index) {
        Some(same)
            if sent.len() == returned.len() && (same["name"] == *name || same["name"].is_null() || name.is_null()) =>
        {
            Some(Some(same))
        }
        _ if name.is_string() && sent.iter().filter(named).count() == 1 => Some(returned.iter().find(named)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_held_something_is_lost() {
        let sent = json!({
            "metadata": {"namespace": "n", "annotations": {"a/b": "x"}},
            "spec": {"a": null, "b": "", "c": [], "d": {"e": {}}, "f": false, "g": 0, "cpu": "0.5", "lost": 1},
            "stringData": {"k": "v"},
            "status": {"ready": true},
        });
        let returned = json!({"metadata": {"annotations": {}}, "spec": {"cpu": "500m"}, "status": {}});
        assert_eq!(paths(&sent, &returned), [r#"metadata.annotations["a/b"]"#, "spec.lost"]);
        assert_eq!(Vec::from_iter(omitted_false(&sent, &returned).into_iter().map(|it| it.pointer)), ["/spec/f"]);
    }

    #[test]
    fn an_injected_item_does_not_hide_or_invent_a_loss() {
        let sent = json!({"containers": [{"name": "app", "image": "a", "new": 1}]});
        let returned = json!({"containers": [{"name": "agent"}, {"name": "app", "image": "a"}]});
        assert_eq!(paths(&sent, &returned), ["containers[0].new"]);
    }

    /// Adds a field to every map, and returns how many there were.
    fn mark_maps(value: &mut Value) -> usize {
        match value {
            Value::Array(items) => items.iter_mut().filter(|it| it.is_object()).map(mark_maps).sum(),
            Value::Object(map) => {
                let inner: usize = map.iter_mut().filter(|(key, _)| *key != "name").map(|(_, it)| mark_maps(it)).sum();
                map.insert("extra".into(), 1.into());
                inner + 1
            }
            _ => 0,
        }
    }

    proptest! {
        #![proptest_config(crate::samples::seeded())]

        #[test]
        fn exactly_the_fields_that_did_not_come_back_are_found(value in crate::samples::arbitrary()) {
            let mut more = value.clone();
            let added = mark_maps(&mut more);
            prop_assert_eq!(paths(&value, &more), Vec::<String>::new());
            let lost = paths(&more, &value);
            prop_assert_eq!(lost.len(), added);
            prop_assert!(lost.iter().all(|path| path.ends_with("extra")));
        }
    }
}

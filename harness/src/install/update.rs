//! The patch that turns what was sent before into what is wanted now, and leaves alone what others have written.

use serde_json::{Map, Value, json};

/// With `strategic`, for the built-in kinds whose lists merge by key.
pub fn patch(before: Option<&Value>, wanted: &Value, strategic: bool) -> Value {
    let (Some(Value::Object(before)), Value::Object(wanted)) = (before, wanted) else { return wanted.clone() };
    let removed = before.keys().filter(|key| !wanted.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let mut patch: Map<String, Value> = removed.collect();
    for (key, value) in wanted {
        let change = match (before.get(key), value) {
            (Some(Value::Array(old)), Value::Array(new)) if strategic => list(key, old, new),
            (old, new) => self::patch(old, new, strategic),
        };
        patch.insert(key.clone(), change);
    }
    patch.into()
}

fn list(field: &str, before: &[Value], wanted: &[Value]) -> Value {
    let keys: &[&str] = match field {
        "containers" | "initContainers" | "env" | "volumes" | "webhooks" => &["name"],
        "volumeMounts" => &["mountPath"],
        "ports" => &["containerPort", "port"],
        _ => &[],
    };
    let Some(&key) = keys.iter().find(|&&key| before.iter().chain(wanted).all(|item| item.get(key).is_some())) else {
        return wanted.into();
    };
    let twin = |items: &'_ [Value], item: &Value| items.iter().position(|other| other[key] == item[key]);
    let kept = wanted.iter().map(|item| patch(twin(before, item).map(|index| &before[index]), item, true));
    let removed = before.iter().filter(|item| twin(wanted, item).is_none());
    kept.chain(removed.map(|item| json!({key: item[key], "$patch": "delete"}))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_sent_and_is_no_longer_wanted_is_removed() {
        let before = json!({"a": 1, "containers": [{"name": "x", "tty": true}, {"name": "y"}], "args": ["1", "2"]});
        let wanted = json!({"containers": [{"name": "x"}], "args": ["2"]});
        let merged = json!([{"name": "x", "tty": null}, {"name": "y", "$patch": "delete"}]);
        assert_eq!(patch(Some(&before), &wanted, true), json!({"a": null, "containers": merged, "args": ["2"]}));
        assert_eq!(
            patch(Some(&before), &wanted, false),
            json!({"a": null, "containers": [{"name": "x"}], "args": ["2"]})
        );
    }
}

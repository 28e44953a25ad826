//! How one version of an object differs from another, as the topmost paths that do.

use serde_json::Value;

use crate::{
    json::{field_path, field_pointer},
    prose::pattern,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub path: String,
    pub pointer: String,
    pub before: Option<Value>,
    pub after: Option<Value>,
}

impl Change {
    pub fn verb(&self) -> &'static str {
        match (&self.before, &self.after) {
            (None, _) => "adds",
            (_, None) => "removes",
            _ => "changes",
        }
    }

    pub fn is_of_a_timestamp(&self) -> bool {
        let is_time =
            |value: &Value| value.as_str().is_some_and(|text| pattern!(r"^\d{4}-\d\d-\d\d[T ]\d\d:").is_match(text));
        self.before.as_ref().is_some_and(is_time) && self.after.as_ref().is_some_and(is_time)
    }

    /// Whether `object` still has the value that this change set.
    pub fn holds_in(&self, object: &Value) -> bool {
        object.pointer(&self.pointer) == self.after.as_ref()
    }
}

/// Fields that the server maintains, whose changes are ignored.
const BOOKKEEPING: [&str; 8] = [
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "resourceVersion",
    "generation",
    "managedFields",
    "uid",
    "creationTimestamp",
    "selfLink",
];

pub fn between(before: &Value, after: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(Some(before), Some(after), "", "", &mut changes);
    changes.retain(|it| !it.pointer.strip_prefix("/metadata/").is_some_and(|field| BOOKKEEPING.contains(&field)));
    changes
}

fn compare(before: Option<&Value>, after: Option<&Value>, path: &str, pointer: &str, changes: &mut Vec<Change>) {
    match (before, after) {
        _ if before == after => {}
        (Some(Value::Object(before)), Some(Value::Object(after))) => {
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                let pointer = field_pointer(pointer, key);
                compare(before.get(key), after.get(key), &field_path(path, key), &pointer, changes);
            }
        }
        // Only while items keep their places can they be compared one by one.
        (Some(Value::Array(before)), Some(Value::Array(after)))
            if before.iter().zip(after).all(|(a, b)| a.get("name") == b.get("name")) =>
        {
            for index in 0..before.len().max(after.len()) {
                compare(
                    before.get(index),
                    after.get(index),
                    &format!("{path}[{index}]"),
                    &format!("{pointer}/{index}"),
                    changes,
                );
            }
        }
        _ => changes.push(Change {
            path: path.to_owned(),
            pointer: pointer.to_owned(),
            before: before.cloned(),
            after: after.cloned(),
        }),
    }
}

/// A JSON pointer as a path.
pub fn path_of(pointer: &str) -> String {
    pointer.split('/').skip(1).fold(String::new(), |path, token| match token.parse::<usize>() {
        Ok(index) => format!("{path}[{index}]"),
        Err(_) if token == "-" => path,
        Err(_) => field_path(&path, &token.replace("~1", "/").replace("~0", "~")),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_topmost_differences_are_named() {
        let before = json!({"metadata": {"generation": 1}, "spec": {"a": 1, "list": [{"name": "x"}], "t": {}}});
        let after = json!({"metadata": {"generation": 2}, "spec": {"http": {"tls": {}}, "list": [{"name": "x"}, {"name": "y"}], "t": {"c": null}}});
        let changes = between(&before, &after);
        let said: Vec<_> = changes.iter().map(|it| format!("{} {}", it.verb(), it.path)).collect();
        assert_eq!(said, ["removes spec.a", "adds spec.list[1]", "adds spec.t.c", "adds spec.http"]);
        assert!(
            changes.iter().all(|it| it.holds_in(&after) && !it.holds_in(&before) && path_of(&it.pointer) == it.path)
        );
    }
}

//! Whether live objects meet an [`Expectation`]. Pure: it knows nothing of clusters.

use std::borrow::Cow;

use kubematrix_model::{
    ObjectRef,
    json::{Fields, field_path, rewrite_strings},
    prose::{clip, join},
    timeline::{Difference, Nearest, Quantity},
};
use serde_json::Value;

use crate::scenario::{NAMESPACE_TOKEN, condition::Condition};

#[derive(Debug, Clone)]
pub struct Expectation {
    pub pattern: Value,
    pub quantity: Quantity,
    condition: Option<Condition>,
}

impl Expectation {
    pub fn is_absence(&self) -> bool {
        matches!(self.quantity, Quantity::None)
    }

    pub fn new(pattern: Value, condition: Option<Condition>, quantity: Quantity) -> Result<Self, String> {
        if pattern.text("/apiVersion").is_empty() || pattern.text("/kind").is_empty() {
            return Err("the object to look for needs `apiVersion` and `kind`".to_owned());
        }
        // Such a pattern could never match, which `absent` would take for success.
        let names = ["/metadata/name", "/metadata/namespace"].iter().filter_map(|at| pattern.pointer(at));
        let tags = pattern.entries("/metadata/labels").chain(pattern.entries("/metadata/annotations"));
        if let Some(odd) = names.chain(tags.map(|(_, value)| value)).find(|it| !it.is_string() && !it.is_null()) {
            return Err(format!("names, labels and annotations are strings; put {odd} in quotes"));
        }
        Ok(Self { pattern, quantity, condition })
    }

    pub fn in_namespace(&self, namespace: &str) -> Self {
        let mut bound = self.clone();
        rewrite_strings(&mut bound.pattern, &|text| text.replace(NAMESPACE_TOKEN, namespace));
        bound.condition.iter_mut().for_each(|it| it.text = it.text.replace(NAMESPACE_TOKEN, namespace));
        bound
    }

    /// "Pod with labels app=shop".
    pub fn subject(&self) -> String {
        let labels = self.pattern.entries("/metadata/labels").map(|(key, value)| format!("{key}={}", value.text("")));
        match join(labels, ",") {
            labels if labels.is_empty() || !self.pattern.name().is_empty() => ObjectRef::of(&self.pattern).to_string(),
            labels => format!("{} with labels {labels}", self.pattern.text("/kind")),
        }
    }

    /// Whether the pattern's name and labels pick this object out.
    pub fn selects(&self, object: &Value) -> bool {
        let labelled = |(key, value): (&String, &Value)| object["metadata"]["labels"][key] == *value;
        ["", object.name()].contains(&self.pattern.name()) && self.pattern.entries("/metadata/labels").all(labelled)
    }

    fn compare(&self, object: &Value) -> Comparison {
        let mut differences = Vec::new();
        let secret = self.pattern["kind"] == "Secret";
        differ(&self.pattern, Some(object), "", secret, &mut differences);
        let verdict = self.condition.as_ref().map(|condition| (&condition.text, condition.holds(object)));
        // An `expect` may be waiting for a field that is not there yet.
        let is_broken = |why: &String| self.is_absence() || !why.starts_with("No such key");
        let in_doubt = differences.is_empty() && matches!(&verdict, Some((_, Err(why))) if is_broken(why));
        let objection = match verdict {
            Some((text, Ok(false))) => Some(format!("`{text}` is false")),
            Some((text, Err(_))) if secret => Some(format!("`{text}` cannot be evaluated")),
            Some((text, Err(why))) if self.is_absence() => {
                Some(format!("`{text}` cannot be evaluated: {why}; test an optional field with has()"))
            }
            Some((text, Err(why))) => Some(format!("`{text}` cannot be evaluated: {why}")),
            _ => None,
        };
        differences.extend(objection.map(|detail| Difference::at("", detail)));
        Comparison { differences, in_doubt }
    }

    pub fn reads_status(&self) -> bool {
        self.pattern.get("status").is_some() || self.condition.as_ref().is_some_and(|it| it.text.contains("status"))
    }

    /// What keeps an object from counting as a match.
    fn objections(&self, object: &Value) -> Vec<Difference> {
        let generation = object.number("/metadata/generation");
        let is_stale = |status: &Value| status["observedGeneration"].as_i64().is_some_and(|seen| seen < generation);
        let mut current = Cow::Borrowed(object);
        if object.items("/status/conditions").iter().any(is_stale) {
            let fresh = object.items("/status/conditions").iter().filter(|it| !is_stale(it)).cloned().collect();
            current.to_mut()["status"]["conditions"] = fresh;
        }
        let mut objections = self.compare(&current).differences;
        if self.reads_status()
            && (is_stale(&object["status"]) || (matches!(current, Cow::Owned(_)) && !objections.is_empty()))
        {
            objections.push(Difference::at("", format!("its status is older than its generation, {generation}")));
        }
        if object.is_terminating() {
            objections.push(Difference::at("", "it is being deleted"));
        }
        objections
    }

    /// The object that keeps it from being met, or that comes nearest to meeting it. `None` if it is met.
    pub fn unmet<'a>(&self, objects: impl IntoIterator<Item = &'a Value>) -> Option<Nearest> {
        let objects: Vec<&Value> = objects.into_iter().collect();
        let mut selected = objects.iter().copied().filter(|object| self.selects(object));
        let judged = |object: &Value| nearest(object, self.objections(object), self.compare(object).in_doubt);
        match self.quantity {
            Quantity::None => selected.find_map(|object| self.presence(object)),
            Quantity::All if selected.clone().any(|object| !object.is_terminating()) => {
                selected.filter(|object| !object.is_terminating()).map(judged).find(|it| !it.differences.is_empty())
            }
            Quantity::Some | Quantity::All => match selected.map(judged).min_by_key(|it| it.differences.len()) {
                Some(best) => Some(best).filter(|best| !best.differences.is_empty()),
                None => {
                    // One of that name, or the nearest of any name, shows what is wrong with the labels.
                    let namesakes = objects.iter().copied().filter(|it| ["", it.name()].contains(&self.pattern.name()));
                    Some(namesakes.map(judged).min_by_key(|it| it.differences.len()).unwrap_or_default())
                }
            },
        }
    }

    /// An object that is being deleted is still there, and so is one that a broken condition cannot rule out.
    fn presence(&self, object: &Value) -> Option<Nearest> {
        let Comparison { mut differences, in_doubt } = self.compare(object);
        if !differences.is_empty() && !in_doubt {
            return None;
        }
        let finalizers = object.items("/metadata/finalizers");
        if object.is_terminating() && !finalizers.is_empty() {
            differences
                .push(Difference::at("", format!("its deletion waits for the finalizers {}", join(finalizers, ", "))));
        }
        Some(nearest(object, differences, in_doubt))
    }
}

fn nearest(object: &Value, differences: Vec<Difference>, has_broken_condition: bool) -> Nearest {
    Nearest { object: Some(ObjectRef::of(object)), differences, is_unlisted: false, has_broken_condition }
}

struct Comparison {
    differences: Vec<Difference>,
    /// The object would match, except that the CEL condition could not be evaluated.
    in_doubt: bool,
}

/// Whether `actual` has all that `expected` has. `null` asks for a field's absence, and `[]` for no items.
fn contains(expected: &Value, actual: Option<&Value>) -> bool {
    match (expected, actual.unwrap_or(&Value::Null)) {
        (Value::Object(map), Value::Object(actual)) => map.iter().all(|(key, value)| contains(value, actual.get(key))),
        (Value::Object(map), Value::Null) => !map.is_empty() && map.values().all(asks_only_absence),
        (Value::Array(none), actual) if none.is_empty() => actual.is_null() || actual == expected,
        (Value::Array(expected), Value::Array(actual)) => unmatched(expected, actual).0.is_empty(),
        (Value::Number(expected), Value::Number(actual)) if expected.is_f64() || actual.is_f64() => {
            expected.as_f64() == actual.as_f64()
        }
        (expected, actual) => expected == actual,
    }
}

fn asks_only_absence(expected: &Value) -> bool {
    contains(expected, None)
}

/// The expected items left over by a largest pairing with distinct actual items, and the actual items left over.
/// Taking the first fit would not do: it may use up the only item that a later expectation matches.
fn unmatched(expected: &[Value], actual: &[Value]) -> (Vec<usize>, Vec<usize>) {
    fn place(item: usize, fits: &[Vec<usize>], owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        for &slot in &fits[item] {
            if !std::mem::replace(&mut tried[slot], true)
                && owners[slot].is_none_or(|other| place(other, fits, owners, tried))
            {
                owners[slot] = Some(item);
                return true;
            }
        }
        false
    }
    let fitting = |item: &Value| (0..actual.len()).filter(|&slot| contains(item, Some(&actual[slot]))).collect();
    let fits: Vec<Vec<usize>> = expected.iter().map(fitting).collect();
    let mut owners = vec![None; actual.len()];
    let left =
        (0..expected.len()).filter(|&item| !place(item, &fits, &mut owners, &mut vec![false; actual.len()])).collect();
    (left, (0..actual.len()).filter(|&slot| owners[slot].is_none()).collect())
}

/// Lists the paths at which `actual` falls short. With `secret`, no value is shown.
fn differ(expected: &Value, actual: Option<&Value>, path: &str, secret: bool, found: &mut Vec<Difference>) {
    let show = |value: &Value| if secret { "a value".to_owned() } else { clip(&value.to_string(), 120) };
    match (expected, actual) {
        _ if contains(expected, actual) => {}
        (Value::Object(map), Some(Value::Object(actual))) => {
            map.iter().for_each(|(key, value)| differ(value, actual.get(key), &field_path(path, key), secret, found));
        }
        (Value::Array(expected), Some(Value::Array(actual))) if !expected.is_empty() => {
            let (missing, spare) = unmatched(expected, actual);
            for item in missing.into_iter().map(|index| &expected[index]) {
                let same = |slot: &&usize| {
                    ["name", "type"].iter().any(|key| item[key].is_string() && item[key] == actual[**slot][key])
                };
                match spare.iter().find(same) {
                    Some(&slot) => differ(item, Some(&actual[slot]), &format!("{path}[{slot}]"), secret, found),
                    None => {
                        let brief = actual.iter().map(|it| it.get("name").or(it.get("type")).unwrap_or(it).clone());
                        found.push(Difference::at(
                            path,
                            format!("no item matches {} among {}", show(item), show(&brief.collect())),
                        ));
                    }
                }
            }
        }
        (zero, None) if *zero == 0 || *zero == false => {
            found.push(Difference::at(
                path,
                format!("expected {zero}, but it is not set; where the server omits {zero}, write null"),
            ));
        }
        (_, None) => found.push(Difference::at(path, format!("expected {}, but it is not set", show(expected)))),
        (_, Some(_)) if secret => found.push(Difference::at(path, "has another value")),
        (_, Some(actual)) => {
            found.push(Difference::at(path, format!("expected {}, found {}", show(expected), show(actual))))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn expectation(mut pattern: Value, cel: Option<&str>, quantity: Quantity) -> Expectation {
        (pattern["apiVersion"], pattern["kind"]) = ("v1".into(), "Pod".into());
        Expectation::new(pattern, cel.map(|text| Condition::new(text.into()).unwrap()), quantity).unwrap()
    }

    fn pod(name: &str, mut rest: Value) -> Value {
        (rest["apiVersion"], rest["kind"], rest["metadata"]["name"]) = ("v1".into(), "Pod".into(), name.into());
        rest
    }

    #[test]
    fn list_items_need_distinct_partners_in_any_order() {
        let actual = json!([{"a": 1, "b": 2}, {"a": 1}]);
        assert!(contains(&json!([{"a": 1}, {"b": 2}]), Some(&actual)));
        assert!(!contains(&json!([{"b": 2}, {"b": 2}]), Some(&actual)));
    }

    #[test]
    fn an_empty_list_asks_for_no_items() {
        let actual = [json!({"a": []}), json!({}), json!({"a": [1]})];
        assert_eq!(actual.map(|it| contains(&json!({"a": []}), Some(&it))), [true, true, false]);
    }

    #[test]
    fn a_miss_names_the_nearest_object_and_the_paths() {
        let wanted =
            expectation(json!({"spec": {"a": 1, "containers": [{"name": "x", "image": "new"}]}}), None, Quantity::Some);
        let near = pod("near", json!({"spec": {"a": 1, "containers": [{"name": "x", "image": "old"}]}}));
        let unmet = wanted.unmet([&pod("far", json!({"spec": {}})), &near]).unwrap();
        assert_eq!(unmet.object.unwrap().name, "near");
        assert_eq!(unmet.differences, [Difference::at("spec.containers[0].image", r#"expected "new", found "old""#)]);
    }

    #[test]
    fn an_absent_object_is_not_compared_with_its_neighbours() {
        let wanted = expectation(json!({"metadata": {"name": "dam"}}), None, Quantity::Some);
        let unmet = wanted.unmet([&pod("other", json!({}))]).unwrap();
        assert_eq!(unmet, Nearest::default());
    }

    #[test]
    fn a_stale_status_never_matches() {
        let ready = json!({"status": {"conditions": [{"type": "Ready"}]}});
        let at = |status: Value| pod("p", json!({"metadata": {"generation": 2}, "status": status}));
        let wanted = expectation(ready, None, Quantity::Some);
        assert!(wanted.unmet([&at(json!({"observedGeneration": 2, "conditions": [{"type": "Ready"}]}))]).is_none());
        assert!(wanted.unmet([&at(json!({"observedGeneration": 1, "conditions": [{"type": "Ready"}]}))]).is_some());
        assert!(wanted.unmet([&at(json!({"conditions": [{"type": "Ready", "observedGeneration": 1}]}))]).is_some());
    }

    #[test]
    fn a_terminating_object_is_neither_expected_nor_absent() {
        let dying = pod("p", json!({"metadata": {"deletionTimestamp": "2020-01-01T00:00:00Z"}}));
        for quantity in [Quantity::Some, Quantity::All, Quantity::None] {
            assert!(expectation(json!({}), None, quantity).unmet([&dying]).is_some(), "{quantity:?}");
        }
    }

    #[test]
    fn all_needs_one_object_and_no_exception() {
        let wanted = expectation(json!({}), Some("self.spec.replicas + 1 > 2"), Quantity::All);
        let (two, one) = (pod("two", json!({"spec": {"replicas": 2}})), pod("one", json!({"spec": {"replicas": 1}})));
        assert!(wanted.unmet([&two]).is_none());
        assert_eq!(wanted.unmet([&two, &one]).unwrap().object.unwrap().name, "one");
        assert!(wanted.unmet([]).is_some());
    }

    #[test]
    fn a_broken_condition_proves_no_absence() {
        let live = pod("p", json!({"spec": {"replicas": 2}}));
        assert!(
            expectation(json!({}), Some("self.spec.replicas.frobnicate()"), Quantity::None).unmet([&live]).is_some()
        );
        let is_absent = |condition| expectation(json!({}), Some(condition), Quantity::None).unmet([&live]).is_none();
        assert_eq!(["self.spec.paused", "has(self.spec.paused) && self.spec.paused"].map(is_absent), [false, true]);
    }

    /// Keeps the parts of `value` that `keep` says to, and reverses its lists.
    fn part_of(value: &Value, keep: &mut impl FnMut() -> bool) -> Value {
        match value {
            Value::Array(items) => {
                let kept: Vec<_> = items.iter().enumerate().rev().filter(|(index, _)| *index == 0 || keep()).collect();
                kept.into_iter().map(|(_, it)| part_of(it, keep)).collect()
            }
            Value::Object(map) => {
                let kept: Vec<_> = map.iter().filter(|_| keep()).collect();
                kept.into_iter().map(|(key, it)| (key.clone(), part_of(it, keep))).collect()
            }
            scalar => scalar.clone(),
        }
    }

    proptest! {
        #![proptest_config(crate::samples::seeded())]

        #[test]
        fn any_part_of_a_value_matches_it(value in crate::samples::arbitrary(), keep in prop::collection::vec(any::<bool>(), 1..30)) {
            let mut keep = keep.into_iter().cycle();
            prop_assert!(contains(&part_of(&value, &mut || keep.next().unwrap()), Some(&value)));
        }

        #[test]
        fn every_miss_is_explained(expected in crate::samples::arbitrary(), actual in crate::samples::arbitrary()) {
            let mut found = Vec::new();
            differ(&expected, Some(&actual), "", false, &mut found);
            prop_assert_eq!(found.is_empty(), contains(&expected, Some(&actual)));
        }
    }
}

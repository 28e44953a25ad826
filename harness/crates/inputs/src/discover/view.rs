//! Reading the part of a deployer's object that we use as a struct.
//!
//! No server has checked these objects, and a field may still hold a `${VARIABLE}`. So a field of the wrong type counts
//! as absent, and does not spoil the others.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

pub fn of<T: DeserializeOwned + Default>(value: &Value) -> T {
    T::deserialize(value).unwrap_or_default()
}

/// For `deserialize_with`, on each field of a view.
pub fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(field: D) -> Result<T, D::Error> {
    Ok(of(&Value::deserialize(field)?))
}

/// A list in which an item of the wrong type does not spoil the others.
#[derive(Default)]
pub struct List<T>(Vec<T>);

impl<'de, T: DeserializeOwned + Default> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(list: D) -> Result<Self, D::Error> {
        Ok(Self(Vec::<Value>::deserialize(list)?.iter().map(of).collect()))
    }
}

impl<T> std::ops::Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// A field that is neither obeyed nor known to be harmless may change what is installed. `known` has both sorts, with
/// spaces between them, and `path` says where `value` is.
pub fn only_fields(value: &Value, path: &str, known: &str) -> Result<(), String> {
    let mut fields = value.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    match fields.find(|(field, _)| !known.split_whitespace().any(|it| it == *field)) {
        Some((field, _)) => Err(format!("it sets `{path}.{field}`, which kubematrix does not follow")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
    #[derive(Default, Deserialize)]
    struct Spec {
        name: String,
        optional: bool,
        absent: Option<String>,
        files: List<String>,
    }

    #[test]
    fn a_field_of_the_wrong_type_spoils_no_other() {
        let spec: Spec = of(&json!({"name": "a", "optional": "${OPTIONAL}", "files": ["b", null]}));
        assert_eq!((&*spec.name, spec.optional, spec.absent), ("a", false, None));
        assert_eq!(*spec.files, ["b", ""]);
    }
}

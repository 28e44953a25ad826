//! A CEL [`Condition`] on an object, which it calls `self`.

use std::collections::HashMap;

use cel::{Context, Program};
use kubematrix_model::prose::{clip, one_line};
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Condition {
    pub text: String,
}

impl Condition {
    pub fn new(text: String) -> Result<Self, String> {
        let condition = Self { text };
        let program = condition.compile()?;
        if !program.references().has_variable("self") {
            return Err("the CEL condition must speak of `self`, the object, as in `self.spec.replicas > 1`".to_owned());
        }
        Ok(condition)
    }

    fn compile(&self) -> Result<Program, String> {
        Program::compile(&self.text)
            .map_err(|error| format!("invalid CEL: {}", clip(&one_line(&error.to_string()), 200)))
    }

    /// An error, such as a field that is not there yet, says why it is neither true nor false.
    pub fn holds(&self, object: &Value) -> Result<bool, String> {
        let mut context = Context::default();
        context.add_variable_from_value("self", convert(object));
        match self.compile()?.execute(&context) {
            Ok(cel::Value::Bool(truth)) => Ok(truth),
            Ok(_) => Err("it is neither true nor false".to_owned()),
            Err(error) => Err(clip(&error.to_string(), 200)),
        }
    }
}

/// The crate's own conversion makes non-negative integers `uint`, on which `replicas + 1` fails.
fn convert(value: &Value) -> cel::Value {
    match value {
        Value::Null => cel::Value::Null,
        Value::Bool(truth) => cel::Value::Bool(*truth),
        Value::Number(n) => {
            n.as_i64().map_or_else(|| cel::Value::Float(n.as_f64().unwrap_or_default()), cel::Value::Int)
        }
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => items.iter().map(convert).collect::<Vec<_>>().into(),
        Value::Object(map) => {
            map.iter().map(|(key, item)| (key.clone(), convert(item))).collect::<HashMap<_, _>>().into()
        }
    }
}

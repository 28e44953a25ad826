//! What an unquoted YAML scalar means to kubectl, whose reader follows neither YAML 1.1 nor 1.2 to the letter.

use kubematrix_model::prose::pattern;
use serde_json::Value;

pub enum Scalar {
    Null,
    Bool(bool),
    Integer(i128),
    Float(f64),
    Text(String),
}

impl Scalar {
    pub fn unquoted(text: &str) -> Self {
        match text {
            "" | "~" | "null" | "Null" | "NULL" => Self::Null,
            "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Self::Bool(true),
            "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => Self::Bool(false),
            ".nan" | ".NaN" | ".NAN" => Self::Float(f64::NAN),
            ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => Self::Float(f64::INFINITY),
            "-.inf" | "-.Inf" | "-.INF" => Self::Float(f64::NEG_INFINITY),
            _ => number(text).unwrap_or_else(|| Self::Text(text.to_owned())),
        }
    }

    pub fn into_value(self) -> Result<Value, String> {
        Ok(match self {
            Self::Null => Value::Null,
            Self::Bool(truth) => truth.into(),
            Self::Integer(n) => i64::try_from(n).map_or_else(|_| (n as u64).into(), Value::from),
            Self::Float(n) if !n.is_finite() => return Err(format!("JSON has no number {n}; put it in quotes")),
            // Go prints 1.0 as 1, which is why `replicas: 1.0` works with kubectl.
            Self::Float(n) => n.to_string().parse::<i64>().map_or_else(|_| n.into(), Value::from),
            Self::Text(text) => text.into(),
        })
    }

    /// kubectl reads a key like any scalar and then prints it, so `on:` becomes `"true":`, and `1.10:` becomes `"1.1":`.
    pub fn into_key(self) -> Result<String, String> {
        Ok(match self {
            Self::Null => return Err("a key cannot be empty or null; put it in quotes".to_owned()),
            Self::Bool(truth) => truth.to_string(),
            Self::Integer(n) => n.to_string(),
            Self::Float(n) => float_key(n as f32),
            Self::Text(text) => text,
        })
    }
}

fn number(text: &str) -> Option<Scalar> {
    let digits = match text.as_bytes().first()? {
        // After a leading point an underscore must stand between digits. Elsewhere it may stand anywhere.
        b'.' if pattern!(r"[^0-9]_|_[^0-9]|_$").is_match(text) => return None,
        b'0'..=b'9' | b'+' | b'-' | b'.' => text.replace('_', ""),
        _ => return None,
    };
    // What is too large for a float stays text, as the Git hash 12e3456 does.
    let is_float = || pattern!(r"^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?$").is_match(&digits);
    let float = || digits.parse::<f64>().ok().filter(|n| n.is_finite() && is_float());
    integer(&digits).map(Scalar::Integer).or_else(|| float().map(Scalar::Float))
}

/// As Go reads an integer literal of 64 bits. `08` is not octal, and so is left to be a float.
fn integer(text: &str) -> Option<i128> {
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b', b'+' | b'-', ..] if sign.is_empty() => {
            return i64::from_str_radix(&unsigned[2..], 2).ok().map(i128::from);
        }
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let magnitude = i128::from(u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?);
    let n = if sign == "-" { -magnitude } else { magnitude };
    (sign.is_empty() || i64::try_from(n).is_ok()).then_some(n)
}

/// As Go's `%g` prints it.
fn float_key(n: f32) -> String {
    let scientific = format!("{n:e}");
    match scientific.split_once('e').and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        Some((_, -4..6)) => n.to_string(),
        Some((digits, power)) => format!("{digits}e{power:+03}"),
        None => scientific.to_lowercase().replace("inf", ".inf").replace("nan", ".nan"),
    }
}

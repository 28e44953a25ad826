//! The ways in which programs write a value out.

use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};

use crate::prose::one_line;

/// The value itself, and as it looks in JSON, XML, a URL, hexadecimal and base64.
pub fn of(value: &str) -> Vec<String> {
    let json = json_escaped(value);
    let go_json = json.replace('<', r"\u003c").replace('>', r"\u003e").replace('&', r"\u0026");
    let ascii_unit = |unit: u16| if unit < 128 { char::from(unit as u8).into() } else { format!(r"\u{unit:04x}") };
    let ascii_json: String = json.encode_utf16().map(ascii_unit).collect();
    let query: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
    let xml = value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");

    let mut forms = vec![value.to_owned(), one_line(value), value.replace('\'', "''"), xml];
    forms.extend([
        query.replace('+', "%20"),
        query,
        BASE64_STANDARD.encode(value),
        hex::encode(value),
        hex::encode_upper(value),
    ]);
    // A JSON document may itself be quoted in one.
    forms.extend([json, go_json, ascii_json].into_iter().flat_map(|once| [json_escaped(&once), once]));
    forms.extend(inside_base64(value).flat_map(|form| [form.replace('+', "-").replace('/', "_"), form]));
    forms
}

pub fn json_escaped(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// In the base64 of a longer text, the value starts at one of three offsets. These are the characters that depend on
/// the value alone.
fn inside_base64(value: &str) -> impl Iterator<Item = String> {
    (0..3).map(|offset| {
        let bytes = value.as_bytes().get(offset..).unwrap_or_default();
        BASE64_STANDARD_NO_PAD.encode(bytes)[..bytes.len() * 4 / 3].to_owned()
    })
}

//! The last touches to a finding's words: a next step where none is particular to it, and no Go values in its headline.

use kubematrix_model::{
    prose::pattern,
    record::{Finding, Kind, Severity},
};

fn usual_advice(kind: Kind) -> &'static str {
    match kind {
        Kind::Rejected => {
            "change what the message names; if the object is only meant for other versions, list this one in `broken`"
        }
        Kind::Expectation => {
            "compare what the step expects with what was found, and read the operator's log in the evidence"
        }
        Kind::OperatorExited => {
            "read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`"
        }
        Kind::WebhookFailed => {
            "check the webhook's Service, port and certificate, and read the operator's log in the evidence"
        }
        Kind::ServerWarning => "change what the warning names, or silence it with `ignore`",
        _ => "look at the requests and logs in the cell's evidence",
    }
}

/// Replaces each value that Go printed as `pkg.Type{...}` or `map[string]string{...}`, which the quotation still has.
fn without_go_values(text: &str) -> String {
    let Some(start) = pattern!(r"(&|\[\]|\*)*\b([a-z]\w*\.[A-Z]\w*|map\[\w+\]([\w.]+|interface \{\}))\{").find(text)
    else {
        return text.to_owned();
    };
    let (rest, mut depth) = (&text[start.end()..], 1);
    let end = rest.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    });
    format!("{}{{…}}{}", &text[..start.start()], end.map(|end| without_go_values(&rest[end + 1..])).unwrap_or_default())
}

pub fn finish(finding: &mut Finding) {
    (finding.cause, finding.message) = (without_go_values(&finding.cause), without_go_values(&finding.message));
    if finding.next.is_empty() && finding.severity != Severity::Note {
        finding.next = usual_advice(finding.kind).to_owned();
    }
}

pub fn trimmed(message: &str) -> String {
    without_go_values(&kubematrix_model::prose::one_line(message))
}

#[cfg(test)]
mod tests {
    #[test]
    fn go_values_go_and_other_braces_stay() {
        let said = r#"selector: Invalid value: &v1.LabelSelector{MatchLabels:map[string]string{"a":"b"}}: immutable {x} []core.Port{{"#;
        assert_eq!(super::without_go_values(said), "selector: Invalid value: {…}: immutable {x} {…}");
    }
}

//! A field that the server silently discarded from what the operator itself wrote.

use std::collections::BTreeSet;

use kubematrix_model::messages::log_line;

use crate::{
    facts::Facts,
    rule::{Clue, Observations, Rule},
    words,
};

pub const RULE: Rule = Rule::Finds(find);

fn find<'a>(facts: &'a Facts<'a>, found: &mut Observations<'a>) {
    let mut seen = BTreeSet::new();
    for (at, request, pod) in facts.own_requests().filter(|(_, request, _)| request.is_work()) {
        for path in words::dropped_field::paths(request).into_iter().filter(|path| seen.insert(path.clone())) {
            let object = format!("{}, as {} wrote it", request.object(), facts.name_of(pod));
            found.clues.push(Clue::new(
                words::dropped_field::finding(&object, request.kind(), &path).about(request.object()),
                at,
                Some(request),
            ));
        }
    }
    // The audit log has a created or updated object only after its unknown fields have gone. From 1.25 the server warns
    // the client of each, and client-go logs that.
    for (at, line) in facts.own_lines() {
        if let Some(path) = log_line::unknown_field_warning(line).filter(|path| seen.insert((*path).to_owned()))
            // Go clients send this null field in every embedded object, and nothing is lost with it.
            && !path.ends_with("creationTimestamp")
        {
            found.clues.push(Clue::new(
                words::dropped_field::finding("an object that the operator wrote", "what the operator writes", path)
                    .quoting(line),
                at,
                None,
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_field_that_does_not_come_back_is_dropped() {
        let answered =
            |answer| Request { answer, ..request("patch", "things", 200).holding(json!({"spec": {"a": 1, "b": 1}})) };
        let verdict = Story::running().ask(answered(json!({"spec": {"a": 1}}))).verdict();
        assert_eq!((grave(&verdict), &verdict.findings[0].paths[0][..]), (vec![(Kind::DroppedField, Warn)], "spec.b"));
        assert_eq!(grave(&Story::running().ask(answered(json!({"spec": {"a": 1, "b": 2}}))).verdict()), []);
    }
}

//! Moving a finding from the line where its object starts to the line of its field. [`FieldLines`] reads the file again to
//! do so, since keeping the line of every value would double the memory that manifests take.

use std::{collections::HashMap, path::Path};

use kubematrix_host::{files, tree::Node, yaml};
use kubematrix_model::{Origin, json::path_steps, record::Finding};

#[derive(Default)]
pub struct FieldLines {
    known: HashMap<(String, usize, String), usize>,
}

/// The line of as much of the field as the object has.
fn line_in(object: &Node, field: &str) -> usize {
    // The server speaks of a v1 CRD's schema by its older place.
    let is_moved = object.child("spec").is_some_and(|spec| spec.child("validation").is_none());
    let field =
        if is_moved { field.replacen("spec.validation.", "spec.versions[0].schema.", 1) } else { field.to_owned() };
    let nodes = path_steps(&field).scan(object, |node, step| node.child(step).inspect(|child| *node = child));
    nodes.last().unwrap_or(object).line
}

/// A chart's template is not YAML, so there the field's name has to stand just once.
fn line_in_template(text: &str, field: &str) -> Option<usize> {
    let key = format!("{}:", path_steps(field).filter(|step| step.parse::<usize>().is_err()).last()?);
    let mut lines = text.lines().zip(1..).filter(|(line, _)| line.trim_start_matches([' ', '-']).starts_with(&key));
    lines.next().filter(|_| lines.next().is_none()).map(|(_, number)| number)
}

impl FieldLines {
    pub fn refine(&mut self, findings: &mut [Finding]) {
        let mut read = HashMap::new();
        let places = findings.iter_mut().filter(|finding| finding.scenario.is_none()).flat_map(|finding| {
            let own = finding.field().zip(finding.origin.as_mut());
            own.into_iter().chain(finding.others.iter_mut().filter_map(|it| it.field.take().zip(it.origin.as_mut())))
        });
        for (field, Origin { file, line }) in places {
            let search = || {
                let (text, documents) = read.entry(file.clone()).or_insert_with(|| {
                    let text = Some(Path::new(file))
                        .filter(|it| it.is_file())
                        .and_then(|it| files::read_text(it).ok())
                        .unwrap_or_default();
                    let documents = if file.contains("templates/") {
                        Vec::new()
                    } else {
                        yaml::trees(&text, "").unwrap_or_default()
                    };
                    (text, documents)
                });
                let items = documents
                    .iter()
                    .filter_map(|it| it.child("items"))
                    .flat_map(|items| (0..).map_while(|n: usize| items.child(&n.to_string())));
                match items.chain(documents.iter()).find(|node| node.line == *line) {
                    Some(object) => line_in(object, &field),
                    None => line_in_template(text, &field).filter(|_| file.contains("templates/")).unwrap_or(*line),
                }
            };
            *line = *self.known.entry((file.clone(), *line, field.clone())).or_insert_with(search);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_found_as_far_as_the_object_has_it() {
        let text =
            "kind: A\nspec:\n  versions:\n    - name: v1\n      schema:\n        properties:\n          a.b: {}\n";
        let object = &yaml::trees(text, "").unwrap()[0];
        for (field, line) in
            [("spec.validation.properties[a.b].default", 7), ("spec.versions[0].name", 4), ("status", 1)]
        {
            assert_eq!(line_in(object, field), line, "{field}");
        }
        assert_eq!([line_in_template(text, "x.schema"), line_in_template("a:\n- a:", "a")], [Some(5), None]);
    }
}

//! The documents that a chart's `values.schema.json` refers to. Helm loads each, from the network or from any file.

use std::{collections::BTreeSet, fs::File, io::Read};

use kubematrix_host::files;
use serde_json::Value;
use url::Url;

use crate::sources::chart_files::ChartFiles;

const FILE_NAME: &str = "values.schema.json";
/// The address that Helm gives every schema.
const OWN_ADDRESS: &str = "file:///values.schema.json";
const MOST_NESTED_ARCHIVES: usize = 20;

/// Those of the chart and of its dependencies.
pub fn outside_references(chart: &ChartFiles) -> BTreeSet<Url> {
    let mut found = BTreeSet::new();
    for path in &chart.paths {
        if let Ok(mut file) = File::open(path) {
            in_file(&path.to_string_lossy(), &mut file, 0, &mut found);
        }
    }
    found
}

/// A file that cannot be read is left for Helm to refuse.
fn in_file(name: &str, content: &mut dyn Read, nesting: usize, found: &mut BTreeSet<Url>) {
    if name.ends_with(FILE_NAME) {
        let text = std::io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(content)).unwrap_or_default();
        found.extend(in_schema(&serde_json::from_str(&text).unwrap_or_default()));
    } else if name.ends_with(".tgz") && nesting < MOST_NESTED_ARCHIVES {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(content).take(files::MOST_BYTES));
        for mut entry in archive.entries().into_iter().flatten().map_while(Result::ok) {
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            in_file(&name, &mut entry, nesting + 1, found);
        }
    }
}

fn in_schema(schema: &Value) -> BTreeSet<Url> {
    let own: Url = OWN_ADDRESS.parse().expect("a valid URL");
    let (mut defined, mut referred) = (BTreeSet::from([own.clone()]), BTreeSet::new());
    let mut unread = vec![(schema, own)];
    while let Some((value, base)) = unread.pop() {
        let address = |key: &str, base: &Url| base.join(value[key].as_str()?.split('#').next()?).ok();
        let base = address("$id", &base).unwrap_or(base);
        defined.insert(base.clone());
        referred
            .extend(["$ref", "$dynamicRef", "$recursiveRef", "$schema"].iter().filter_map(|key| address(key, &base)));
        let children = value.as_object().into_iter().flat_map(|map| map.values());
        unread.extend(children.chain(value.as_array().into_iter().flatten()).map(|child| (child, base.clone())));
    }
    // Helm has the schemas of the standard's own drafts built in.
    referred.retain(|url| !defined.contains(url) && url.host_str() != Some("json-schema.org"));
    referred
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_reference_is_resolved_against_the_nearest_id() {
        let schema = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "allOf": [{"$ref": "#/a"}, {"$ref": "../etc/x.json"}, {"$ref": "https://a.test/inner#/b"}],
            "a": {"$id": "https://a.test/inner", "items": {"$ref": "sibling.json#/c"}, "properties": {"$ref": {}}},
        });
        let found = Vec::from_iter(super::in_schema(&schema).into_iter().map(String::from));
        assert_eq!(found, ["file:///etc/x.json", "https://a.test/sibling.json"]);
    }
}

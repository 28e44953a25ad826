//! The text of a scenario or of its manifests, with placeholders that YAML can parse.

use std::path::Path;

use kubematrix_host::files;
use kubematrix_model::{fault::BadInput, prose::pattern};

/// What `{namespace}` becomes while a file is parsed, where bare braces would be YAML's own.
pub const NAMESPACE_TOKEN: &str = "__kubematrix_namespace__";

pub const RELEASE_TOKEN: &str = "__kubematrix_release__";

/// A file's text with its placeholders as plain words. `${namespace}` is the shell's, and `{{namespace}}` a template's.
pub fn text_of(file: &Path) -> Result<String, BadInput> {
    let token = |found: &regex::Captures<'_>| match &found[0] {
        "{namespace}" => NAMESPACE_TOKEN.to_owned(),
        "{release}" => RELEASE_TOKEN.to_owned(),
        other => other.to_owned(),
    };
    Ok(pattern!(r"\{\{(namespace|release)\}\}|\$?\{(namespace|release)\}")
        .replace_all(&files::read_text(file)?, token)
        .into_owned())
}

//! Helm's post-renderer, which is this program again. It keeps a copy of what Helm rendered and applies a [`Rewrite`].

use std::{
    fs,
    io::{Read, Write},
    path::Path,
    sync::Arc,
};

use anyhow::Result;
use kubematrix_inputs::{
    manifest,
    sources::{chart, post_render::PostRenderers},
};
use kubematrix_model::{Object, Origin, hook::Hook};

use crate::install::rewrite::Rewrite;

/// Holds the [`Rewrite`], and the chart's own post-renderers.
pub const REWRITE_FILE: &str = "rewrite.json";
pub const RENDERED_FILE: &str = "rendered.yaml";
/// Where this exists, nothing but hooks is handed back to Helm.
pub const HOOKS_ONLY_FILE: &str = "hooks-only";

pub async fn main(directory: &Path) -> Result<()> {
    let mut rendered = String::new();
    std::io::stdin().read_to_string(&mut rendered)?;
    let (mut rewrite, own): (Rewrite, Option<PostRenderers>) =
        serde_json::from_slice(&fs::read(directory.join(REWRITE_FILE))?)?;
    if let Some(renderers) = own {
        let objects = chart::objects(&rendered, &Origin { file: "Chart.yaml".to_owned(), line: 1 });
        let document = |object: &Object| format!("---\n# Source: chart/{}\n{}\n", object.origin.file, object.body);
        rendered = renderers.apply(objects, directory).await?.iter().map(document).collect();
    }
    fs::write(directory.join(RENDERED_FILE), &rendered)?;
    let originals = manifest::parse(&rendered, "").unwrap_or_default();
    rewrite.survey(&originals);
    let keeps_only_hooks = directory.join(HOOKS_ONLY_FILE).exists();
    // Helm 3 never shows its hooks here, so those that Helm 4 shows are left alone.
    let expand = |object: &Object| match Hook::of(&object.body) {
        Some(_) => Ok(vec![object.clone()]),
        None if keeps_only_hooks => Ok(Vec::new()),
        None => rewrite.expand(object),
    };
    let rewritten = originals.iter().map(expand).collect::<Result<Vec<_>>>()?.concat();
    if !originals.iter().map(|it| Arc::as_ptr(&it.body)).eq(rewritten.iter().map(|it| Arc::as_ptr(&it.body))) {
        rendered =
            rewritten.iter().map(|object| format!("---\n# Rewritten by kubematrix\n{}\n", object.body)).collect();
    }
    // Helm takes empty output for a failure of ours, though a chart may hold only CRDs or hooks.
    Ok(write!(std::io::stdout(), "{rendered}\n# End\n")?)
}

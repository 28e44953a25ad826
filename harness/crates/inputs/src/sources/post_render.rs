//! Changing a chart's objects with kustomize, as the `postRenderers` of a Flux HelmRelease do.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use kubematrix_host::process::{
    self,
    renderer::{Access, Renderer},
    scratch::Directory,
};
use kubematrix_model::{
    Object,
    fault::BadInput,
    hook::Hook,
    json::{Fields, items_mut},
    prose::{join, last_lines},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::manifest;

/// None of these can name a file, once a patch has lost its `path`.
const FIELDS: [&str; 4] = ["patches", "images", "labels", "commonAnnotations"];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PostRenderers {
    pub kustomize: PathBuf,
    /// The fields of one kustomization each, to be applied in turn.
    pub steps: Vec<Value>,
}

impl PostRenderers {
    /// Hooks stay as they are, since Helm 3 never shows them to a post-renderer. `scratch` is for kustomize's files.
    pub async fn apply(&self, objects: Vec<Object>, scratch: &Path) -> Result<Vec<Object>> {
        let (hooks, mut objects): (Vec<_>, Vec<_>) = objects.into_iter().partition(|it| Hook::of(&it.body).is_some());
        for step in &self.steps {
            objects = self.apply_step(step, &objects, &Directory::new(scratch, "post-render")?).await?;
        }
        Ok([objects, hooks].concat())
    }

    async fn apply_step(&self, step: &Value, objects: &[Object], directory: &Directory) -> Result<Vec<Object>> {
        let Some(first) = objects.first() else { return Ok(Vec::new()) };
        let mut kustomization = json!({"resources": ["objects.yaml"], "sortOptions": {"order": "fifo"}});
        FIELDS.into_iter().for_each(|field| kustomization[field] = step[field].clone());
        for patch in items_mut(&mut kustomization, "/patches") {
            *patch = json!({"patch": patch["patch"], "target": patch["target"]});
        }
        directory.write("kustomization.yaml", kustomization.to_string())?;
        directory.write("objects.yaml", join(objects.iter().map(|it| format!("---\n{}\n", it.body)), ""))?;
        let mut kustomize = process::bare_command(&self.kustomize);
        kustomize.arg("build").arg(&**directory);
        let mut renderer = Renderer::new(&mut kustomize, format!("kustomize changing {}", first.origin.file));
        renderer.confine(Access { readable: vec![directory.to_path_buf()], ..Access::default() })?;
        let output = renderer.run().await?;
        if !output.succeeded() {
            // Its error quotes the whole patch first.
            let why = last_lines(&output.stderr, 1);
            bail!(BadInput::of(format!("kustomize refuses its post-renderer: {}", why.trim_start_matches("`: "))));
        }
        let origins = HashMap::<_, _>::from_iter(objects.iter().map(|it| ((it.kind(), it.body.name()), &it.origin)));
        let mut changed = manifest::parse(&output.stdout, "the output of a post-renderer")?;
        for object in &mut changed {
            object.origin = origins.get(&(object.kind(), object.body.name())).copied().unwrap_or(&first.origin).clone();
        }
        Ok(changed)
    }
}

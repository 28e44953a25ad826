//! A container's environment, worked out from its Pod as a kubelet does.

use std::collections::BTreeMap;

use anyhow::Result;
use k8s_openapi::api::core::v1::{Container, EnvVarSource};
use kubematrix_api::Api;
use kubematrix_model::prose::pattern;

use crate::local::node::{
    downward,
    view::PodView,
    volumes::{self, DataReference},
};

pub type Env = BTreeMap<String, String>;

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Adds the container's own variables to `env`.
pub async fn of(api: &Api, pod: &PodView, container: &Container, mut env: Env) -> Result<Env> {
    for source in container.env_from.iter().flatten() {
        let secret = source.secret_ref.as_ref().map(|it| DataReference::secret(&it.name, it.optional));
        let config_map = source.config_map_ref.as_ref().map(|it| DataReference::config_map(&it.name, it.optional));
        let Some(reference) = secret.or(config_map) else { continue };
        let prefix = source.prefix.as_deref().unwrap_or_default();
        let data = volumes::data(api, pod, reference, &[]).await?;
        env.extend(data.iter().map(|(key, value)| (format!("{prefix}{key}"), text(value))));
    }
    for variable in container.env.iter().flatten() {
        let value = match &variable.value_from {
            Some(source) => value_from(api, pod, container, source).await?,
            None => Some(expand(variable.value.as_deref().unwrap_or_default(), &env)),
        };
        env.extend(value.map(|value| (variable.name.clone(), value)));
    }
    Ok(env)
}

/// `None` if the source is optional and absent.
async fn value_from(api: &Api, pod: &PodView, container: &Container, source: &EnvVarSource) -> Result<Option<String>> {
    let (reference, key) = match (&source.secret_key_ref, &source.config_map_key_ref) {
        (Some(it), _) => (DataReference::secret(&it.name, it.optional), &it.key),
        (_, Some(it)) => (DataReference::config_map(&it.name, it.optional), &it.key),
        _ => return Ok(Some(downward::value(pod, Some(container), &source.field_ref, &source.resource_field_ref))),
    };
    Ok(volumes::data(api, pod, reference, &[(key, key)]).await?.get(key).map(|value| text(value)))
}

/// Replaces `$(NAME)` where it is defined. `$$` is a dollar sign.
pub fn expand(text: &str, env: &Env) -> String {
    let replace = |found: &regex::Captures<'_>| match found.get(1) {
        Some(name) => env.get(name.as_str()).cloned().unwrap_or_else(|| found[0].to_owned()),
        None => "$".to_owned(),
    };
    pattern!(r"\$\$|\$\(([^)]*)\)").replace_all(text, replace).into_owned()
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn references_expand_as_the_kubelet_expands_them() {
        let env = [("A".to_owned(), "$(B)".to_owned()), ("B".to_owned(), "b".to_owned())].into();
        assert_eq!(expand("$(A) $(B) $$(B) $(C) $B $$$(B) $(", &env), "$(B) b $(B) $(C) $B $b $(");
    }
}

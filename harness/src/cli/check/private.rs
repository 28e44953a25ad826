//! Taking the secrets out of a config that is to be committed. Each becomes a placeholder, and [`PrivateValues`] keeps
//! what it stands for.

use std::collections::BTreeMap;

use kubematrix_inputs::config::{
    SourceSpec,
    secrets::{assignments, placeholder, without_escapes},
};
use kubematrix_model::{
    prose::slug,
    redact::{Mask, Secrets, credentials_in_urls, is_secret_key, random_words, without_secrets},
};

/// Whether the value of a Helm setting or a variable must not be published.
pub fn is_private(key: &str, value: &str, secrets: &Secrets) -> bool {
    let is_switch = ["", "true", "false", "null"].contains(&value);
    let has_secret_key = is_secret_key(key.rsplit('.').next().unwrap_or(key));
    !is_switch && (has_secret_key || secrets.appear_in(&without_escapes(value)) || without_secrets(value) != value)
}

/// By name.
#[derive(Default)]
pub struct PrivateValues(pub BTreeMap<String, String>);

impl PrivateValues {
    /// Keeps a value under a name like `wanted`, and returns its placeholder.
    fn keep(&mut self, wanted: &str, value: &str) -> String {
        let wanted = slug(wanted, 80);
        let mut names = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
        let name = names.find(|name| self.0.get(name).is_none_or(|kept| kept == value)).unwrap_or(wanted.clone());
        self.0.insert(name.clone(), value.to_owned());
        placeholder(&name)
    }

    /// `secrets` are those of the row, whose name is `row`.
    pub fn take_from(&mut self, source: &mut SourceSpec, row: &str, secrets: &Secrets) {
        match source {
            SourceSpec::Url { url, .. } => self.take_from_url(url, row),
            SourceSpec::InGit { repository, source, .. } => {
                self.take_from_url(repository, row);
                self.take_from(source, row, secrets);
            }
            SourceSpec::Kustomize(kustomization) => {
                self.take_whole(&mut kustomization.overlay, &format!("{row}-overlay"), secrets);
                for (name, value) in kustomization.substitute.iter_mut().flatten() {
                    if is_private(name, value, secrets) {
                        *value = self.keep(name, value);
                    }
                }
            }
            SourceSpec::Helm(chart) => {
                chart.repo.iter_mut().chain([&mut chart.chart]).for_each(|url| self.take_from_url(url, row));
                self.take_whole(&mut chart.values_yaml, &format!("{row}-values"), secrets);
                chart.set.iter_mut().for_each(|setting| self.take_from_setting(setting, row, secrets));
            }
            SourceSpec::Path(_) | SourceSpec::Olm(_) | SourceSpec::Objects(_) | SourceSpec::Calls(_) => {}
        }
    }

    /// For a name that a variable may have supplied. Many names are in some Secret by chance, so only a sure match counts.
    pub fn take_from_name(&mut self, name: &mut String, label: &str, mask: &Mask) {
        if mask.apply(name) != *name {
            *name = self.keep(label, name);
        }
    }

    fn take_from_url(&mut self, url: &mut String, row: &str) {
        let mut places = credentials_in_urls(url);
        places.sort_by_key(|place| std::cmp::Reverse(place.start));
        for place in places {
            let placeholder = self.keep(&format!("{row}-url"), &url[place.clone()]);
            url.replace_range(place, &placeholder);
        }
    }

    fn take_whole(&mut self, text: &mut Option<String>, name: &str, secrets: &Secrets) {
        if let Some(text) = text.as_mut().filter(|text| secrets.appear_in(text) || without_secrets(text) != **text) {
            *text = self.keep(name, text);
        }
    }

    /// A value from the command line is in no file yet, so one that only looks like a password is taken too.
    fn take_from_setting(&mut self, setting: &mut String, row: &str, secrets: &Secrets) {
        let replace = |found: &regex::Captures<'_>| {
            let (key, value) = (&found[1], &found[2]);
            if is_private(key, value, secrets) || random_words(value).next().is_some() {
                format!("{key}={}", self.keep(&format!("{row}-{key}"), value))
            } else {
                found[0].to_owned()
            }
        };
        *setting = assignments().replace_all(setting, replace).into_owned();
    }
}

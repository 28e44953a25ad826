//! Taking the secrets out of a config that is to be committed. Each becomes a placeholder, and [`PrivateValues`] keeps
//! what it stands for.

use std::collections::BTreeMap;

use kubematrix_inputs::{
    config::secrets::placeholder,
    sources::{
        Source,
        sensitive::{Sensitive, assignments, without_escapes},
    },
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

    /// `secrets` are those of the row, whose name is `row`. `mask` is for names, as in [`Self::take_from_name`].
    pub fn take_from(&mut self, source: &mut dyn Source, row: &str, secrets: &Secrets, mask: &Mask) {
        for part in source.sensitive_parts() {
            match part {
                Sensitive::Url(url) => self.take_from_url(url, row),
                Sensitive::Yaml { label, text } => self.take_whole(text, &format!("{row}-{label}"), secrets),
                // Only its path is written.
                Sensitive::YamlFile(_) => {}
                Sensitive::Variable { name, value } => {
                    if is_private(name, value, secrets) {
                        *value = self.keep(name, value);
                    }
                }
                Sensitive::Settings(set) => set.iter_mut().for_each(|it| self.take_from_setting(it, row, secrets)),
                Sensitive::Name { label, name } => self.take_from_name(name, label, mask),
            }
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

    fn take_whole(&mut self, text: &mut String, name: &str, secrets: &Secrets) {
        if secrets.appear_in(text) || without_secrets(text) != *text {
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

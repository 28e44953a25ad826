//! The keys that say that their values are secret, and finding such values in any text.

use std::ops::Range;

use crate::prose::pattern;

/// `dbPassword` and `DB_PASSWORD` both become `db-password`.
fn words(key: &str) -> String {
    crate::prose::slug(&pattern!("([a-z0-9])([A-Z])").replace_all(key, "$1-$2"), usize::MAX)
}

/// Whether a setting, a variable or a flag of this name holds a secret. One that names a Secret does not.
pub fn is_secret(key: &str) -> bool {
    let holds_one = pattern!(concat!(
        "(password|passwd|passphrase|token|secret|credential|apikey)s?(-?[0-9]+|-values?|-b64|-base64)?$",
        "|(^|-)(pass|dsn)$|-(pwd|pw|pat|auth)$|connection-string$|secret-key-base$|webhook-url$",
        "|(api|access|account|auth|client|encryption|license|master|private|secret|session|shared|signing)-?key$",
    ));
    let names_one = pattern!("(^|-)existing-|(^|-)(pull|tls|ca|certs?|certificate|from)-secrets?$");
    // A variable often ends with what it is for, as CI_TOKEN_PROD does.
    let is_variable = pattern!("^([A-Z0-9]+_)*(PASSWORD|TOKEN|SECRET|API_KEY)(_[A-Z0-9]+)+$").is_match(key)
        && !pattern!(
            "_(NAMES?|NAMESPACE|FILE|PATH|DIR|URL|ENDPOINT|ID|TYPE|KEY|REF|SELECTOR|MODE|ENABLED|SECONDS|TTL)$"
        )
        .is_match(key);
    let words = words(key);
    (is_variable || holds_one.is_match(&words)) && !names_one.is_match(&words)
}

/// Whether the value of a secret key only says where the secret is: in a variable, a file, or some key of a Secret.
pub fn is_reference(key: &str, value: &str) -> bool {
    let names_a_key =
        words(key).ends_with("-key") && pattern!("^[a-z_-]+$|^[A-Z_]+$").is_match(value) && is_secret(value);
    let names_a_secret =
        words(key).ends_with("secret") && pattern!("^[a-z]+(-[a-z]+)*-(secret|tls|creds|credentials)$").is_match(value);
    names_a_key
        || names_a_secret
        || pattern!(r"^(\$\{\w+\}|\$\(.*|\$[A-Z_]+|\{\{.*|\[redacted\].*|(/[a-z][\w.-]*){2,})$").is_match(value)
}

fn has_password(login: &str) -> bool {
    login.split_once(':').is_some_and(|(_, password)| !password.is_empty())
}

/// Whether the user of a URL is really a token, as GitHub, GitLab and Sentry take one. A name is shorter, or is made of
/// lower-case words.
fn is_token(user: &str) -> bool {
    let has_long_run = pattern!("[a-z0-9]{16,}").find_iter(user).any(|run| run.as_str().contains(char::is_numeric));
    has_long_run || (user.len() >= 20 && !user.contains('%') && user.contains(char::is_uppercase))
}

/// The long words of letters and digits in a text. Whatever their key, they are more likely credentials than not.
pub fn random_words(text: &str) -> impl Iterator<Item = &str> {
    let is_random = |word: &&str| {
        let is_version = pattern!(r"\.k8s\.io|(^|/)v\d+((alpha|beta)\d+)?$|^v?\d+(\.\d+)+([-+].*)?$").is_match(word);
        !is_version && pattern!("[A-Za-z][0-9]|[0-9][A-Za-z]").is_match(word)
    };
    pattern!(r"[A-Za-z0-9+/_.-]{8,}=*").find_iter(text).map(|word| word.as_str()).filter(is_random)
}

/// Where a text has the logins of URLs that hold a password or a token, and the secret values in their queries.
pub fn in_urls(text: &str) -> Vec<Range<usize>> {
    let logins = pattern!(r#"://([^/\s"'`\\]+)@"#).captures_iter(text).filter_map(|found| found.get(1));
    let logins = logins.filter(|login| has_password(login.as_str()) || is_token(login.as_str()));
    let parameters = pattern!(r#"(?:[?&]|\\u0026)([A-Za-z0-9_.-]+)=([^&#\s"'`\\]*[^&#\s"'`\\:,)])"#);
    // These keys are only secret in a URL, where they sign it.
    let is_signature = |key: &str| pattern!("(?i)^(sig|key|code|auth|jwt)$|signature$").is_match(key);
    let values = parameters.captures_iter(text).filter(|found| is_secret(&found[1]) || is_signature(&found[1]));
    logins.chain(values.filter_map(|found| found.get(2))).map(|found| found.range()).collect()
}

/// The values that a text gives to secret keys, in JSON, YAML, flags, variables and log fields.
pub fn assigned_in(text: &str) -> Vec<String> {
    // A rough test of the key, which keeps the search quick. `is_secret` decides.
    const KEY: &str = r"((?i-u:[\w.-]*(?:pass|pw|token|secret|credential|key|dsn|_pat|auth|string|url)\w*))";
    const QUOTED: &str = r#""(?:[^"\\\n]|\\.)*"|'[^'\n]*'"#;
    let forms = [
        pattern!(&format!(r#"{KEY}["']? *[:=] *({QUOTED})"#)),
        // As Go prints a map or a struct.
        pattern!(&format!(r"[\[{{ ]{KEY}:([^\s\]}}\x22']+)")),
        pattern!(&format!(r"(?: --|[ \x22'][Xx]-){KEY}:? ([^\s\x22'\\-][^\s\x22'\\]*[0-9][^\s\x22'\\]*)")),
        pattern!(&format!(r#"{KEY}=({QUOTED}|[^\s"'`\\&,;]+)"#)),
        pattern!(&format!(r"(?m)^[ -]*{KEY} *[:=] +({QUOTED}|\S+) *$")),
        // An item of a container's `env`, also as Go prints it.
        pattern!(&format!(r#"[Nn]ame"?: *"?{KEY}"?,?\s*"?[Vv]alue"?: *({QUOTED}|[^\s,}}]+)"#)),
    ];
    let mut values = Vec::new();
    for found in forms.iter().flat_map(|form| form.captures_iter(text)).filter(|found| is_secret(&found[1])) {
        let value = serde_json::from_str(&found[2]).unwrap_or_else(|_| found[2].trim_matches(['"', '\'']).to_owned());
        // Controllers log `secret="namespace/name"`, and take flags such as `--webhook-secret=name`.
        let is_a_name = pattern!("(^|webhook-)secrets?$").is_match(&words(&found[1]))
            && pattern!("^[a-z]+([-./][a-z0-9]+)+$").is_match(&value);
        values.extend((!is_a_name && !is_reference(&found[1], &value)).then_some(value));
    }
    let headers = pattern!(r"(?:Bearer |Basic |Authorization: [Tt]oken | (?:-u|--user) [^\s:]+:)([A-Za-z0-9._~+/-]*[0-9][A-Za-z0-9._~+/-]*=*)").captures_iter(text);
    values.extend(headers.map(|found| found[1].to_owned()));
    values
}

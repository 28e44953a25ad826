//! Reading single lines of a program's log: klog, JSON, the consoles of zap, zerolog and tracing, logrus and Python's logging.

use serde_json::Value;

use crate::{
    json::Fields,
    prose::{Regex, clip, has_word, one_line, pattern},
};

/// An API that a client could not find. A part that the line does not name is empty.
#[derive(Debug, PartialEq)]
pub struct MissingApi {
    /// `GROUP/VERSION`, or `GROUP/`.
    pub api_version: String,
    pub kind: String,
}

/// Whether a line may be an error or the sign of a missing API. It is far quicker than finding out.
pub fn may_matter(line: &str) -> bool {
    pattern!(
        r"(?i-u)err|fata|ftl|crit|panic|no matches for|failed to (get|find) API group|(?-i)^[EF][0-9]{4} |unknown field|Unresolved resources"
    )
    .is_match(line)
        || is_network_error(line)
}

/// The Go type that an informer cannot list, because one stored object does not decode.
pub fn undecodable_type(line: &str) -> Option<&str> {
    let failure = pattern!(
        r"(?i)failed to list \*?([\w.]+):.*(cannot unmarshal|Read\w+: |decode \w+: |parsing time|quantities must match)"
    );
    Some(failure.captures(line)?.get(1)?.as_str())
}

/// Whether a line says that a host could not be looked up or reached.
pub fn is_network_error(line: &str) -> bool {
    pattern!(concat!(
        "(?i-u)network is unreachable|no such host|name resolution|name or service not known|failed to lookup address",
        "|dial tcp|connection refused|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|no route to host|couldn't connect to server|could not resolve host|UnknownHostException",
    ))
    .is_match(line)
}

/// A client that consults discovery first gives up without a request, so only its log shows what it wanted.
pub fn missing_api(line: &str) -> Option<MissingApi> {
    let found = |api_version: &str, kind: &str| Some(MissingApi { api_version: api_version.into(), kind: kind.into() });
    if let Some(it) =
        pattern!(r#"no matches for kind \\*"(\w+)\\*" in (version|group) \\*"([\w./-]+)\\*""#).captures(line)
    {
        return found(&format!("{}{}", &it[3], if &it[2] == "group" { "/" } else { "" }), &it[1]);
    }
    if let Some(it) =
        pattern!(r"Unresolved resources cannot be served.*?group='([\w.-]+)'.*?(?:any_name|plural|kind)='(\w+)'")
            .captures(line)
    {
        return found(&format!("{}/", &it[1]), &it[2]);
    }
    let whole_version = pattern!(concat!(
        r"no matches for ([\w.-]+/v\w+), Resource=",
        r"|failed to get API group resources: .*?([\w.-]+/v\w+): the server could not find",
    ));
    if let Some(it) = whole_version.captures(line) {
        return found(it.get(1).or(it.get(2))?.as_str(), "");
    }
    found(&format!("{}/", &pattern!(r#"failed to find API group \\*"([\w.-]+)"#).captures(line)?[1]), "")
}

/// Whether kopf says that it has handlers for a kind which it cannot find. It says so once, as a warning, and waits.
pub fn is_idle_for_lack_of_a_kind(line: &str) -> bool {
    line.contains("Unresolved resources cannot be served")
}

/// The field in the server's warning, as client-go logs it, that something the program wrote has an unknown field.
pub fn unknown_field_warning(line: &str) -> Option<&str> {
    let warning = pattern!(
        r#"(?:warnings\.go:\d+\] "?(?:Warning: )?|KubeAPIWarningLogger\W+(?:msg\W+)?|\bINFO\s+|"msg":")unknown field \\*"([^"\\]+)"#
    );
    Some(warning.captures(line)?.get(1)?.as_str())
}

/// The message of a line that reports an error.
pub fn error(line: &str) -> Option<String> {
    if line.starts_with('{') {
        return structured(&serde_json::from_str(line).ok()?);
    }
    if let Some(klog) = pattern!(r"^([IWEF])\d{4} [\d:.]+ +\d+ [^\]]*\] ?(.*)").captures(line) {
        let message =
            pattern!(r#"^"((?:\\.|[^"])*)"(?:.*? "?(?:err|error)"?="((?:\\.|[^"])*)")?.*"#).replace(&klog[2], "$1: $2");
        return matches!(&klog[1], "E" | "F").then(|| message.trim_end_matches(": ").to_owned());
    }
    if let Some(level) = pattern!(r#"(?:^| )level="?(\w+)"#).captures(line) {
        let fields = pattern!(r#" (?:msg|err|error)=(?:"((?:\\.|[^"])*)"|(\S+))"#).captures_iter(line);
        let fields: Vec<&str> = fields.filter_map(|field| Some(field.get(1).or(field.get(2))?.as_str())).collect();
        return is_error(&level[1]).then(|| fields.join(": "));
    }
    let found = levelled().captures(line).filter(|found| is_error(&found[1]))?;
    let (message, fields) = found[2].split_once("\t{").unwrap_or((&found[2], ""));
    let fields: Value = serde_json::from_str(&format!("{{{fields}")).unwrap_or_default();
    Some(format!("{message}: {}", fields.text("/error")).trim_end_matches(": ").to_owned())
}

/// The first level on a line is the line's own; a later one is part of its message.
fn levelled() -> &'static Regex {
    pattern!(
        r"^.{0,100}?\b(TRACE|TRC|DEBUG?|DBG|INFO?|WARNING|WARN|WRN|ERROR|ERRO?|CRITICAL|FATAL?|FTL|D?PANIC)\b(?:\[\d+\])?[\s\]:|-]*(.*)"
    )
}

/// Whether a line has a level, and that is lower than an error's.
pub fn is_informational(line: &str) -> bool {
    let has_level = pattern!(r#"^\{".*\}$|^[IW]\d{4} |(^| )level="#).is_match(line) || levelled().is_match(line);
    has_level && error(line).is_none()
}

/// Whether a line names this host, and not just as the resolver of a failed lookup.
pub fn names_loopback(line: &str) -> bool {
    pattern!(r"(?i)localhost|127\.0\.0\.1|\[::1\]").is_match(line) && !line.contains("lookup ")
}

/// Whether a line has this name as the host of a URL or of a lookup.
pub fn names_host(line: &str, name: &str) -> bool {
    let is_host = ["lookup ", "//", "host: ", "host='"].iter().any(|before| line.contains(&format!("{before}{name}")));
    is_host && has_word(line, name)
}

/// Whether a line has the DNS name of a Service, or the address of a stand-in node's Pod.
pub fn names_cluster_address(line: &str) -> bool {
    pattern!(r"\.svc\b|\b198\.1[89]\.\d+\.\d+").is_match(line)
}

pub fn speaks_of_certificates(line: &str) -> bool {
    pattern!(r"(?i)key ?store|trust ?store|\.(jks|p12)|pkcs|certificate|x509|tls|ssl|private key").is_match(line)
}

/// A message without what changes from one line to the next.
pub fn generalised(message: &str) -> String {
    let message = pattern!(r#"\\?"[^"]*"|'[^' ]*'|\[[\w./-]+/[\w.-]+\]"#).replace_all(message, "…");
    clip(&one_line(&pattern!(r"\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\b[\w.]*\d[\w.]*\b").replace_all(&message, "#")), 200)
}

/// A message without what changes from one run to the next, for a headline.
pub fn stable(message: &str) -> String {
    let times = pattern!(r"^\W*\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+(Z|[+-]\d\d:?\d\d)?\W*").replace(message, "");
    clip(&one_line(&pattern!(r"\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\b0x[0-9a-f]{6,}").replace_all(&times, "…")), 200)
}

/// A line as a message quotes it.
pub fn quoted(line: &str) -> String {
    clip(&one_line(&error(line).unwrap_or_else(|| line.to_owned())), 200)
}

/// Whether a line repeats a message of the server's, perhaps with its quotes escaped.
pub fn quotes(line: &str, message: &str) -> bool {
    // A long log is searched for many messages, so this copies nothing.
    !message.is_empty() && message.split(['"', '\\']).all(|part| line.contains(part))
}

fn is_error(level: &str) -> bool {
    pattern!("(?i)^(err|fata|ftl|crit|d?panic)").is_match(level)
}

fn structured(entry: &Value) -> Option<String> {
    let first = |keys: &[&str]| keys.iter().map(|key| entry.text(key)).find(|text| !text.is_empty());
    let cause = first(&["/error", "/err", "/fields/error"]);
    // Kubernetes' own JSON has no level: a line without a verbosity is an error.
    let is_reported =
        first(&["/level", "/severity", "/levelname"]).map_or(cause.is_some() && entry["v"].is_null(), is_error);
    is_reported.then(|| {
        first(&["/msg", "/message", "/fields/message"]).into_iter().chain(cause).collect::<Vec<_>>().join(": ")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_gives_its_message() {
        for line in [
            r#"E0102 15:04:05.000001       1 controller.go:12] "sync failed" err="no lease" key="a/b""#,
            "E0102 15:04:05.000001       1 controller.go:12] sync failed: no lease",
            r#"{"level":"error","ts":1.5,"msg":"sync failed","error":"no lease"}"#,
            r#"{"ts":1.5,"caller":"a.go:1","msg":"sync failed","err":"no lease"}"#,
            "2024-01-02T15:04:05Z\tERROR\tsync failed\t{\"name\": \"a\", \"error\": \"no lease\"}",
            r#"time="2024-01-02T15:04:05Z" level=error msg="sync failed" error="no lease" name=a"#,
            "2024-01-02T15:04:05Z ERR sync failed: no lease",
            "ERRO[0012] sync failed: no lease",
            "[2024-01-02 15:04:05,000] kopf.objects         [ERROR   ] sync failed: no lease",
            "2024-01-02 15:04:05,000 - app - CRITICAL - sync failed: no lease",
        ] {
            assert_eq!(error(line).as_deref(), Some("sync failed: no lease"), "{line}");
            assert!(may_matter(line), "{line}");
        }
    }

    #[test]
    fn a_line_that_only_speaks_of_errors_is_not_one() {
        for line in [
            "I0102 15:04:05.000001       1 a.go:1] ERROR level=error",
            r#"{"level":"info","msg":"retrying","error":"conflict"}"#,
            r#"{"v":0,"msg":"retrying","err":"conflict"}"#,
            r#"level=info msg="saw ERROR""#,
            "2024-01-02 INFO state is ERROR",
            "no errors",
        ] {
            assert_eq!(error(line), None, "{line}");
        }
    }

    #[test]
    fn each_client_names_the_api_that_it_lacks() {
        for (line, api_version, kind) in [
            (r#"{"error":"no matches for kind \"CronJob\" in version \"batch/v1beta1\""}"#, "batch/v1beta1", "CronJob"),
            (r#"no matches for kind "Route" in group "route.example.com""#, "route.example.com/", "Route"),
            (
                "failed to get API group resources: unable to retrieve the complete list of server APIs: a.io/v1: the server could not find the requested resource",
                "a.io/v1",
                "",
            ),
            (r#"failed to get restmapping: failed to find API group "a.io""#, "a.io/", ""),
        ] {
            assert_eq!(missing_api(line), Some(MissingApi { api_version: api_version.into(), kind: kind.into() }));
            assert!(may_matter(line), "{line}");
        }
    }
}

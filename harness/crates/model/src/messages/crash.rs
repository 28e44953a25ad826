//! What the end of a log says about why its process ended, as a [`Crash`].

use super::log_line;
use crate::prose::{clip, one_line, pattern};

const TAIL_LINES: usize = 40;
const FRAMES_KEPT: usize = 4;

#[derive(Debug, PartialEq)]
pub struct Crash {
    /// The message of its last error, or of the last "Caused by". With no error, its last line.
    pub last_words: String,
    pub sign: Option<Sign>,
    /// The lines that `last_words` were taken from.
    pub lines: String,
    /// controller-runtime gives up when a cache does not sync, and then logs a dozen lines as it shuts down.
    pub waited_for_a_cache: bool,
    pub lost_its_lease: bool,
}

/// What a process's last words are about.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sign {
    OtherProcessor,
    MissingLibrary,
    /// It changed its user or a file's owner, which takes more users than a namespace of ours has.
    OtherUser,
    /// What only a sandbox gives a command: a ServiceAccount's files, or ports of its own.
    NoSandbox,
    MissingSecretOrConfigMap,
    UnreachableLoopback,
    UnreachableHost,
    RefusedRequest,
    MissingFile,
}

fn is_frame(line: &str) -> bool {
    pattern!(concat!(
        r"^(\s|$|goroutine |created by |exit status |note: |Caused by:$|Stack backtrace:|\}$|Node\.js v",
        r"|Usage( of \S+)?:$|(Global )?Flags:$|Available Commands:$|Use .* for more information",
        r"|[\w./*()\[\]{}@-]+\.[\w.*()\[\]{}-]+(\(.*\))?$)",
    ))
    .is_match(line)
}

/// The end of a log, with each stack trace cut short so that the error above it is kept.
pub fn tail(log: &str) -> String {
    let mut kept = Vec::new();
    let mut frames = 0;
    for line in log.lines() {
        frames = if is_frame(line) && line != "Caused by:" { frames + 1 } else { 0 };
        if frames <= FRAMES_KEPT {
            kept.push(line);
        }
    }
    kept[kept.len().saturating_sub(TAIL_LINES)..].join("\n")
}

fn sign(lines: &str) -> Option<Sign> {
    let library = pattern!(
        "error while loading shared libraries|GLIBC_[0-9.]+' not found|ModuleNotFoundError|python[0-9.]*: can't open file"
    );
    let sandbox = pattern!(
        r"(?i)/var/run/secrets|address (already )?in use|KUBERNETES_SERVICE_HOST|in-cluster|bind: permission denied"
    );
    let request = pattern!(r"(?i)could not find the requested resource|no matches for|forbidden|\b(40[34]|422)\b");
    let is_network_error = log_line::is_network_error(lines);
    let signs = [
        (Sign::OtherProcessor, pattern!("(?i)exec format error").is_match(lines)),
        (Sign::MissingLibrary, library.is_match(lines)),
        (Sign::OtherUser, pattern!(r"(?i)(chown|changing ownership|set(res?)?[ug]id|setgroups|switching to).*(not permitted|invalid argument)").is_match(lines)),
(Sign::NoSandbox, sandbox.is_match(lines)),
        (
            Sign::MissingSecretOrConfigMap,
            pattern!(r"(?i)(secrets?|configmaps?) \S+ not found|tls\.(crt|key)").is_match(lines),
        ),
        (Sign::UnreachableLoopback, is_network_error && log_line::names_loopback(lines)),
        (Sign::UnreachableHost, is_network_error),
        (Sign::RefusedRequest, request.is_match(lines)),
        (Sign::MissingFile, pattern!("(?i)not found|no such file|permission denied").is_match(lines)),
    ];
    signs.into_iter().find_map(|(sign, is_there)| is_there.then_some(sign))
}

fn is_plainly_an_error(line: &str) -> bool {
    log_line::error(line).is_some()
        || pattern!(r"(?i)^(panic|fatal|error|Caused by)\b|^[\w.$]*(Error|Exception)\b").is_match(line)
}

impl Crash {
    pub fn of(tail: &str) -> Self {
        // Spring Boot ends with advice, below this heading.
        let all = Vec::from_iter(tail.rsplit_once("\nAction:\n").map_or(tail, |(report, _)| report).lines());
        let panic = all.iter().rposition(|line| pattern!(r"^(panic: |fatal error: |F\d{4} )").is_match(line));
        let place = panic.or(all.iter().rposition(|line| !is_frame(line) && !log_line::is_informational(line)));
        let last_line = all.iter().rfind(|line| !is_frame(line)).or(all.last()).copied().unwrap_or_default();
        let line = place.map_or(last_line, |place| all[place]);
        let mut last_words = log_line::error(line).unwrap_or_else(|| line.to_owned());
        let mut lines = line.to_owned();
        if let Some(place) = place {
            // Rust's anyhow lists the causes below the error, the deepest last.
            let listed = all[place..].iter().skip_while(|line| **line != "Caused by:").skip(1);
            if let Some(cause) = listed.take_while(|line| line.starts_with(' ')).last() {
                let cause = pattern!(r"^ +(\d+: )?").replace(cause, "");
                last_words = format!("{last_words}: {cause}");
                lines = format!("{lines}\n{cause}");
            }
            // A script may add "giving up" to what a program has just said.
            if place > 0 && !is_plainly_an_error(line) && !log_line::is_informational(all[place - 1]) {
                lines = format!("{}\n{lines}", all[place - 1]);
            }
        }
        // An error that the program logged and then carried on from is no sign of why it ended.
        let is_at_the_end = place.is_some_and(|place| all[place..].iter().filter(|line| !is_frame(line)).count() <= 3);
        Self {
            last_words: clip(&one_line(&last_words), 240),
            sign: sign(&lines).filter(|_| is_at_the_end),
            lines,
            waited_for_a_cache: pattern!("(?i)(wait|sync).*cache|cache.*sync").is_match(tail),
            lost_its_lease: pattern!("leader ?election lost|failed to renew lease").is_match(tail),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_words_are_the_last_error_or_its_deepest_cause() {
        let frames = "\tat a.B.run(B.java:1)\n".repeat(60);
        let java = format!("ERROR boot\na.Failure: x\n{frames}Caused by: a.Strict: no field\n{frames}INFO stopped");
        for (log, last_words) in [
            ("INFO starting\nERROR setup failed\nmain.main\n\t/src/main.go:12\nINFO stopping", "setup failed"),
            ("panic: nil map\n\ngoroutine 1 [running]:\nmain.f(0x1, 0x2)\n", "panic: nil map"),
            ("Error: no webhook\n\nCaused by:\n    0: get\n    1: 404\n", "Error: no webhook: 404"),
            ("Traceback:\n  File \"a.py\"\nKeyError: 'x'\n", "KeyError: 'x'"),
            ("Error: boom\n    at f (a.js:1) {\n  code: 1\n}\n\nNode.js v20.1.0", "Error: boom"),
            ("INFO one\nINFO two", "INFO two"),
            ("unknown flag -a\nUsage of /manager:\n  -b string\n    \tthe b", "unknown flag -a"),
            ("Description:\n\nNo bean\n\nAction:\n\nDefine one.", "No bean"),
            (&java, "Caused by: a.Strict: no field"),
        ] {
            assert_eq!(Crash::of(&tail(log)).last_words, last_words);
        }
    }

    #[test]
    fn only_the_last_words_are_a_sign() {
        let lookup = "lookup a.test: no such host";
        let sign = |log: String| Crash::of(&log).sign;
        assert_eq!(sign(format!("ERROR {lookup}\nINFO stopped")), Some(Sign::UnreachableHost));
        assert_eq!(sign(format!("curl: {lookup}\ngiving up")), Some(Sign::UnreachableHost));
        assert_eq!(sign(format!("INFO {lookup}")), None);
        assert_eq!(sign(format!("ERROR {lookup}\npanic: nil map")), None);
        assert_eq!(sign(format!("ERROR {lookup}\nINFO a\nINFO b\nINFO c")), None);
    }
}

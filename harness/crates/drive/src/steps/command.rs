//! The `run` step: a user's command, and the JUnit report that it writes.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use kubematrix_host::process;
use kubematrix_inputs::scenario::{NAMESPACE_TOKEN, Shell, suite, workspace};
use kubematrix_model::{
    Origin,
    digest::digest_of,
    prose::{clip, last_lines, one_line, pattern},
    record::{ScenarioStatus, TestResult},
    timeline::{MissKind, ScriptEnding},
};

use crate::steps::Player;

impl Player<'_> {
    /// Where its commands run.
    fn folder(&self) -> Result<PathBuf> {
        let folder = self.phase.scenario.file.parent().unwrap_or(self.directory);
        if !self.phase.scenario.runs_a_suite() {
            return Ok(folder.to_owned());
        }
        let root = self
            .directory
            .join(format!("suite-{}", &digest_of(self.phase.scenario.file.as_os_str().as_encoded_bytes())[..12]));
        if root.exists() {
            return Ok(root.join(folder.canonicalize()?.strip_prefix("/")?));
        }
        workspace::mirror(folder, &root).with_context(|| format!("cannot copy {}", folder.display()))
    }

    /// A failed test fails the step, whatever the command's exit status.
    fn read_suite(&mut self, reports: &[PathBuf], pattern: &str, script: &str, origin: &Origin) {
        let (has_timed_out, missing_program) = match self.played.miss.as_ref().map(|miss| &miss.kind) {
            Some(MissKind::Script { ending, missing_program, .. }) => {
                (matches!(ending, ScriptEnding::TimedOut(_)), missing_program.clone())
            }
            _ => (false, None),
        };
        let kind = |ending| MissKind::Script { script: script.to_owned(), ending, missing_program };
        let tests = match suite::read(reports, pattern) {
            Ok(tests) => tests,
            Err(_) if self.played.miss.is_some() => return,
            Err(problem) => return self.miss(origin, kind(ScriptEnding::NoReport(problem)), String::new()),
        };
        let failed: Vec<&TestResult> = tests.iter().filter(|test| test.status == ScenarioStatus::Fail).collect();
        if let Some(first) = failed.first().filter(|_| !has_timed_out) {
            let ending = ScriptEnding::TestsFailed { failed: failed.len(), of: tests.len(), first: first.name.clone() };
            self.miss(origin, kind(ending), first.reason.clone().unwrap_or_default());
        }
        self.played.tests.extend(tests);
    }

    pub(super) async fn run(
        &mut self,
        script: &str,
        within: Duration,
        junit: Option<&str>,
        origin: &Origin,
    ) -> Result<()> {
        self.applier.forget_namespaces();
        let (kubectl, namespace) = (self.applier.kubectl.program().await?, &self.phase.namespace);
        let mut shell = Shell::new(self.directory, self.cluster.kubeconfig(), &kubectl, namespace, &self.phase.tools)?;
        // Where Helm cannot be had, only a script that calls it is affected, and says so.
        shell.helm_directory = self.applier.kubectl.cache.tool(self.phase.helm).await.ok().map(|helm| helm.directory);
        let script = script.replace(NAMESPACE_TOKEN, namespace);
        // On the stand-in node those addresses are made up, and a call to one must not go out on the host's network.
        let node =
            self.cluster.stand_in_node().filter(|_| kubematrix_model::messages::script::reads_cluster_address(&script));
        let network = match node {
            Some(node) => node.network_for_a_step().await?,
            None => None,
        };
        let words = Vec::from_iter(network.iter().flat_map(|it| it.launcher()).chain(["/bin/sh".into()]));
        let mut command = shell.command(&words[0])?;
        command.args(&words[1..]);
        // With -e, a failure on any line counts, and not only on the last.
        let folder = self.folder()?;
        command.args(["-ec", &script]).current_dir(&folder).env("SCRATCH", self.directory);
        let written = |path: &PathBuf| std::fs::metadata(path).and_then(|it| it.modified()).ok();
        let before: Vec<_> =
            junit.iter().flat_map(|it| suite::reports(&folder, it)).map(|it| (written(&it), it)).collect();
        let output = process::transcript(&mut command, within).await?;
        if !output.succeeded() {
            let ending =
                output.status.map_or(ScriptEnding::TimedOut(within), |status| ScriptEnding::Failed(status.to_string()));
            let missing_program = missing_program(output.status.and_then(|status| status.code()), &output.stdout)
                .or_else(|| missing_in_pipeline(&script, &output.stdout));
            let kind = MissKind::Script { script: script.clone(), ending, missing_program };
            self.miss(origin, kind, last_lines(&output.stdout, 20));
        }
        if let Some(pattern) = junit {
            let mut reports = suite::reports(&folder, pattern);
            // A report that the command did not write is an older one.
            reports.retain(|path| !before.contains(&(written(path), path.clone())));
            self.read_suite(&reports, pattern, &script, origin);
        }
        self.recorder.append("scripts.log", &format!("$ {}\n{}\n", script.trim_end(), output.stdout));
        Ok(())
    }
}

/// The line in which a shell, make, env or kubectl says that it could not find or start a program, if that is what
/// ended the script.
fn missing_program(code: Option<i32>, output: &str) -> Option<String> {
    let ending = last_lines(output, 8);
    // `kubectl exec` passes on the exit code of a container, and says so.
    if ending.contains("command terminated with exit code") {
        return None;
    }
    let has_the_shells_code =
        matches!(code, Some(126 | 127)) || pattern!(r"(?m)^g?make.*\] Error 12[67]$").is_match(&ending);
    let not_found = pattern!("(?i)not found|no such file or directory|permission denied|exec format error");
    let by_shell =
        ending.lines().rfind(|line| not_found.is_match(line)).or(ending.lines().last()).filter(|_| has_the_shells_code);
    let by_others = pattern!(r#"unknown command "[^"]+" for "(kubectl|helm)"|executable file not found in \$PATH"#);
    let line = by_shell.or(ending.lines().rfind(|line| by_others.is_match(line)))?;
    Some(clip(&one_line(line), 200))
}

/// A pipeline ends with the exit code of its last program, whichever one was not found.
fn missing_in_pipeline(script: &str, output: &str) -> Option<String> {
    let ending = last_lines(output, 8);
    let complaint = pattern!(r"(?m)^/bin/sh: (?:line )?\d+: (\S+): (?:command )?not found$").captures(&ending)?;
    let is_piped = |line: &str| line.contains(&complaint[1]) && line.contains('|') && !line.contains("||");
    script.lines().any(is_piped).then(|| complaint[0].to_owned())
}

#[cfg(test)]
mod tests {
    use super::{missing_in_pipeline, missing_program};

    #[test]
    fn a_missing_program_is_told_from_a_failing_one() {
        for (code, output, is_missing) in [
            (127, "sh: 1: yq: not found", true),
            (2, "make: ginkgo: No such file or directory\nmake: *** [Makefile:2: e2e] Error 127", true),
            (1, "error: unknown command \"kuttl\" for \"kubectl\"", true),
            (1, "exec: \"helm\": executable file not found in $PATH", true),
            (2, "Error from server (NotFound): pods \"a\" not found\nmake: *** [Makefile:2: e2e] Error 1", false),
            (127, "sh: curl: not found\ncommand terminated with exit code 127", false),
        ] {
            assert_eq!(missing_program(Some(code), output).is_some(), is_missing, "{output}");
        }
    }

    #[test]
    fn a_program_that_is_missing_from_a_pipeline_counts_unless_the_script_allows_for_it() {
        let output = "/bin/sh: 1: yq: not found\n";
        assert!(missing_in_pipeline("kubectl get pods | yq .items | grep -q name", output).is_some());
        assert!(missing_in_pipeline("yq --version || true\nfalse", output).is_none());
    }
}

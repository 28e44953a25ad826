//! The examples, which need Python and PyPI: `just test-examples`.

mod support;

use support::*;

#[test]
fn the_dask_operator_reconciles_a_cluster_and_its_old_release_lacks_a_permission() {
    let (project, config) = (Project::new(), shipped("examples/dask/matrix.toml"));
    let ran = project.run(&format!("run {config} --operator dask@2026.3.0")).exits(0);
    for version in ["1.21", "1.34"] {
        assert_eq!(ran.cell("dask@2026.3.0", version)["scenarios"][0]["status"], "pass");
    }
    let ran = project.run(&format!("run 1.21 {config} --operator dask@2022.10.1"));
    let findings = ran.cell("dask@2022.10.1", "1.21")["findings"].as_array().unwrap();
    assert_mentions(&findings.iter().filter(|it| it["kind"] == "forbidden").cloned().collect(), "daskautoscalers");
}

#[test]
fn a_pytest_case_fails_by_name_in_every_report_from_the_version_that_lacks_its_api() {
    let project = Project::new();
    let ran = project.run(&format!("run {}", shipped("examples/pytest/matrix.toml"))).exits(0);
    for (version, failed) in [("1.24", 0), ("1.25", 1), ("1.30", 1)] {
        let tests = ran.cell("pytest-suite", version)["scenarios"][0]["tests"].as_array().unwrap();
        assert_eq!((tests.len(), tests.iter().filter(|it| it["status"] == "fail").count()), (2, failed));
    }
    for format in ["terminal", "markdown", "html", "junit", "json"] {
        assert!(
            project.run(&format!("report --format {format}")).stdout.replace('\\', "").contains("test_beta_cron_job"),
            "{format}"
        );
    }
}

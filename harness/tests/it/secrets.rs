//! A secret planted by every route, and looked for in everything that a run publishes.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{web::Web, *};

/// Prints each of its variables in several encodings, without the name that would give it away.
const OPERATOR: &str = r#"for value in "$FROM_SECRET" "$API_TOKEN" "$DB_PASSWORD" "${1#*=}"; do
    echo "ERROR cannot use $value"; printf 'user:%s' "$value" | base64; echo "$value" | cut -c4-20
done
echo "$FILE" | tail -n 2 | cut -d' ' -f2
echo "replicas $REPLICAS in $PWD"
exit 1"#;

#[test]
fn no_secret_or_path_is_published() {
    let (mut random, mut planted) = (seeded(12), Vec::new());
    let mut secret = || {
        let letters = b"ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
        planted.push(String::from_iter((0..20 + random(20)).map(|_| char::from(letters[random(letters.len())]))));
        planted.last().unwrap().clone()
    };
    let (web, project) = (Web::start(), Project::new().with_env("CI_JOB_TOKEN", secret()));
    let project = project.with_env("GITHUB_STEP_SUMMARY", "results/summary.md");
    let url = |password: String| web.url.replace("://", &format!("://ci:{password}@"));

    let query = format!("/a.yaml?private_token={}", secret());
    web.file(&query, CONFIG_MAP.replace("settings", "No_Name"));
    let source = format!("{}{query}", url(secret()));
    project.row("url", &format!("install = ['{source}']"));
    web.file(
        "/a.tgz",
        packed_chart(&[("Chart.yaml", CHART), ("templates/a.yaml", "{apiVersion: v0, kind: A, metadata: {name: a}}")]),
    );
    project.row("remote-chart", &format!("install = [{{helm = '{}/a.tgz'}}]", url(secret())));

    let quoted =
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: '_{{ .Values.db.password }}_{{ .Values.apiKey }}'}}";
    project
        .write("chart/Chart.yaml", CHART)
        .write("chart/templates/a.yaml", quoted)
        .write("values.yaml", format!("apiKey: {}", secret()));
    project.row(
        "chart",
        &format!("install = [{{helm = 'chart', values = ['values.yaml'], set = ['a=1,db.password={}']}}]", secret()),
    );

    let manifest =
        |data: String| format!("{{apiVersion: v1, kind: Secret, metadata: {{name: s}}, stringData: {{{data}}}}}\n");
    project.installing("mistyped", &manifest(format!("a: {0}{0}, b: 5432, c: {1}{1}", secret(), secret())));

    let data = format!(r#"a: "{}<\"&", file: "user: admin\npassword: {}\n""#, secret(), secret());
    let env = format!(
        "image: op, env: [{{name: DB_PASSWORD, value: {}}}, {{name: FROM_SECRET, valueFrom: {{secretKeyRef: {{name: s, key: a}}}}}},
    {{name: FILE, valueFrom: {{secretKeyRef: {{name: s, key: file}}}}}}]",
        secret()
    );
    project
        .write("op.sh", OPERATOR)
        .write("op.yaml", format!("{}---\n{}", manifest(data), DEPLOYMENT.replace("image: op", &env)));
    let run = format!(
        "command = ['sh', 'op.sh', '--password={}'], env = {{API_TOKEN = '{}', REPLICAS = '100000'}}",
        secret(),
        secret()
    );
    project.row("operator", &format!("install = ['op.yaml']\nrun = {{{run}}}"));

    project.write("made", secret()).write("patched", secret()).playing(
        "step",
        r#"- run: |
    kubectl create secret generic a --from-file=../made
    kubectl patch secret a --patch "{\"stringData\": {\"b\": \"$(cat ../patched)\"}}"
    kubectl get secret a --output yaml; kubectl delete secret a
    cat ../made ../patched "$KUBECONFIG"; echo "$CI_JOB_TOKEN $KUBECONFIG"; pwd; false"#,
    );

    let config = project.path("matrix.toml");
    let runs = [
        project.run(&format!("run 1.22 --config '{}'", config.display())).exits(1).says("6 fail"),
        project.run(&format!("check '{source}' --versions 1.22 --out results")).exits(1),
        project.run(&format!("check '{source}&b=c' --versions 1.22 --offline --out results")).exits(3),
    ];
    let files = glob::glob(&format!("{}/**/*", project.path("results").display())).unwrap().flatten();
    let files = files.filter_map(|path| Some((path.display().to_string(), std::fs::read_to_string(&path).ok()?)));
    let mut outputs = Vec::from_iter(files);
    assert!(
        outputs.iter().any(|(_, text)| text.contains("replicas 100000"))
            && outputs.iter().any(|(_, text)| text.contains("kind: Secret"))
    );
    let root = project.temporary().parent().unwrap().display().to_string();
    outputs.iter().for_each(|(name, text)| assert!(!text.contains(&root), "{name} holds a path"));

    outputs.extend(runs.map(|ran| ("the terminal".to_owned(), ran.stdout + &ran.stderr)));
    // The last is how a PEM block starts in base64.
    let mut telling = vec!["PRIVATE KEY".to_owned(), "LS0tLS1CRUdJTi".to_owned()];
    for part in planted.iter().flat_map(|secret| secret.as_bytes().windows(9)) {
        telling.extend([String::from_utf8_lossy(part).into_owned(), BASE64_STANDARD.encode(part)]);
    }
    let telling = aho_corasick::AhoCorasick::new(telling).unwrap();
    for (name, text) in outputs {
        assert_eq!(text.lines().find(|line| telling.is_match(line)), None, "{name}");
    }
}

/// A Flux repository whose objects the server refuses, quoting values that came from Secrets.
fn write_flux_repository(project: &Project) {
    let source = "sourceRef: {kind: GitRepository, name: flux-system}";
    let definitions = [
        "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {LOGIN: PlantedByVariable, SITE: planted-site, AREA: quoting}}".to_owned(),
        "{apiVersion: v1, kind: Secret, metadata: {name: b}, stringData: {values.yaml: 'login: plantedbyvalues'}}".to_owned(),
        format!("{{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {{name: top}}, spec: {{path: quoting, {source}, postBuild: {{substituteFrom: [{{kind: Secret, name: a}}]}}}}}}"),
        format!("{{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {{name: release}}, spec: {{chart: {{spec: {{chart: chart, {source}}}}}, valuesFrom: [{{kind: Secret, name: b}}]}}}}"),
    ];
    project.write("repo/flux/all.yaml", definitions.join("\n---\n"));
    project.write("repo/quoting/a.yaml", CONFIG_MAP.replace("settings", "'_${LOGIN}'"));
    project.write(
        "repo/quoting/b.yaml",
        format!("{{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {{name: '${{SITE}}'}}, spec: {{chart: {{spec: {{chart: chart, {source}}}}}, values: {{login: '${{LOGIN}}'}}}}}}"),
    );
    project.write("repo/chart/Chart.yaml", CHART);
    project.write("repo/chart/templates/a.yaml", CONFIG_MAP.replace("settings", "'_{{ .Values.login }}'"));
}

#[test]
fn what_flux_takes_from_a_secret_is_neither_published_nor_committed() {
    let project = Project::new();
    write_flux_repository(&project);
    let found = project.run("check repo --versions 1.30 --out results --write-config saved/matrix.toml").exits(1);
    assert_eq!(found.expect("top", "1.30", "fail rejected")["findings"][0]["origin"]["file"], "repo/quoting/a.yaml");
    let again = project.run("run --config saved/matrix.toml").exits(1);
    assert_eq!(again.verdicts(), found.verdicts());
    let committed = project.commit("saved", "v1").git("saved", &["show", "HEAD"]);
    for text in [committed, found.stdout, found.stderr, again.stdout, again.stderr] {
        assert!(!text.to_lowercase().contains("planted"), "{text}");
    }
    assert_eq!(project.files_holding("results", "lanted"), [""; 0]);

    std::fs::remove_dir_all(project.path("saved/matrix.private")).unwrap();
    project.run("run --config saved/matrix.toml").exits(2).says("kept out of Git");
}

#[test]
fn a_saved_config_keeps_its_plain_settings_and_none_of_its_secrets() {
    let (project, web) = (Project::new(), Web::start());
    let secret = "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: '{{ required \"no login\" .Values.login }}'}}";
    project.write("chart/Chart.yaml", CHART).write("chart/templates/a.yaml", secret);
    web.file("/a.yaml?token=PlantedInQuery", CONFIG_MAP);
    let url = web.url.replace("://", "://me:PlantedInLogin@") + "/a.yaml?token=PlantedInQuery";
    project.write("piped", DEPLOYMENT.replace("image: op", "image: op, env: [{name: ANY, value: PlantedInEnv}]"));
    let values = "--set replicas=3,login=plantedword --set db.password=pw --set other=Planted9Elsewhere";
    let mut check = project.command(&format!(
        "check chart '{url}' - {values} --versions 1.30 --out results --write-config saved/matrix.toml"
    ));
    assert!(check.stdin(std::fs::File::open(project.path("piped")).unwrap()).output().unwrap().status.success());
    assert_eq!(project.files_holding("results", "plantedword"), [""; 0]);

    let committed = project.commit("saved", "v1").git("saved", &["show", "HEAD"]);
    assert!(committed.contains("replicas=3") && !committed.contains("=pw"), "{committed}");
    assert!(!committed.to_lowercase().contains("planted"), "{committed}");
    project.run("run --config saved/matrix.toml").exits(0).says("1 pass");
}

#[test]
fn a_helmfile_gets_no_secret_variable_and_the_cell_says_so() {
    let project = Project::new().with_env("DB_PASSWORD", "plantedword");
    let values = "{name: '{{ requiredEnv \"DB_PASSWORD\" | replace \"e\" \"a\" }}'}";
    project
        .write("repo/helmfile.yaml.gotmpl", format!("releases: [{{name: app, chart: ./chart, values: [{values}]}}]"));
    project.write("repo/chart/Chart.yaml", CHART);
    project.write("repo/chart/templates/a.yaml", CONFIG_MAP.replace("settings", "'_{{ .Values.name }}'"));
    project.run("check repo --versions 1.30 --out results").exits(1);
    assert_eq!(project.files_holding("results", "plantad"), [""; 0]);
    assert_ne!(project.files_holding("results", "a stand-in for the secret in DB_PASSWORD"), [""; 0]);
}

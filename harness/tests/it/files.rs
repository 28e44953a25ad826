//! Files as people save them, checked against the real kubectl, and files past our limits.

use crate::support::*;

#[test]
fn whatever_kubectl_accepts_gives_the_same_objects() {
    let map = |name: &str| {
        format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\ndata:\n  text: |\n    ključ 鍵\n    two\n")
    };
    let json = |name: &str| {
        format!(
            r#"{{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {{"name": "{name}"}}, "data": {{"a": "\u00e9"}}}}"#
        )
    };
    let utf16: Vec<u8> = format!("\u{feff}{}", map("wide")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let project = Project::new();
    let write = |name: &str, content: &[u8]| _ = project.write(&format!("same/my files/{name}"), content);
    write("bom.yaml", format!("\u{feff}{}", map("bom")).as_bytes());
    write("wide.yaml", &utf16);
    write("crlf.yml", map("crlf").replace('\n', "\r\n").as_bytes());
    write("sparse.yaml", format!("---\n# nothing\n---\n{}---\n\n---\n", map("sparse")).as_bytes());
    write("stream.json", format!("{}\n{}", json("one"), json("two")).as_bytes());
    write("list.json", format!(r#"{{"apiVersion": "v1", "kind": "List", "items": [{}]}}"#, json("listed")).as_bytes());
    write("merge.yaml", b"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: merge, labels: &a {a: b}}\ndata: {<<: *a, c: d}\nimmutable: yes\n");
    write("generated.yaml", b"apiVersion: v1\nkind: ConfigMap\nmetadata: {generateName: zz-}\ndata: {a: b}\n");
    write("mode.yaml", b"apiVersion: v1\nkind: PodTemplate\nmetadata: {name: mode}\ntemplate: {spec: {containers: [{name: a, image: a}], volumes: [{name: a, secret: {secretName: a, defaultMode: 0640}}]}}\n");
    project.write("same/compare", r#"set -e
        kubectl create --namespace "$NAMESPACE" --filename 'my files'
        show() { kubectl get configmaps,podtemplates --namespace "$1" --output 'jsonpath={range .items[*]}{.data}{.immutable}{.template.spec}{"\n"}{end}' --field-selector metadata.name!=kube-root-ca.crt; }
        test "$(show ours | wc -l)" = 10
        test "$(show ours)" = "$(show "$NAMESPACE")""#);
    project
        .write("same/scenario.yaml", "steps: [{run: sh compare}]")
        .row("same", "namespace = 'ours'\ninstall = ['same/my files']\nscenarios = ['same']");
    project.run("run 1.30").exits(0).expect("same", "1.30", "pass");
}

#[test]
fn a_file_past_a_limit_is_refused_with_the_cause() {
    let project = Project::new();
    let bomb: String = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))).collect();
    project
        .write("bomb.yaml", format!("a0: &a0 [x]\n{bomb}"))
        .write("deep.yaml", format!("a: {}{}", "[".repeat(5000), "]".repeat(5000)));
    std::fs::File::create(project.path("huge.yaml")).unwrap().set_len(200 << 20).unwrap();
    for (file, cause) in [("bomb.yaml", "alias"), ("deep.yaml", "recursion limit"), ("huge.yaml", "128 M")] {
        project.run(&format!("check {file} --versions 1.30")).exits(2).says(file).says(cause);
    }
}

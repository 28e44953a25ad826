//! Images made of this host's programs, served as a registry serves them.

use std::{collections::BTreeSet, process::Command};

use serde_json::{Value, json};

use super::web::{Web, sha256};

const OCI: &str = "application/vnd.oci.image";

/// A layer with these programs in /bin, the libraries that they load, and these files.
fn layer(programs: &[&str], files: &[(&str, &str)]) -> Vec<u8> {
    let output =
        |script: String| String::from_utf8(Command::new("sh").args(["-c", &script]).output().unwrap().stdout).unwrap();
    let (mut layer, mut libraries) = (tar::Builder::new(Vec::new()), BTreeSet::new());
    for program in programs {
        let path =
            output(format!("for d in /usr/bin /bin; do test -x $d/{program} && printf $d/{program} && break; done"));
        layer.append_path_with_name(&path, format!("bin/{program}")).unwrap();
        libraries.extend(
            output(format!("ldd {path}")).split_whitespace().filter(|it| it.starts_with('/')).map(str::to_owned),
        );
    }
    for library in libraries {
        layer.append_path_with_name(&library, &library[1..]).unwrap();
    }
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o755);
        layer.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    layer.into_inner().unwrap()
}

impl Web {
    /// Serves `REPOSITORY:TAG` behind an index, and returns its digest. It has a shell and curl.
    pub fn serve_image(&self, name: &str, config: Value, files: &[(&str, &str)]) -> String {
        let (repository, tag) = name.split_once(':').unwrap();
        let keep = |folder: &str, kind: &str, bytes: &[u8]| {
            let digest = format!("sha256:{}", sha256(bytes));
            self.file(&format!("/v2/{repository}/{folder}/{digest}"), bytes);
            json!({"mediaType": format!("{OCI}.{kind}"), "digest": digest, "size": bytes.len()})
        };
        let architecture = if cfg!(target_arch = "aarch64") { "arm64" } else { "amd64" };
        let config = json!({"os": "linux", "architecture": architecture, "config": config}).to_string();
        let layer = keep("blobs", "layer.v1.tar", &layer(&["sh", "curl", "cat", "id", "sleep", "ls"], files));
        let manifest = json!({"schemaVersion": 2, "config": keep("blobs", "config.v1+json", config.as_bytes()), "layers": [layer]});
        let mut entry = keep("manifests", "manifest.v1+json", manifest.to_string().as_bytes());
        entry["platform"] = json!({"os": "linux", "architecture": architecture});
        let index = json!({"schemaVersion": 2, "manifests": [entry]}).to_string();
        self.file(&format!("/v2/{repository}/manifests/{tag}"), &index);
        keep("manifests", "index.v1+json", index.as_bytes())["digest"].as_str().unwrap().to_owned()
    }

    /// The flag that has images of `example.test` pulled from here.
    pub fn as_mirror(&self) -> String {
        format!("--mirror example.test={}", self.url.trim_start_matches("http://"))
    }
}

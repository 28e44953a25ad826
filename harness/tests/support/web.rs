//! A web server on loopback, for everything that is downloaded.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    sync::{Arc, Mutex},
};

use sha2::{Digest, Sha256};

#[derive(Clone)]
pub enum Answer {
    Body(Vec<u8>),
    Status(u16),
    /// Promises more than it sends, and hangs up.
    CutShort,
    /// Promises more than it sends, and waits.
    Stalled,
}

#[derive(Clone)]
pub struct Web {
    pub url: String,
    answers: Arc<Mutex<HashMap<String, Answer>>>,
    asked: Arc<Mutex<Vec<String>>>,
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// The address of a port that nothing listens on.
pub fn closed_port() -> String {
    format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap())
}

impl Web {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let web = Self { url, answers: Arc::default(), asked: Arc::default() };
        let server = web.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = server.clone();
                std::thread::spawn(move || server.serve(stream));
            }
        });
        web
    }

    fn serve(&self, mut stream: std::net::TcpStream) -> std::io::Result<()> {
        let head: Vec<String> =
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default().to_owned();
        let answer = self.answers.lock().unwrap().get(&path).cloned().unwrap_or(Answer::Status(404));
        self.asked.lock().unwrap().push(path);
        let (status, length, body) = match &answer {
            Answer::Body(body) => (200, body.len(), &body[..]),
            Answer::Status(status) => (*status, 0, &b""[..]),
            Answer::CutShort | Answer::Stalled => (200, 1000, &b"some"[..]),
        };
        write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n")?;
        stream.write_all(body)?;
        if matches!(answer, Answer::Stalled) {
            stream.read_to_end(&mut Vec::new())?;
        }
        Ok(())
    }

    pub fn answer(&self, path: &str, answer: Answer) -> &Self {
        self.answers.lock().unwrap().insert(path.to_owned(), answer);
        self
    }

    pub fn file(&self, path: &str, body: impl AsRef<[u8]>) -> &Self {
        self.answer(path, Answer::Body(body.as_ref().to_vec()))
    }

    /// Serves a working tree's repository by Git's dumb protocol.
    pub fn serve_repository(&self, path: &str, tree: &std::path::Path) {
        let root = tree.join(".git");
        for file in glob::glob(&format!("{}/**/*", root.display())).unwrap().flatten().filter(|it| it.is_file()) {
            let name = file.strip_prefix(&root).unwrap().display().to_string();
            let query = if name == "info/refs" { "?service=git-upload-pack" } else { "" };
            self.file(&format!("{path}/{name}{query}"), std::fs::read(file).unwrap());
        }
    }

    /// Serves a chart repository at `folder`. Each version comes with its files besides Chart.yaml.
    pub fn serve_charts(&self, folder: &str, name: &str, versions: &[(&str, Vec<(&str, &str)>)]) {
        let mut entries = Vec::new();
        for (version, files) in versions {
            let metadata = format!("{{apiVersion: v2, name: {name}, version: {version}}}");
            let archive = super::packed_chart(&[&[("Chart.yaml", &*metadata)], &files[..]].concat());
            let (file, digest) = (format!("{name}-{version}.tgz"), sha256(&archive));
            self.file(&format!("{folder}/{file}"), archive);
            entries.push(serde_json::json!({"apiVersion": "v2", "name": name, "version": version, "urls": [file], "digest": digest}));
        }
        self.file(
            &format!("{folder}/index.yaml"),
            serde_json::json!({"apiVersion": "v1", "entries": {name: entries}}).to_string(),
        );
    }

    /// The paths asked for since the last call.
    pub fn asked(&self) -> Vec<String> {
        std::mem::take(&mut self.asked.lock().unwrap())
    }
}

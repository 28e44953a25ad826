"""The archive, the wheel, the pre-commit hook and the action's scripts, with a loopback server in the place of GitHub."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("KUBEMATRIX_PROGRAM", ROOT / "target/debug/kubematrix"))
MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"
BUDGET = "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: a}}"


class GitHub(BaseHTTPRequestHandler):
    def answer(self, status, body=b""):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        path, _, page = self.path.partition("?per_page=100&page=")
        if path == "/repos/user/apps/issues/7/comments":
            self.answer(200, json.dumps(self.server.comments[100 * (int(page) - 1) :][:100]).encode())
        elif path in self.server.files:
            self.answer(200, self.server.files[path])
        else:
            self.answer(404)

    def write_comment(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["body"]
        if self.headers["Authorization"] != "Bearer writer":
            return self.answer(403)
        if self.command == "POST":
            self.server.comments.append({"id": len(self.server.comments), "body": body, "user": {"type": "Bot"}})
        else:
            self.server.comments[int(self.path.rsplit("/", 1)[1])]["body"] = body
        self.answer(200)

    do_POST = do_PATCH = write_comment

    def log_message(self, *_):
        pass


class Release(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        dist = cls.enterClassContext(tempfile.TemporaryDirectory())
        target = f"{platform.machine()}-unknown-linux-gnu"
        made = subprocess.check_output([sys.executable, ROOT / "release/package.py", PROGRAM, target, dist], text=True)
        cls.archive, cls.wheel = map(Path, made.split())

    def setUp(self):
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.github = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), GitHub))
        self.addCleanup(self.github.shutdown)
        threading.Thread(target=self.github.serve_forever, daemon=True).start()
        folder = f"/org/kubematrix/releases/download/v{self.wheel.name.split('-')[1]}"
        self.github.files = {f"{folder}/{file.name}": file.read_bytes() for file in self.archive.parent.glob("*.tar.gz*")}
        self.github.comments = []
        url = f"http://127.0.0.1:{self.github.server_port}"
        without_rust = [it for it in os.environ["PATH"].split(":") if not shutil.which("cargo", path=it)]
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")} | {
            "PATH": ":".join([f"{self.work}/bin", *without_rust]),
            "KUBEMATRIX_SOURCES": "conda-forge",
            "PRE_COMMIT_HOME": f"{self.work}/pre-commit",
            "GITHUB_SERVER_URL": url,
            "GITHUB_API_URL": url,
            "GITHUB_OUTPUT": f"{self.work}/output",
            "GITHUB_REPOSITORY": "user/apps",
            "GITHUB_WORKFLOW": "Gate",
            "GITHUB_JOB": "gate",
            "RUNNER_TEMP": str(self.work),
            "ACTION_REPOSITORY": "org/kubematrix",
            "PREFIX": str(self.work),
            "OUT": "results",
        }

    def shell(self, script, status=0, **variables):
        script = f"commit() {{ git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm a; }}; {script}"
        environment = self.environment | variables | {"ACTION": str(ROOT / "action"), "MAP": MAP, "BUDGET": BUDGET}
        ran = subprocess.run(["bash", "-ec", script], cwd=self.work, env=environment, capture_output=True, text=True)
        self.assertEqual(ran.returncode, status, ran.stdout + ran.stderr)
        return ran.stdout

    def test_the_action_downloads_the_archive_and_gates_a_shallow_checkout(self):
        self.shell("$ACTION/download")
        self.shell('git init -q origin && cd origin && mkdir a b && echo "$MAP" >a/a.yaml && commit')
        base = self.shell("git -C origin rev-parse HEAD").strip()
        self.shell('cd origin && echo "$BUDGET" >b/b.yaml && commit && git clone -q --depth 1 "file://$PWD" ../clone')
        self.shell("cd clone && $ACTION/judge", COMMAND="check", VERSIONS="1.25", SOURCES=".", BASELINE=base, ARGS="")
        self.assertEqual((self.work / "output").read_text().split(), ["found=true", "status=1", "has-results=true"])
        self.assertIn("### Regressions", (self.work / "kubematrix.md").read_text())
        [result] = json.loads((self.work / "kubematrix.sarif").read_text())["runs"][0]["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "b/b.yaml")

    def test_a_wrong_sum_fails_and_only_a_missing_archive_is_built(self):
        [archive] = [path for path in self.github.files if path.endswith(".tar.gz")]
        self.github.files[archive] += b"more"
        self.shell("$ACTION/download", status=1)
        self.assertFalse((self.work / "bin").exists())
        self.github.files.clear()
        self.shell("$ACTION/download")
        self.assertEqual((self.work / "output").read_text(), "found=false\n")
        self.shell("mkdir bin && printf '#!/bin/sh\\necho $PWD $*' >bin/rustup && chmod +x bin/rustup")
        self.assertRegex(self.shell("$ACTION/build"), rf"{ROOT} run 1\.\d+ cargo install --locked")

    def test_one_comment_is_kept_up_to_date(self):
        quote = {"id": 0, "body": "<!-- kubematrix: Gate, gate, results -->", "user": {"type": "User", "login": "other"}}
        self.github.comments += [quote] * 100
        for report in ["first", 'second "$(x)"']:
            self.shell('echo "$REPORT" >kubematrix.md && $ACTION/comment', REPORT=report, TOKEN="writer", PULL_REQUEST="7")
        self.assertIn("only in the job summary", self.shell("$ACTION/comment", TOKEN="reader", PULL_REQUEST="7"))
        [own] = self.github.comments[100:]
        self.assertTrue(own["body"].endswith('second "$(x)"\n'), own)

    def test_pre_commit_runs_the_wheel(self):
        self.shell(f"git init -q hook && cd hook && cp {ROOT}/.pre-commit-hooks.yaml {ROOT}/pyproject.toml . && commit")
        hook = {"id": "kubematrix", "args": ["--versions=1.25"], "additional_dependencies": [str(self.wheel)]}
        source = {"repo": f"{self.work}/hook", "rev": self.shell("git -C hook rev-parse HEAD").strip(), "hooks": [hook]}
        script = 'git init -q apps && cd apps && mkdir a && echo "$MAP" >a/a.yaml && echo "$CONFIG" >.pre-commit-config.yaml'
        self.shell(f"{script} && commit && pre-commit run", CONFIG=json.dumps({"repos": [source]}))
        said = self.shell('cd apps && echo "$BUDGET" >a/b.yaml && git add -A && pre-commit run', status=1)
        self.assertIn("PodDisruptionBudget", said)


if __name__ == "__main__":
    unittest.main()

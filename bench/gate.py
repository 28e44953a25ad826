"""Times `check --baseline` for a one-line change among many applications, beside `check` of that one alone.

Usage: gate.py KUBEMATRIX VERSION COUNT
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
OBJECTS = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: NAME}
spec:
  replicas: 1
  selector: {matchLabels: {app: NAME}}
  template:
    metadata: {labels: {app: NAME}}
    spec: {containers: [{name: main, image: example.invalid/NAME}]}
---
apiVersion: v1
kind: Service
metadata: {name: NAME}
spec: {selector: {app: NAME}, ports: [{port: 80}]}
"""


def files_of(layout: str, name: str) -> dict[str, str]:
    """Those of one application. The first holds its objects."""
    objects = OBJECTS.replace("NAME", name)
    if layout == "charts":
        chart = f"apiVersion: v2\nname: {name}\nversion: 1.0.0\n"
        return {f"apps/{name}/templates/all.yaml": objects, f"apps/{name}/Chart.yaml": chart}
    files = {f"apps/{name}/all.yaml": objects, f"apps/{name}/kustomization.yaml": f"namespace: {name}\nresources: [all.yaml]\n"}
    if layout == "Flux Kustomizations":
        spec = {"path": f"apps/{name}", "targetNamespace": name, "sourceRef": {"kind": "GitRepository", "name": "flux-system"}}
        kind = {"apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization"}
        files[f"cluster/{name}.yaml"] = json.dumps({**kind, "metadata": {"name": name}, "spec": spec})
    return files


def median_seconds(root: Path, *command: str) -> float:
    times = []
    for _ in range(RUNS):
        started = time.monotonic()
        said = subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stderr
        times.append(time.monotonic() - started)
        if "[1/1] pass" not in said:
            sys.exit(f"it did not judge just the one application:\n{said}")
    return statistics.median(times)


def main() -> None:
    program, version, count = str(Path(sys.argv[1]).resolve()), sys.argv[2], int(sys.argv[3])
    for layout in ["kustomizations", "charts", "Flux Kustomizations"]:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            for number in range(count):
                for name, text in files_of(layout, f"app-{number}").items():
                    (root / name).parent.mkdir(parents=True, exist_ok=True)
                    (root / name).write_text(text)
            commit = "git init -q && git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm a"
            subprocess.run(commit, shell=True, cwd=root, check=True)
            name, text = next(iter(files_of(layout, "app-0").items()))
            (root / name).write_text(text.replace("replicas: 1", "replicas: 2"))
            alone = median_seconds(root, program, "check", "apps/app-0", "--versions", version)
            gate = median_seconds(root, program, "check", ".", "--baseline", "HEAD", "--versions", version)
            print(f"{count} {layout}: {gate:.1f} s, and {alone:.1f} s alone; {gate / alone:.1f} times as long", flush=True)


if __name__ == "__main__":
    main()

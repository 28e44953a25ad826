"""How long `check` takes to give its first cell in a Flux repository of many Kustomizations.

Usage: repository.py KUBEMATRIX VERSION COUNT...
"""

import json
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def write_repository(root: Path, count: int, fields: dict[str, str]) -> None:
    """Each Kustomization has these fields, and installs one ConfigMap."""
    documents = []
    for number in range(count):
        metadata = {"name": f"app-{number}", "namespace": "flux-system"}
        folder = root / "apps" / metadata["name"]
        folder.mkdir(parents=True)
        (folder / "kustomization.yaml").write_text("resources: [map.yaml]\n")
        (folder / "map.yaml").write_text(json.dumps({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata}))
        source = {"kind": "GitRepository", "name": "flux-system"}
        spec = {"path": str(folder.relative_to(root)), "sourceRef": source, **fields}
        kind = {"apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization"}
        documents.append(json.dumps({**kind, "metadata": metadata, "spec": spec}))
    (root / "cluster").mkdir()
    (root / "cluster" / "all.yaml").write_text("\n---\n".join(documents))


def first_cell(program: Path, version: str, root: Path) -> str:
    """The time until a cell is printed, and the harness's own peak memory by then."""
    started = time.monotonic()
    command = [str(program), "check", ".", "--versions", version]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as check:
        if not any(re.match(r"\[ *1/\d+\] pass", line) for line in check.stderr or []):
            sys.exit("the first cell did not pass")
        seconds = time.monotonic() - started
        kibibytes = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{check.pid}/status").read_text())[0]
        check.send_signal(signal.SIGINT)
        check.communicate()
    return f"{seconds:.1f} s, {int(kibibytes) // 1024} MB"


def main() -> None:
    program, version, *counts = sys.argv[1:]
    for name, fields in [("that only list files", {}), ("that Flux builds", {"targetNamespace": "apps"})]:
        for count in counts:
            with tempfile.TemporaryDirectory() as root:
                write_repository(Path(root), int(count), fields)
                print(f"{count} Kustomizations {name}: {first_cell(Path(program).resolve(), version, Path(root))}", flush=True)


if __name__ == "__main__":
    main()

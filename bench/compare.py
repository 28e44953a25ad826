"""Times kubematrix beside a fresh cluster and kubectl for each cell. docs/performance.md gives the method."""

import argparse
import itertools
import json
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
import tomllib
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

Row = dict[str, Any]
Cluster = Callable[[str, Path], AbstractContextManager[None]]
CACHE = Path(os.environ.get("KUBEMATRIX_CACHE") or Path.home() / ".cache/kubematrix")
# Below the ephemeral range, where a server's own connections would take a port before the next server binds it.
PORTS = itertools.cycle(range(20000, 30000))


def cached(tool: str, version: str, program: str) -> Path:
    return max(path for path in CACHE.glob(f"*/*/{tool}/{version}*/**/{program}") if path.is_file())


def quietly(*words: object, check: bool = True) -> None:
    subprocess.run(list(map(str, words)), check=check, capture_output=True)


def free_port() -> int:
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(PORTS))):
            return port


def is_ready(server: str) -> bool:
    unverified = urllib.request.HTTPSHandler(context=ssl._create_unverified_context())
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), unverified)
    try:
        opener.open(urllib.request.Request(f"{server}/readyz", headers={"Authorization": "Bearer bench"})).close()
    except OSError:
        return False
    return True


@contextmanager
def control_plane(version: str, folder: Path) -> Iterator[None]:
    """etcd and kube-apiserver, as envtest starts them. They are killed at the end, which flatters this baseline."""
    minor, (client, peer, port) = int(version.split(".")[1]), (free_port() for _ in range(3))
    etcd, server, key = f"http://127.0.0.1:{client}", f"https://127.0.0.1:{port}", folder.parent / "key.pem"
    (folder / "tokens").write_text("bench,bench,bench,system:masters\n")
    config = {
        "clusters": [{"name": "c", "cluster": {"server": server, "insecure-skip-tls-verify": True}}],
        "users": [{"name": "c", "user": {"token": "bench"}}],
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "c"}}],
        "current-context": "c",
    }
    (folder / "kubeconfig").write_text(json.dumps(config))
    store = [
        str(cached("etcd", "3.", "etcd")),
        f"--data-dir={folder}/etcd",
        f"--listen-client-urls={etcd}",
        f"--advertise-client-urls={etcd}",
        f"--listen-peer-urls=http://127.0.0.1:{peer}",
        "--unsafe-no-fsync",
    ]
    api = [
        str(cached("kubernetes", f"{version}.", "kube-apiserver")),
        f"--etcd-servers={etcd}",
        f"--cert-dir={folder}",
        f"--secure-port={port}",
        f"--token-auth-file={folder}/tokens",
        f"--service-account-key-file={key}",
        f"--service-account-signing-key-file={key}",
        f"--service-account-issuer={server}",
        "--bind-address=127.0.0.1",
        "--advertise-address=192.0.2.1",
        "--authorization-mode=RBAC",
        "--allow-privileged",
        "--service-cluster-ip-range=10.0.0.0/24",
        "--disable-admission-plugins=ServiceAccount",
        *(["--insecure-port=0"] if minor < 20 else []),
    ]
    children = [subprocess.Popen(it, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for it in (store, api)]
    try:
        while not is_ready(server):
            if any(child.poll() is not None for child in children):
                raise SystemExit(f"the control plane of {version} did not start")
            time.sleep(0.05)
        yield
    finally:
        for child in children:
            child.kill()
            child.wait()


@contextmanager
def kind_cluster(version: str, folder: Path) -> Iterator[None]:
    repository = os.environ.get("KUBEMATRIX_KIND_REPOSITORY", "kindest/node")
    tags = subprocess.check_output(["docker", "images", "--format={{.Tag}}", repository], text=True).split()
    image = f"{repository}:{max(tag for tag in tags if tag.startswith(f'v{version}.'))}"
    flags = [f"--name=bench-{os.getpid()}-{folder.name}", f"--kubeconfig={folder}/kubeconfig"]
    try:
        quietly("kind", "create", "cluster", f"--image={image}", "--wait=120s", *flags)
        yield
    finally:
        quietly("kind", "delete", "cluster", *flags)


def rows_of(config: Path) -> Iterator[Row]:
    for table in tomllib.loads(config.read_text("utf-8-sig"))["operator"]:
        for release in table.get("releases", [table.get("release", "current")]):
            row = table | (release if isinstance(release, dict) else {"release": release})
            if not row.get("hidden"):
                yield json.loads(json.dumps(row).replace("{release}", row["release"]))


def install(row: Row, version: str, base: Path, folder: Path) -> None:
    """A refusal is a result too, so exit codes are not checked."""
    flags = [f"--kubeconfig={folder}/kubeconfig"]
    kubectl = [cached("kubectl", f"{version}.", "kubectl"), *flags, f"--cache-dir={folder}/cache", "create"]
    if row.get("namespace", "default") != "default":
        quietly(*kubectl, "namespace", row["namespace"], check=False)
        flags.append(f"--namespace={row['namespace']}")
    for source in row.get("install", []):
        if isinstance(source, str):
            quietly(*kubectl, *flags, "--validate=false", *(f"-f={it}" for it in base.glob(source)), check=False)
        elif "helm" in source:
            values = [f"--values={base / it}" for it in source.get("values", [])]
            values += [f"--set={it}" for it in source.get("set", [])]
            helm = cached("helm", "3.", "helm")
            quietly(helm, "install", "bench", base / source["helm"], "--no-hooks", *values, *flags, check=False)
        else:
            what = f"-f={source['url']}" if "url" in source else f"-k={base / source['kustomize']}"
            quietly(*kubectl, *flags, "--validate=false", what, check=False)


def baseline(cluster: Cluster, cells: list[tuple[Row, str]], base: Path, jobs: int) -> float:
    """Seconds for each cell."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        quietly("openssl", "genrsa", f"-out={scratch}/key.pem")

        def run(number: int) -> None:
            (row, version), folder = cells[number], Path(scratch, str(number))
            folder.mkdir()
            with cluster(version, folder):
                install(row, version, base, folder)
            shutil.rmtree(folder)

        started = time.monotonic()
        list(pool.map(run, range(len(cells))))
        return (time.monotonic() - started) / len(cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("config", type=Path)
    parser.add_argument("versions")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--kind", type=int, default=0, metavar="N", help="also time N cells of the last version on kind")
    args = parser.parse_args()
    quietly(args.program, "fetch", args.versions, f"--config={args.config}")
    with tempfile.TemporaryDirectory() as out:
        flags = [f"--config={args.config}", f"--out={out}", f"--jobs={args.jobs}", "--provider=local", "--offline"]
        started = time.monotonic()
        quietly(args.program, "run", args.versions, *flags, check=False)
        seconds = time.monotonic() - started
        results = json.loads(Path(out, "matrix.json").read_text())["cells"]
    if any(cell["status"] in ("error", "untested") for cell in results):
        raise SystemExit("some cells got no verdict, so the times would not compare")
    versions = sorted({cell["kubernetes"] for cell in results})
    cells = [(row, version) for version in versions for row in rows_of(args.config)]
    ours = seconds / len(results)
    print(f"{len(results)} cells, {args.jobs} jobs\nkubematrix            {ours:6.2f} s a cell", flush=True)
    baselines: list[tuple[str, Cluster, list[tuple[Row, str]]]] = [("fresh control plane", control_plane, cells)]
    baselines += [("fresh kind cluster", kind_cluster, cells[-args.kind :])] if args.kind else []
    for name, cluster, work in baselines:
        theirs = baseline(cluster, work, args.config.parent, args.jobs)
        print(f"{name:21} {theirs:6.2f} s a cell, {theirs / ours:.1f} times as long", flush=True)


if __name__ == "__main__":
    main()

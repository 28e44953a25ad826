"""Packs a built kubematrix as the release archive and as a wheel.

Usage: package.py PROGRAM TARGET DIRECTORY, with a Rust target such as x86_64-unknown-linux-gnu.
"""

import base64
import hashlib
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def write_archive(program: Path, version: str, target: str, directory: Path) -> Path:
    """The names are among those that cargo-binstall tries by default, and mise picks an archive by its target."""
    name = f"kubematrix-{target}-v{version}"
    path = directory / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for file, member in [(program, "kubematrix"), (ROOT / "LICENSE", "LICENSE")]:
            entry = tarfile.TarInfo(f"{name}/{member}")
            entry.size, entry.mode = file.stat().st_size, 0o755 if file == program else 0o644
            with file.open("rb") as content:
                archive.addfile(entry, content)
    Path(f"{path}.sha256").write_text(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n")
    return path


def platform_tag(program: bytes, target: str) -> str:
    """It names the newest C library that the program asks for, so that pip refuses a host that could not run it."""
    if not target.endswith("-linux-gnu"):
        sys.exit(f"a wheel is only made for Linux with glibc, and not for {target}")
    glibc = max(int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", program))
    return f"manylinux_2_{glibc}_{target.split('-')[0]}"


def write_wheel(program: Path, version: str, target: str, directory: Path) -> Path:
    """It has no Python code. An installer puts what is in `scripts` on the path."""
    content, name = program.read_bytes(), f"kubematrix-{version}"
    tag = f"py3-none-{platform_tag(content, target)}"
    summary = "Finds out which release of an operator works on which Kubernetes, by running it"
    metadata = f"Metadata-Version: 2.1\nName: kubematrix\nVersion: {version}\nSummary: {summary}\nLicense: Apache-2.0\n"
    files = {
        f"{name}.data/scripts/kubematrix": content,
        f"{name}.dist-info/LICENSE": (ROOT / "LICENSE").read_bytes(),
        f"{name}.dist-info/METADATA": metadata.encode(),
        f"{name}.dist-info/WHEEL": f"Wheel-Version: 1.0\nGenerator: kubematrix\nRoot-Is-Purelib: false\nTag: {tag}\n".encode(),
    }
    record = ""
    for member, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        record += f"{member},sha256={digest},{len(data)}\n"
    files[f"{name}.dist-info/RECORD"] = f"{record}{name}.dist-info/RECORD,,\n".encode()
    path = directory / f"{name}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for member, data in files.items():
            entry = zipfile.ZipInfo(member)
            entry.external_attr = (0o100755 if data is content else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path


def main() -> None:
    program, target, directory = Path(sys.argv[1]).resolve(), sys.argv[2], Path(sys.argv[3])
    version = subprocess.check_output([program, "--version"], text=True).split()[1]
    directory.mkdir(parents=True, exist_ok=True)
    for write in (write_archive, write_wheel):
        print(write(program, version, target, directory))


if __name__ == "__main__":
    main()

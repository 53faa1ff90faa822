"""What the scripts that make the downloads share."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.core.version import VERSION

ROOT = Path(__file__).resolve().parent.parent
BUILD, WORK, DIST, ICONS = ROOT / "build", ROOT / ".work", ROOT / "dist", ROOT / "assets" / "icon"
PYTHON = "python=3.11"
MOST_BYTES = 60_000_000
GET_MICROMAMBA = "micromamba, from mamba.readthedocs.io"

Command = Sequence[str | Path]


def need(tool: str, install: str) -> str:
    """The tool's path. Without it the script stops and says what to install."""
    return shutil.which(tool) or sys.exit(f"{tool} is missing. Install {install}, and run this again.")


def run(command: Command, environment: Mapping[str, str] | None = None) -> None:
    """Output goes through a pipe, because Python under Wine cannot write to a redirected file."""
    print("+", *command, flush=True)
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env={**os.environ, **(environment or {})}, **pipes) as process:  # type: ignore[call-overload]
        for line in process.stdout:
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if process.returncode:
        sys.exit(f"{Path(command[0]).name} failed with status {process.returncode}.")


def requirements(tools: Sequence[str]) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pinned = [line for line in project["dependency-groups"]["dev"] if line.partition("==")[0] in tools]
    return [*project["project"]["dependencies"], *pinned]


def conda_python(prefix: Path, *options: str) -> None:
    """Made once, and kept under .work."""
    if not (prefix / "conda-meta").exists():
        run([need("micromamba", GET_MICROMAMBA), "create", "-qy", "-p", prefix, "-c", "conda-forge", *options, PYTHON])


def install(*options: str | Path, tools: Sequence[str] = ("pyinstaller",)) -> None:
    """The program's libraries and some tools, wherever the options of `uv pip install` say."""
    uv = os.environ.get("UV") or need("uv", "uv with pip")
    run([uv, "pip", "install", "--quiet", *options, *requirements(tools)])


def freeze(python: Command, system: str, environment: Mapping[str, str] | None = None) -> Path:
    """Runs pyinstaller.spec, and returns the folder that holds its output."""
    folders = ["--workpath", f".work/{system}/analysis", "--distpath", f".work/{system}/frozen"]
    run(
        [*python, "-m", "PyInstaller", "-y", "--clean", "--log-level", "WARN", *folders, "pyinstaller.spec"],
        environment,
    )
    return WORK / system / "frozen"


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def download(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"paperworlds-{VERSION}-{ending}"


def write_sum(file: Path) -> None:
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    file.with_name(file.name + ".sha256").write_bytes(f"{digest}  {file.name}\n".encode())


def finish(files: Sequence[Path], program: Command, environment: Mapping[str, str] | None = None) -> None:
    """Writes each file's SHA-256 sum beside it, holds it to the size limit, and runs the built program's doctor."""
    for file in files:
        write_sum(file)
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size / 1e6:.1f} MB", flush=True)
        if file.stat().st_size > MOST_BYTES:
            sys.exit(f"{file.name} is over the limit of {MOST_BYTES / 1e6:.0f} MB.")
    with tempfile.TemporaryDirectory() as home:
        run([*program, "doctor"], {**(environment or {}), "PAPERWORLDS_HOME": home})

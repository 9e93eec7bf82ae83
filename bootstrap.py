"""Give a fresh clone what it needs: a `.venv` on a supported Python, with the dependencies in it.

Any Python from 3.8 on may run this file, and it uses the standard library alone.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SUPPORTED = ("3.13", "3.12", "3.11")  # the versions for which every dependency has a wheel
SYSTEM_PROGRAMS = Path("/usr/bin")
HANDED_OVER = "DICEHALL_HANDED_OVER"  # in the environment, until the `.venv`'s Python has taken it out
VERSION_PROBE = "import sys; print('%d.%d' % sys.version_info[:2])"
LIST_REQUIREMENTS = (
    "import sys, tomllib; p = tomllib.load(open(sys.argv[1], 'rb'))['project'];"
    "extras = [r for name in sys.argv[2:] for r in p['optional-dependencies'][name]];"
    "print(*p['dependencies'], *extras, sep='\\n')"
)


class SetupFailed(Exception):
    """The message says what the user can do about it."""


def enter(
    arguments: list[str], extras: tuple[str, ...] = (), meanwhile: Callable[[], object] = lambda: None
) -> None:
    """Return inside the project's environment, or else run `python ARGUMENTS` there and exit.

    `meanwhile` runs beside the installing, and not again in the process that is handed over to.
    """
    handed_over = os.environ.pop(HANDED_OVER, None)
    try:
        with taking_turns(), ThreadPoolExecutor() as background:
            chores = [] if handed_over else [background.submit(meanwhile)]
            prepare(extras)
            for chore in chores:
                chore.result()
    except (SetupFailed, OSError) as error:
        sys.exit(f"Dicehall could not set itself up: {error}")
    running = f"{sys.version_info.major}.{sys.version_info.minor}"
    if Path(sys.prefix).resolve() == VENV.resolve() and running in SUPPORTED:
        return
    command = [str(python_in(VENV)), *arguments]
    os.environ[HANDED_OVER] = "1"
    if os.name != "nt":
        os.execv(command[0], command)
    # On Windows exec returns to the shell at once, which would lose the exit status.
    sys.exit(subprocess.call(command))


@contextmanager
def taking_turns() -> Iterator[None]:
    """So that a client and a relay started together do not both make the `.venv`."""
    with Path(__file__).open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def prepare(extras: tuple[str, ...]) -> None:
    python = python_in(VENV)
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / f".ready-{part}" for part in ("runtime", *extras)]
    if python.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    if version_of([str(python)]) not in SUPPORTED:
        create_venv()
    say("Installing the dependencies into .venv. This happens once, and takes a minute or so.")
    listing = [str(python), "-c", LIST_REQUIREMENTS, str(ROOT / "pyproject.toml"), *extras]
    install(python, subprocess.check_output(listing, text=True).splitlines())
    for stamp in stamps:
        stamp.write_text(wanted)


def create_venv() -> None:
    for base in supported_pythons():
        say(f"Creating {VENV} with {' '.join(base)}.")
        if succeeds([*base, "-m", "venv", "--clear", str(VENV)]):
            return
    say(f"No Python from {SUPPORTED[-1]} to {SUPPORTED[0]} can make one here, so uv will provide it.")
    with tempfile.TemporaryDirectory() as folder:
        uv = shutil.which("uv") or fetch_uv(Path(folder))
        if not succeeds(
            [uv, "venv", "--clear", "--seed", "--no-project", "--python", SUPPORTED[0], str(VENV)]
        ):
            raise SetupFailed(f"install Python {SUPPORTED[0]} and run this again.")


def supported_pythons() -> Iterator[list[str]]:
    candidates = [[python] for python in (faster_build(), sys.executable) if python]
    candidates += [[f"python{version}"] for version in SUPPORTED]
    candidates += [["py", f"-{version}"] for version in SUPPORTED]
    return (command for command in candidates if version_of(command) in SUPPORTED)


def faster_build() -> str | None:
    """The distribution's build of this same Python, if this one is unoptimised, as pyenv's are by default."""
    if sys.platform != "linux" or "--enable-optimizations" in str(sysconfig.get_config_var("CONFIG_ARGS")):
        return None
    python = SYSTEM_PROGRAMS / f"python{sys.version_info.major}.{sys.version_info.minor}"
    # Debian packages what a `.venv` needs apart from Python itself.
    probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('ensurepip'))"
    return str(python) if os.access(python, os.X_OK) and succeeds([str(python), "-c", probe]) else None


def fetch_uv(folder: Path) -> str:
    succeeds([sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder), "uv"])
    found = shutil.which("uv", path=os.pathsep.join(str(folder / name) for name in ("bin", "Scripts")))
    if not found:
        raise SetupFailed(f"install uv, or Python {SUPPORTED[0]} with its venv module, and run this again.")
    return found


def install(python: Path, requirements: list[str]) -> None:
    pip = [str(python), "-m", "pip", "--disable-pip-version-check"]
    if not succeeds([*pip, "--version"], quiet=True):
        succeeds([str(python), "-m", "ensurepip"])
    # A recent pip saves more time than fetching it takes, but the one that is there will do.
    succeeds([*pip, "install", "--quiet", "--retries", "0", "pip>=26"])
    if not succeeds([*pip, "install", "--quiet", "--prefer-binary", *requirements]):
        raise SetupFailed("pip failed, for the reason above. Check the network and run this again.")


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def version_of(command: list[str]) -> str | None:
    try:
        return subprocess.run([*command, "-c", VERSION_PROBE], capture_output=True, text=True).stdout.strip()
    except OSError:
        return None


def succeeds(command: list[str], quiet: bool = False) -> bool:
    # Standard output belongs to the command being launched, which may be printing JSON.
    return subprocess.call(command, stdout=subprocess.DEVNULL if quiet else sys.stderr) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)

"""`python -m tests [PYTEST ARGUMENTS]`: lint, types, import rules and tests, from a fresh clone."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes.util import find_library
from pathlib import Path

import bootstrap

PACKAGES = ["client", "relay_server", "shared_process", "shared_rules"]
DISPLAY_PACKAGES = ["xvfb", "xauth", "libgl1", "libegl1", "libgl1-mesa-dri", "libfontconfig1", "xdotool"]
INSTALL = ["apt-get", "install", "-y", "-qq", "--no-install-recommends"]
NO_SERVER = Path("/etc/postgresql-common/createcluster.d/dicehall-tests.conf")


def has_software_gl():
    programs = all(map(shutil.which, ("Xvfb", "xdotool")))
    libraries = all(map(find_library, ("GL", "EGL", "fontconfig")))
    return programs and libraries and any(Path("/usr").glob("lib*/**/dri/swrast_dri.so"))


def as_root(*command):
    return bootstrap.succeeds([*([] if os.geteuid() == 0 else ["sudo", "-n"]), *command])


def may_install():
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    return os.geteuid() == 0 or bool(shutil.which("sudo") and as_root("true"))


def install(*packages):
    as_root("apt-get", "update", "-qq")
    return as_root("env", "DEBIAN_FRONTEND=noninteractive", *INSTALL, *packages)


def install_software_gl():
    if sys.platform != "linux" or has_software_gl():
        return
    if may_install():
        bootstrap.say("Installing a virtual display and a software OpenGL for the scene tests.")
        if install(*DISPLAY_PACKAGES):
            return
    command = " ".join([*INSTALL, *DISPLAY_PACKAGES])
    bootstrap.say(f"The scene tests need a software OpenGL. On Debian or Ubuntu: sudo {command}")


def install_postgres():
    """Only its programs: the tests start a server of their own, so the package is told to make none."""
    from benchmarks import postgres_process  # not before the environment's own Python runs this

    if postgres_process.programs():
        return
    if may_install():
        bootstrap.say("Installing PostgreSQL's programs for the tests of several relays.")
        as_root(
            "sh", "-c", f"mkdir -p {NO_SERVER.parent} && echo 'create_main_cluster = false' > {NO_SERVER}"
        )
        try:
            if install("postgresql"):
                return
        finally:
            as_root("rm", "-f", str(NO_SERVER))
    bootstrap.say(f"Skipping the tests of several relays. {postgres_process.MISSING}")


def read_the_code():
    """The checks that run no code. What they say is held back, so that it does not land among the tests."""
    tools = Path(sys.executable).parent
    checks = {
        "ruff": [tools / "ruff", "check", "."],
        "ruff format": [tools / "ruff", "format", "--check", "."],
        "mypy": [tools / "mypy"],
        "import-linter": [tools / "lint-imports"],
    }
    held = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return {name: subprocess.run(command, **held) for name, command in checks.items()}


def main():
    os.chdir(bootstrap.ROOT)
    # The tests start hundreds of processes, so each module is compiled once, and only if it is used.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("PIP_COMPILE", "false")
    bootstrap.enter(["-m", "tests", *sys.argv[1:]], extras=("test",), meanwhile=install_software_gl)
    os.environ.setdefault("PYTHONHASHSEED", "0")  # so that a run repeats, whatever order its sets are in
    with ThreadPoolExecutor() as background:
        reading = background.submit(read_the_code)
        install_postgres()
        # Every worker loads all of these at the same moment, and would compile them for itself.
        subprocess.call([sys.executable, "-m", "compileall", "-q", *PACKAGES])
        # Three workers keep two cores busy, since many tests wait for a relay.
        pytest = [sys.executable, "-m", "pytest", "-q", "-n", "3", "--dist", "loadfile", *sys.argv[1:]]
        outcomes = {"pytest": subprocess.run(pytest), **reading.result()}
    for outcome in outcomes.values():
        sys.stdout.buffer.write(outcome.stdout or b"")
    sys.stdout.flush()
    if failed := [name for name, outcome in outcomes.items() if outcome.returncode]:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return int(bool(failed))


sys.exit(main())

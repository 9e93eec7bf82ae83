"""The launchers' choice of a Python. Nothing here installs anything."""

import sys

import pytest

import bootstrap

RUNNING = f"{sys.version_info.major}.{sys.version_info.minor}"


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Pythons by command, and the commands that the launcher ran."""
    pythons, ran = {}, []
    monkeypatch.setattr(bootstrap, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(bootstrap, "SYSTEM_PROGRAMS", tmp_path)
    monkeypatch.setattr(bootstrap, "version_of", lambda command: pythons.get(" ".join(command)))
    monkeypatch.setattr(bootstrap, "succeeds", lambda command, quiet=False: not ran.append(command))
    pythons[bootstrap.sys.executable] = "3.14"
    return pythons, ran


def test_on_too_new_a_python_a_supported_one_is_found(computer):
    pythons, ran = computer
    pythons["python3.12"] = "3.12"
    bootstrap.create_venv()
    assert [command[:3] for command in ran] == [["python3.12", "-m", "venv"]]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no Python comes with the system")
@pytest.mark.parametrize(
    ("built_with", "theirs", "makes_venvs", "preferred"),
    [
        ("'--enable-shared'", RUNNING, True, True),
        ("'--enable-optimizations' '--with-lto'", RUNNING, True, False),
        ("'--enable-shared'", RUNNING, False, False),
        ("'--enable-shared'", "3.8", True, False),
    ],
)
def test_an_unoptimised_python_gives_way_to_the_systems_build_of_its_version(
    tmp_path, monkeypatch, built_with, theirs, makes_venvs, preferred
):
    python = tmp_path / f"python{theirs}"
    python.write_text(f"#!/bin/sh\necho {theirs}\nexit {int(not makes_venvs)}\n")
    python.chmod(0o755)
    monkeypatch.setattr(bootstrap, "SYSTEM_PROGRAMS", tmp_path)
    monkeypatch.setattr(bootstrap.sysconfig, "get_config_var", {"CONFIG_ARGS": built_with}.get)
    assert next(bootstrap.supported_pythons()) == [str(python) if preferred else sys.executable]


def test_a_python_that_cannot_make_the_environment_leaves_it_to_the_next(computer, monkeypatch):
    pythons, ran = computer
    pythons |= {"faster": "3.11", sys.executable: "3.11"}
    monkeypatch.setattr(bootstrap, "faster_build", lambda: "faster")
    monkeypatch.setattr(bootstrap, "succeeds", lambda command: ran.append(command[0]) or len(ran) > 1)
    bootstrap.create_venv()
    assert ran == ["faster", sys.executable]


def test_with_none_supported_uv_provides_one(computer, monkeypatch):
    _, ran = computer
    monkeypatch.setattr(bootstrap.shutil, "which", lambda name, path=None: "fetched-uv" if path else None)
    bootstrap.create_venv()
    assert ran[0][-1] == "uv"
    assert ran[1][:2] == ["fetched-uv", "venv"] and "3.13" in ran[1]


def test_with_no_uv_either_the_player_is_told_what_to_install(computer, monkeypatch):
    monkeypatch.setattr(bootstrap.shutil, "which", lambda name, path=None: None)
    with pytest.raises(SystemExit, match=r"install uv, or Python 3\.13"):
        bootstrap.enter([])


def test_an_index_with_no_newer_pip_still_gives_the_dependencies(monkeypatch):
    ran = []
    monkeypatch.setattr(
        bootstrap, "succeeds", lambda command, quiet=False: ran.append(command) or "pip>=26" not in command
    )
    bootstrap.install(bootstrap.Path("python"), ["arcade"])
    assert [command[-1] for command in ran[-2:]] == ["pip>=26", "arcade"]


@pytest.mark.parametrize("starts_inside", [False, True])
def test_a_chore_runs_once_however_the_environment_is_entered(computer, monkeypatch, starts_inside):
    chores = []

    def enter():
        bootstrap.enter([], meanwhile=lambda: chores.append("done"))

    def hand_over(*command):
        monkeypatch.setattr(bootstrap.sys, "prefix", str(bootstrap.VENV))
        sys.exit(enter())

    monkeypatch.setattr(bootstrap, "prepare", lambda extras: None)
    monkeypatch.setattr(bootstrap.os, "execv", hand_over)
    monkeypatch.setattr(bootstrap.subprocess, "call", hand_over)
    with pytest.raises(SystemExit):
        hand_over() if starts_inside else enter()
    assert chores == ["done"] and bootstrap.HANDED_OVER not in bootstrap.os.environ


def test_the_supported_versions_are_those_that_the_package_declares():
    assert 'requires-python = ">=3.11,<3.14"' in (bootstrap.ROOT / "pyproject.toml").read_text()
    assert sorted(bootstrap.SUPPORTED) == ["3.11", "3.12", "3.13"]

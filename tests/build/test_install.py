"""Installing as a user would, into a new environment outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from ..support.running import ROOT

pytestmark = pytest.mark.install
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def call(*argv, cwd, **env):
    done = subprocess.run(argv, cwd=cwd, env={**CLEAN, **env}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The work tree's files, committed to a new repository."""
    folder = tmp_path / "repository"
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        call("git", *command, cwd=folder)
    return folder


def check_install(source, form, folder, **env):
    call(sys.executable, "-m", "venv", "env", cwd=folder)
    call(folder / "env/bin/pip", "install", source, cwd=folder, **env)
    command = folder / "env/bin/rangekit"
    assert f"({form})" in call(command, "--version", cwd=folder)
    sample = ROOT / "samples" / "heights-1.in"
    assert call(command, "solve", "heights", sample, cwd=folder) == "722\n722\n722\n719\n"
    (folder / "script.py").write_text("import rangekit\nprint(rangekit.RampArray([4, 5]).max())")
    call(command, "bundle", "script.py", "-o", "bundle.py", cwd=folder)
    assert call(sys.executable, "-I", "-S", "bundle.py", cwd=folder) == "5\n"
    assert list(folder.glob("env/lib/*/site-packages/rangekit/py.typed"))


def test_a_wheel_built_from_the_sdist(repository, tmp_path):
    argv = [sys.executable, "-m", "build", "--outdir", tmp_path / "dist"]
    call(*argv, cwd=repository, RANGEKIT_CFLAGS="-O0")  # what is packed matters here, not speed
    [wheel] = (tmp_path / "dist").glob("*.whl")
    check_install(wheel, "compiled", tmp_path)


def test_a_git_url_without_a_compiler(repository, tmp_path):
    check_install(f"git+{repository.as_uri()}", "interpreted", tmp_path, CC="false")


def test_an_edit_takes_effect_in_an_editable_install(repository, tmp_path):
    home = repository / "src" / "rangekit" / "structures"
    (home / "sum_tree.so").write_text("left by an earlier build")
    call(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    call(tmp_path / "env/bin/pip", "install", "-e", repository, cwd=tmp_path)
    with open(home / "sum_tree.py", "a") as module:
        module.write("print('edited')\n")
    code = "from rangekit import SumTree"
    assert call(tmp_path / "env/bin/python", "-c", code, cwd=tmp_path) == "edited\n"
    assert not list(repository.glob("src/**/*.so"))


def test_uv_does_not_reuse_a_fallback_and_the_switch_forbids_one(repository, tmp_path):
    uv = [sys.executable, "-m", "uv", "--cache-dir", tmp_path / "cache"]

    def install(name, **env):
        call(*uv, "venv", "--python", sys.executable, name, cwd=tmp_path)
        call(*uv, "pip", "install", "--python", name, repository, cwd=tmp_path, **env)
        return call(tmp_path / name / "bin/rangekit", "--version", cwd=tmp_path)

    assert "(interpreted)" in install("first", CC="false")
    assert not list(tmp_path.glob("cache/**/rangekit-*-none-any.whl"))
    assert "(compiled)" in install("second", RANGEKIT_CFLAGS="-O0")
    with pytest.raises(AssertionError, match="RANGEKIT_REQUIRE_COMPILED is set, but CPython's"):
        install("third", CC="false", RANGEKIT_REQUIRE_COMPILED="1")

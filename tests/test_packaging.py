"""The wheel works away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_verifies_and_builds_a_site(true_specs, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    project = tmp_path / "project"
    shutil.copytree(true_specs / "net", project / "specs" / "net")

    def python(*arguments):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
        return subprocess.check_output([sys.executable, *arguments], cwd=project, env=env, text=True)

    assert python("-c", "import opsheet; print(opsheet.__file__)").startswith(str(tmp_path / "installed"))
    python("-m", "opsheet", "init")
    python("-m", "mkdocs", "build", "--strict", "--quiet")
    assert "for every i" in (project / "site/operators/net/chunk/index.html").read_text(encoding="utf-8")

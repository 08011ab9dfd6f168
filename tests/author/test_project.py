import yaml
from click.testing import CliRunner

from opsheet.cli import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_project_verifies(tmp_path):
    folder = tmp_path / "my: docs #1"
    assert run("init", folder).exit_code == 0
    assert yaml.safe_load((folder / "mkdocs.yml").read_text())["site_name"] == "my: docs #1"
    assert "verify-examples:\n\topsheet" in (folder / "Makefile").read_text()
    verified = run("verify", folder / "specs", "-j", 1)
    assert verified.exit_code == 0 and "1 operator, 2 examples" in verified.stdout


def test_a_second_run_changes_nothing(tmp_path):
    run("init", tmp_path)
    before = contents(tmp_path)
    assert "wrote" not in run("init", tmp_path).stdout
    assert contents(tmp_path) == before


def test_files_of_the_user_are_kept_and_not_hidden(tmp_path):
    (tmp_path / "specs/ops").mkdir(parents=True)
    for name in ("mkdocs.yaml", "GNUmakefile", ".gitignore", "specs/ops/reference.py"):
        (tmp_path / name).write_text("mine\n")
    before = contents(tmp_path)
    output = run("init", tmp_path).stdout
    assert contents(tmp_path).items() >= before.items()
    assert "mkdocs.yaml; add this to it:\n        plugins:" in output
    assert not any((tmp_path / name).exists() for name in ("mkdocs.yml", "Makefile", "specs/ops/halves.yaml"))


def test_a_file_in_place_of_a_folder_is_a_clear_error(tmp_path):
    (tmp_path / "specs").write_text("")
    result = run("init", tmp_path)
    assert result.exit_code == 2 and "specs" in result.stderr

import os
import subprocess
import sys

import pytest

from opsheet.files import write_atomically
from opsheet.findings import CannotRun


def test_only_the_drafts_of_ended_processes_are_removed(tmp_path):
    ended = int(subprocess.check_output([sys.executable, "-S", "-c", "import os; print(os.getpid())"]))
    kept = {f".b.md.{os.getppid()}.opsheet-tmp", ".notes.opsheet-tmp", f"b.md.{ended}.opsheet-tmp"}
    for name in [*kept, f".b.md.{ended}.opsheet-tmp"]:
        (tmp_path / name).write_text("half")
    write_atomically(tmp_path / "a.md", "whole")
    assert {file.name for file in tmp_path.iterdir()} == {*kept, "a.md"}


@pytest.mark.parametrize(("options", "expected"), [({}, [("old", 5)]), ({"durable": False}, [])])
def test_the_new_text_is_on_the_disk_before_the_old_goes(tmp_path, monkeypatch, options, expected):
    path, synced = tmp_path / "a.md", []
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((path.read_text(), os.fstat(file).st_size)))
    write_atomically(path, "newer", **options)
    assert (path.read_text(), synced) == ("newer", expected)


def test_a_link_permissions_and_the_longest_name_are_kept(tmp_path):
    path, link = tmp_path / ("页" * 84 + ".md"), tmp_path / "link.md"
    path.touch(0o600)
    link.symlink_to(path)
    write_atomically(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_file_in_the_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "records").touch()
    with pytest.raises(CannotRun, match=r"records/chip\.json: cannot write the file"):
        write_atomically(tmp_path / "records/chip.json", "{}")

"""The output folder: what is written, kept and removed."""

import json
import shutil

import pytest

from opsheet.findings import CannotRun, Finding, Place
from opsheet.pages import folder
from opsheet.pages.contents import MAX_SIBLINGS, Entry, _bounded

TWO = ("net/concat", "net/linear")


def contents(project):
    return {file: file.read_bytes() for file in project.out.rglob("[!.]*") if file.is_file()}


def test_only_what_changed_is_made_again(project):
    project.render(*TWO)
    assert project.plan(*TWO).texts == {}
    project.edit("net/linear", "Apply a", "Use a")
    assert {name for name in project.plan(*TWO).texts if name.startswith("net/")} == {"net/linear.md", "net/index.md"}


def test_a_page_goes_with_its_spec_or_with_a_finding(project):
    project.render()
    shutil.rmtree(project.specs / "std")
    project.failing = {"net/chunk": [Finding("shape", Place("chunk.yaml"), "wrong")]}
    project.render()
    assert not (project.out / "std").exists()
    assert not (project.out / "net/chunk.md").exists()
    assert not any(b"[chunk](" in content or b"net/chunk/" in content for content in contents(project).values())


def test_files_of_others_are_never_touched(project):
    project.render(*TWO)
    copied = project.source("net/linear")
    theirs = {"net/copy.md": copied, "net/notes.md": "Notes", "index.md": "Mine", "net/concat.md": "My own concat"}
    for name, text in theirs.items():
        (project.out / name).write_text(text, encoding="utf-8")
    site = project.render("net/concat")
    assert {name: (project.out / name).read_text(encoding="utf-8") for name in theirs} == theirs
    assert sorted(finding.severity for finding in site.findings) == ["error", "suspect"]
    assert not (project.out / "net/linear.md").exists()


def test_staleness_names_each_difference(project):
    project.render(*TWO)
    (project.out / folder.INDEX).unlink()
    assert project.plan(*TWO).staleness() == []
    (project.out / "net/linear.md").write_text("Edited\n" + project.source("net/linear"), encoding="utf-8")
    (project.out / "llms.txt").unlink()
    found = [(finding.place.path.rpartition("out/")[2], finding.message) for finding in project.plan(*TWO).staleness()]
    assert found == [
        ("llms.txt", "this file is missing; run `opsheet render`"),
        ("net/linear.md", "this file is out of date; run `opsheet render`"),
    ]


@pytest.mark.parametrize("index", [b"", b"[1]", b'{"net/linear.md": 3}', b"\xff"])
def test_a_damaged_index_changes_nothing(project, index):
    project.render(*TWO)
    (project.out / folder.INDEX).write_bytes(index)
    project.render("net/concat")
    recovered = contents(project)
    shutil.rmtree(project.out)
    project.render("net/concat")
    assert recovered == contents(project)


def test_a_library_cannot_take_the_address_of_a_page(project):
    (project.specs / "std").rename(project.specs / "Find")
    project.evidence["Find/sum"] = project.evidence["std/sum"]
    with pytest.raises(CannotRun, match=r"share its address with the page find\.md"):
        project.plan("Find/sum")


def test_programs_get_every_spec_with_its_evidence(whole):
    data = json.loads((whole.out / "operators.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)
    chunk = next(each for each in data["operators"] if each["url"] == "net/chunk/")
    assert chunk["forms"][0]["spec"]["constraints"][0]["require"] == "x.shape[dim] % chunks == 0"
    assert chunk["evidence"]["forms"][0]["cases"] == 100
    text = (whole.out / "llms.txt").read_text(encoding="utf-8")
    assert r"- [typed](net/typed/): a | b \*c\* \<script\>" in text
    assert text.count("\n- [") == len(data["operators"]) + 1


def test_navigation_stays_narrow_at_any_size():
    def leaves(entries):
        assert len(entries) <= MAX_SIBLINGS
        return [leaf for _, target in entries for leaf in ([target] if isinstance(target, str) else leaves(target))]

    names = [f"op{number}" for number in range(2000)]
    assert leaves(_bounded([Entry(name, name) for name in names])) == names

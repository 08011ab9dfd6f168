import pytest

from opsheet.records import load_support
from opsheet.records.file import read_record, write_record
from opsheet.spec import load_catalogue

# Users have committed files like this one. Never edit it: a new format gets a literal of its own.
VERSION_1 = """\
{
  "opsheet_record": 1,
  "platform": "Test 芯片",
  "runs": [
    {"date": "2026-03-01", "hardware": "Chip 9", "torch": "2.9.0", "operators": {
      "ops/tile@1": {"claims": "f99f06e899f0984a", "subject": "implementation", "device": "cuda", "cases": 1200, \
"works": ["float32"], "partial": ["float16"], "fails": ["bool"], "errors": {"float32": 1.2e-06}}
    }},
    {"date": "2026-04-01", "hardware": "Chip 9", "torch": "2.10.0", "operators": {
      "ops/twice@1": {"claims": "0123456789abcdef", "subject": "harness", "cases": 40, "fails": ["int8"], \
"findings": ["value"]}
    }}
  ]
}
"""


def support_with(library, data):
    (library / "chip.json").write_bytes(data.encode() if isinstance(data, str) else data)
    return load_support(load_catalogue([library]))


@pytest.mark.parametrize("saved", [VERSION_1, "\ufeff" + VERSION_1.replace("\n", "\r\n")], ids=["clean", "BOM, CRLF"])
def test_a_version_1_file_opens_and_is_still_fresh(library, saved):
    support = support_with(library, saved)
    (tile,), (twice,) = support.rows.values()
    assert support.findings == []
    assert [tile.cells[each] for each in ("float32", "float16", "bool", "int8")] == [
        "works",
        "partial",
        "fails",
        "untested",
    ]
    assert (tile.platform, str(tile.run.date), tile.run.torch) == ("Test 芯片", "2026-03-01", "2.9.0")
    assert twice.cells["int8"] == "stale"


def test_a_record_is_written_as_it_was_read(tmp_path):
    path = tmp_path / "chip.json"
    path.write_text(VERSION_1, encoding="utf-8")
    write_record(path, read_record(path))
    assert path.read_text(encoding="utf-8") == VERSION_1


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('record": 1', 'record": 2', 2, "format 2, and this opsheet reads up to format 1"),
        ('record": 1', 'record": "one"', 2, "number of the file's format"),
        ('"runs": [\n', '"runs": [\n<<<<<<< HEAD\n', 5, "merge conflict"),
        ("  ]\n}\n", "", 11, "not JSON"),
        ("2026-04-01", "last week", 8, "`date`"),
        ('["bool"]', '["boolean"]', 6, "`boolean` is not a dtype"),
        ('["bool"]', '["float32"]', 6, "two states"),
        ('"fails": ["int8"]', '"works": ["int8"]', 9, "nothing works in a run that has findings"),
        ('"cases": 40', '"cases": 40, "colour": 1', 9, "`colour`"),
        ('"runs": [', '"runs": ' + "[" * 100_000, 1, "nesting"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_newer_or_damaged_file_is_a_finding_with_its_line(library, old, new, line, words):
    support = support_with(library, VERSION_1.replace(old, new))
    (finding,) = support.findings
    assert (finding.kind, finding.place.path, finding.place.line) == (
        "invalid-record",
        str(library / "chip.json"),
        line,
    )
    assert words in finding.message
    assert not any(support.rows.values())


def test_another_encoding_is_named(library):
    (finding,) = support_with(library, VERSION_1.encode("utf-16")).findings
    assert "not UTF-8" in finding.message
    (library / "chip.json").rename(library / "chip.yaml")
    assert load_catalogue([library]).findings == []

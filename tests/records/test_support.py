import pytest

from opsheet.records import load_support, record_run
from opsheet.spec import load_catalogue


def support_of(library):
    catalogue = load_catalogue([library])
    assert catalogue.findings == []
    return load_support(catalogue)


def cells(library, identity="tile@1", dtype="float32"):
    rows = {operator.identity: rows for operator, rows in support_of(library).rows.items()}
    return {row.platform: row.cells[dtype] for row in rows[identity]}


@pytest.mark.parametrize("name", ["chip.json", "chip.record", "chip.yaml"])
@pytest.mark.parametrize("folder", [".", "records", "runs", "..", "../records", "../..", "../../records"])
def test_a_record_is_found_in_each_natural_place_and_is_no_spec(library, outcome, folder, name):
    record_run(library / folder / name, "Chip", [outcome()])
    assert cells(library) == cells(library.parent) == cells(library / "tile.yaml") == {"Chip": "works"}


def test_other_files_are_left_alone(library):
    (library / "data.json").write_text("{not json")
    (library / "notes.md").write_text('The key "opsheet_record" marks a record.')
    assert support_of(library).findings == []


def test_a_record_inside_a_library_survives_a_new_folder_name(library, outcome):
    record_run(library / "records" / "chip.json", "Chip", [outcome()])
    assert cells(library.rename(library.with_name("renamed"))) == {"Chip": "works"}


def test_a_record_beside_two_libraries_speaks_only_of_its_own(library, outcome):
    record_run(library.parent / "chip.json", "Chip", [outcome()])
    assert cells(library.rename(library.with_name("other"))) == {}


def test_declared_and_untested(library, outcome, edit):
    edit("laws:", "platforms: [{products: Paper, dtypes: float32}]\nlaws:")
    record_run(library / "chip.json", "Chip", [outcome("twice")])
    assert cells(library) == {"Paper": "declared", "Chip": "untested"}
    assert cells(library, dtype="int8") == {"Paper": "untested", "Chip": "untested"}


def test_only_a_changed_claim_makes_a_record_stale(library, outcome, edit):
    record_run(library / "chip.json", "Chip", [outcome(), outcome("twice")])
    edit("The rows.", "Some rows.")
    assert cells(library) == {"Chip": "works"}
    edit("max: 8", "max: 9")
    assert (cells(library), cells(library, "twice@1")) == ({"Chip": "stale"}, {"Chip": "works"})


def test_a_new_version_inherits_no_verdict(library, outcome, edit):
    record_run(library / "chip.json", "Chip", [outcome()])
    first = (library / "tile.yaml").read_text()
    edit("category:", "version: 2\ncategory:")
    assert cells(library, "tile@2") == {"Chip": "stale"}
    (library / "tile_1.yaml").write_text(first)
    assert (cells(library, "tile@1"), cells(library, "tile@2")) == ({"Chip": "works"}, {"Chip": "untested"})


def test_a_fresh_record_wins_over_a_stale_one(library, outcome, edit):
    record_run(library / "a.json", "Chip", [outcome()])
    edit("max: 8", "max: 9")
    record_run(library / "b.json", "Chip", [outcome(states={"float32": "partial"})])
    assert cells(library) == {"Chip": "partial"}


@pytest.mark.parametrize("product", ["Chip", "CHIP", "Board/Chip"])
def test_a_fresh_record_that_contradicts_a_declaration_is_a_finding(library, outcome, edit, product):
    record_run(library / "chip.json", "Chip", [outcome()])
    edit("laws:", f"platforms:\n  - products: {product}\n    dtypes: [float32]\nlaws:")
    assert support_of(library).findings == []
    edit("[float32]", "[float32, int8, bool]")
    (finding,) = support_of(library).findings
    assert (finding.kind, finding.operator, finding.place.line) == ("platform", "tile@1", 15)
    assert finding.message.endswith("has bool as failing and int8 as partial")
    edit("max: 8", "max: 9")
    assert support_of(library).findings == []

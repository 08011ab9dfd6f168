import pytest

from opsheet.evidence import Call, Discrepancy, FormEvidence
from opsheet.findings import CannotRun, Finding, Place
from opsheet.records import record_run
from opsheet.records.file import read_record
from opsheet.verify.job import Outcome


@pytest.fixture
def path(library):
    return library / "records" / "chip.json"


def entries(path):
    return {key: entry for key, _, entry in read_record(path).entries()}


def test_part_of_a_library_keeps_the_other_entries_with_their_own_versions(path, outcome):
    record_run(path, "Chip", [outcome("tile"), outcome("twice")])
    record_run(path, " chip", [outcome("tile", states={"float64": "works"}, torch="2.10.0")])
    found = {key: (run.torch, entry.works) for key, run, entry in read_record(path).entries()}
    assert found == {"ops/twice@1": ("2.9.0", ["float16", "float32"]), "ops/tile@1": ("2.10.0", ["float64"])}


def test_a_change_to_one_operator_changes_one_line(path, outcome):
    record_run(path, "Chip", [outcome("twice"), outcome("tile")])
    before = path.read_text().splitlines()
    record_run(path, "Chip", [outcome("tile", states={"float32": "works"}), outcome("twice")])
    assert sum(a != b for a, b in zip(before, path.read_text().splitlines(), strict=True)) == 1


def test_nothing_works_in_a_run_with_findings(path, outcome):
    wrong = Finding("value", Place("tile.yaml"), "differs", case={"dtypes": {"compute": "float16"}})
    record_run(path, "Chip", [outcome(findings=[wrong])])
    entry = entries(path)["ops/tile@1"]
    assert (entry.works, entry.partial, entry.findings) == ([], ["int8", "float32"], ["value"])
    assert "float16" in entry.fails


def test_a_crash_replaces_an_earlier_success(path, outcome):
    record_run(path, "Chip", [outcome()])
    record_run(path, "Chip", [Outcome(outcome().operator, None, [Finding("crash", Place("tile.yaml"), "killed")])])
    assert entries(path)["ops/tile@1"].states == {"float32": "fails"}


def test_a_known_wrong_result_makes_its_dtype_partial(path, outcome, edit):
    edit("laws:", "known: [{kind: value, when: D == 2, reason: Rounding.}]\nlaws:")
    call = Call(form=0, inputs={}, arguments={}, dtypes={"compute": "float16"}, text="")
    record_run(path, "Chip", [outcome(known=[Discrepancy(message="", call=call)])])
    assert entries(path)["ops/tile@1"].works == ["float32"]


@pytest.mark.parametrize(("variant", "state"), [("", "partial"), (", dtypes: float32", "works")])
def test_a_dtype_must_work_in_each_variant_that_takes_it(path, outcome, edit, variant, state):
    edit("laws:", f"variants: [{{title: One, when: times == 1{variant}}}]\nlaws:")
    forms = [FormEvidence(cases=9, dtypes={"float32": "works", "int8": each}) for each in ("no", "works")]
    record_run(path, "Chip", [outcome(forms=forms)])
    assert entries(path)["ops/tile@1"].states == {"float32": "works", "int8": state}


@pytest.mark.parametrize(("fields", "why"), [({"device_missing": True}, "device is not"), ({"forms": []}, "examples")])
def test_what_was_not_measured_is_not_recorded(path, outcome, fields, why):
    with pytest.raises(CannotRun, match=why):
        record_run(path, "Chip", [outcome(**fields)])
    assert not path.exists()
    assert why in record_run(path, "Chip", [outcome(**fields), outcome("twice")])[0]
    assert list(entries(path)) == ["ops/twice@1"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("signature: f(x)\n", "not a record"),
        ('{"opsheet_record": 1, "platform": "Other", "runs": []}', "record of `Other`"),
        ('{"opsheet_record": 7}', "format 7"),
        ('{"opsheet_record": 1, "plat', "damaged"),
    ],
)
def test_no_other_file_is_overwritten(library, outcome, text, why):
    (path := library / "other.yaml").write_text(text)
    with pytest.raises(CannotRun, match=why):
        record_run(path, "Chip", [outcome()])
    assert path.read_text() == text


def test_the_user_is_told_when_the_site_will_not_find_the_file(tmp_path, path, outcome):
    assert len(record_run(path, "Chip", [outcome()])) == 1
    assert "once it is moved to" in record_run(tmp_path / "far" / "chip.json", "Chip", [outcome()])[0]

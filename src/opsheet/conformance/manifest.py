"""The JSON that goes to a vendor's harness, and the part of it that has to come back."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, model_validator

from opsheet.files import write_atomically
from opsheet.records.stored import read_stored
from opsheet.rules import dtypes

FORMAT = 1
MARKER = "opsheet_vectors"
MANIFEST, INPUTS, OUTPUTS = "manifest.json", "inputs.safetensors", "outputs.safetensors"

Dtype = Annotated[str, AfterValidator(dtypes.named)]


class Written(BaseModel):
    """Other keys are passed over, so that a harness may answer by editing the manifest that it was given."""

    model_config = ConfigDict(extra="ignore", defer_build=True)


class Tensor(Written):
    key: str
    """Its name in the safetensors file."""
    shape: list[int]
    dtype: str


class Answer(Written):
    id: str
    refused: bool = False


class Vector(Answer):
    dtype: Dtype
    call: str
    """For a reader."""
    signature: str
    arguments: dict[str, Any]
    inputs: dict[str, Tensor | list[Tensor] | None]
    parameters: dict[str, Tensor] = {}
    """A module's state, which lies in the file of inputs."""
    breaks: str = ""
    """For a call that must be refused, the claim that it breaks."""
    outputs: dict[str, Tensor] = {}
    """By port, and as `mutated.<input>` for an input that the call changes."""
    random: bool = False
    """The values depend on torch's generator, so only shapes and dtypes can be compared."""
    rtol: float = 0
    atol: float = 0


class Results(Written):
    opsheet_vectors: int = FORMAT
    export: str
    """A digest of the cases and their inputs, which ties results to the vectors that they answer."""
    hardware: str = ""
    cases: list[Answer]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        if repeated := [key for key, count in Counter(case.id for case in self.cases).items() if count > 1]:
            raise ValueError(f"the case `{repeated[0]}` is there twice")
        return self


class Manifest(Written):
    opsheet_vectors: int = FORMAT
    export: str
    library: Annotated[str, StringConstraints(pattern=r"^[^/]*$")]
    operator: Annotated[str, StringConstraints(pattern=r"^\w+@[0-9]{1,9}$")]
    claims: str
    torch: str
    seed: int
    dtypes: list[Dtype]
    """Those that the spec lists, if it does."""
    platforms: dict[str, list[Dtype]]
    cases: list[Vector]


def read_manifest(folder: Path) -> Manifest:
    return read_stored(folder / MANIFEST, Manifest, MARKER, FORMAT)


def read_results(folder: Path) -> Results:
    return read_stored(folder / MANIFEST, Results, MARKER, FORMAT)


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """One line for each case, so that a finding's line is a case."""
    head = "".join(f"  {_json(key)}: {_json(value)},\n" for key, value in manifest if key != "cases")
    cases = ",\n".join(f"    {_json(case.model_dump(exclude_defaults=True))}" for case in manifest.cases)
    write_atomically(folder / MANIFEST, f'{{\n{head}  "cases": [\n{cases}\n  ]\n}}\n')


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)

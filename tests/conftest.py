"""What many tests share: small true specs, and a way to write one's own."""

import signal
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from opsheet.pipeline import verify_specs
from opsheet.verify.job import Settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

DEFAULTS = {
    "summary": "A test operator.",
    "category": "test",
    "examples": "[{title: Nothing, code: pass}]",
}


@pytest.fixture(scope="session")
def true_specs():
    return Path(__file__).parent / "specs"


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPSHEET_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def write_spec(tmp_path):
    """Writes `lib/NAME.yaml`, with the required keys that the text lacks added at its end, and `lib/ops.py`."""

    def write(text, code=None, name="op"):
        folder = tmp_path / "lib"
        folder.mkdir(exist_ok=True)
        text = textwrap.dedent(text).lstrip("\n")
        text += "".join(f"{key}: {value}\n" for key, value in DEFAULTS.items() if f"\n{key}:" not in f"\n{text}")
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        if code:
            (folder / "ops.py").write_text("import torch\n" + textwrap.dedent(code), encoding="utf-8")
        return folder / f"{name}.yaml"

    return write


@pytest.fixture
def verify_spec(write_spec):
    """Writes a spec and verifies it. Gives its Outcome."""

    def verify(text, code=None, **settings):
        run = verify_specs([write_spec(text, code)], Settings(**{"cases": 300, "jobs": 1} | settings))
        assert not run.catalogue.findings
        return run.outcomes[0]

    return verify

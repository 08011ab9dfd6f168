"""The runners of one operator and of the company that it keeps."""

import platform
from functools import cache
from typing import Any

import torch

from opsheet.findings import CannotRun, Place
from opsheet.resolve import Company
from opsheet.spec import Form, Operator
from opsheet.verify.code import CannotImport
from opsheet.verify.job import Settings
from opsheet.verify.pulse import Fatal, Pulse
from opsheet.verify.runner import Runner


class Unusable(Exception):
    """A spec's code cannot be imported."""

    def __init__(self, kind: str, place: Place, message: str) -> None:
        self.fault = kind, place, message


class Bench:
    def __init__(self, company: Company, settings: Settings, pulse: Pulse) -> None:
        self.company, self.settings, self.pulse = company, settings, pulse
        self._runners: dict[tuple[Form, str], Runner] = {}
        if settings.device and not has_device(settings.device):
            raise CannotRun(f"torch {torch.__version__} has no device `{settings.device}` on this machine")

    def device(self, form: Form) -> str | None:
        """None if the form's device is not there."""
        device = self.settings.device or form.spec.device
        return device if has_device(device) else None

    def subject(self, operator: Operator, form: Form) -> Runner:
        """The code that ships, or the reference where that cannot run."""
        return self.runner(
            operator, form, "implementation" if form.spec.implementation and self.device(form) else "reference"
        )

    def runner(self, operator: Operator, form: Form, key: str) -> Runner:
        if (form, key) not in self._runners:
            try:
                runner = Runner(operator, form, key, self.device(form) or "cpu", self.settings.seed, self.pulse)
            except CannotImport as error:
                raise Unusable("invalid-spec", form.spec.place(key), str(error)) from None
            except Fatal as fatal:
                message = f"importing `{getattr(form.spec, key)}` {fatal.death.message}"
                raise Unusable(fatal.death.kind, form.spec.place(key), message) from None
            self._runners[form, key] = runner
        return self._runners[form, key]


@cache
def has_device(name: str) -> bool:
    """`meta` accepts calls that no kernel would, so it is never a device to verify on."""
    try:
        return torch.zeros(1, device=name).item() == 0
    except Exception:
        return False


def hardware(device: str) -> str:
    kind: Any = torch.device(device).type
    name = getattr(getattr(torch, kind, None), "get_device_name", None)
    return str(name(device)) if name else f"{platform.machine()} {kind.upper()}"

"""The ways in which a rule has no value."""


class RuleError(ValueError):
    """A rule cannot be parsed or evaluated. The message is the bare fact; callers add the place."""


class Undecided(RuleError):
    """The answer is not the same for every value of the symbols, or cannot be shown to be."""


class PastLimit(RuleError):
    """The rule asks for more work than any real operator needs."""

"""Words reduced to stems, so that names, types and prose can be compared. Only rankings and vetoes rest on it."""

import re
from functools import lru_cache

from opsheet.damage.outline.model import UNSPACED

PART = re.compile(rf"[{UNSPACED}]|[A-Z]++(?![a-z])|[A-Z]?[^\W\d_A-Z{UNSPACED}]++")
ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$")
# Operator docs use these words for one another.
SAME = {"axis": "dim", "axes": "dim", "dimension": "dim", "dimensions": "dim", "轴": "dim", "维": "dim"}
SAME |= {"len": "length", "src": "source", "dst": "output", "out": "output", "result": "output", "self": "input"}
SAME |= {"num": "number", "count": "number", "idx": "index", "indices": "index", "grad": "gradient"}
FUNCTION_WORDS = {"a", "an", "the", "of", "to", "in", "on", "is", "are", "be", "and", "or", "as", "for", "that", "t"}
FUNCTION_WORDS |= {"it", "its", "by", "with", "which", "can", "each", "this", "if", "的", "为", "是", "和", "与"}


def stems(text: str) -> list[str]:
    return [stem for word in text.split() for stem in stems_of_word(word)]


@lru_cache(maxsize=10_000)
def stems_of_word(word: str) -> tuple[str, ...]:
    parts = (part.lower() for part in PART.findall(word[:100]))
    return tuple(ENDING.sub("", SAME.get(part, part)) for part in parts if part not in FUNCTION_WORDS)

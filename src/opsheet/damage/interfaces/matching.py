"""Which function each list of parameters describes. Its whole sequence of types has to be the function's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from opsheet.damage.interfaces.entries import Entry, parameter_lists, type_key
from opsheet.damage.interfaces.functions import Function
from opsheet.damage.outline.model import HOLE, Block, is_word

MAX_PARTS = 4
"""A page may give one function's parameters in several lists, such as inputs and outputs."""
TELLING = 3
"""A shorter sequence of types fits by chance too easily."""
IDENTIFIER = re.compile(r"\w*(?:[a-z\d][A-Z]|_)\w*", re.ASCII)


class Match(NamedTuple):
    entries: list[Entry]
    functions: list[Function]
    """All that fit. Only what they agree on is certain."""

    @property
    def function(self) -> Function | None:
        return self.functions[0] if len(self.functions) == 1 else None


class Matching(NamedTuple):
    matches: list[Match]
    guesses: list[Match]
    """The other lists, each with the functions that have as many parameters. They give only candidates."""
    whole: bool
    """Whether every list that has types was matched."""


class Declarations:
    def __init__(self, functions: Iterable[Function]) -> None:
        self.functions = list(dict.fromkeys(functions))
        self.by_types: dict[tuple[str, ...], list[Function]] = defaultdict(list)
        self.by_count: dict[int, list[Function]] = defaultdict(list)
        for function in self.functions:
            self.by_count[len(function.names)].append(function)
            kinds = tuple(type_key(each.type) for each in function.prototype.parameters if each.type)
            self.by_types[kinds].append(function)
        self.types = {kind for kinds in self.by_types for kind in kinds} - {""}
        self.names = {name for function in self.functions for name in function.names}


def match_lists(blocks: list[Block], declared: Declarations) -> Matching:
    every = parameter_lists(blocks, declared.types, declared.names)
    lists = [run for run in every if any(entry.type for entry in run)]
    matches: list[Match] = []
    whole, index, since = True, 0, 0
    while index < len(lists):
        title = _title_above(blocks[since : lists[index][0].block])
        match, parts = _longest_match(blocks, lists[index : index + MAX_PARTS], declared, title)
        if match:
            matches.append(match)
        else:
            whole = False
        index += parts
        since = max(since, lists[index - 1][-1].block)
    trusted = _without_twins(blocks, [match for match in matches if whole or len(match.entries) >= TELLING])
    taken = {entry.block for match in trusted for entry in match.entries}
    loose = [run for run in every if run[0].block not in taken and len(run) > 1]
    guesses = [Match(run, declared.by_count[len(run)]) for run in loose]
    return Matching(trusted, guesses, whole and len(trusted) == len(matches))


def _longest_match(
    blocks: list[Block], lists: list[list[Entry]], declared: Declarations, title: str
) -> tuple[Match | None, int]:
    for parts in range(len(lists), 0, -1):
        entries = [entry for run in lists[:parts] for entry in run]
        fitting = declared.by_types.get(tuple(entry.type for entry in entries), [])
        functions = _named(title, [function for function in fitting if _keeps_names(entries, function)])
        level = len({blocks[entry.block].depth for entry in entries}) == 1
        if functions and level and (len(entries) > 1 or title or len(declared.functions) == 1):
            return Match(entries, functions), parts
    return None, 1


def _keeps_names(entries: list[Entry], function: Function) -> bool:
    pairs = zip(entries, function.names, strict=True)
    return all(entry.name.text in (HOLE, name.strip("_")) for entry, name in pairs)


def _title_above(blocks: list[Block]) -> str:
    """The last heading that is a function's name."""
    for block in reversed(blocks):
        words = [token.text for token in block.tokens[:8] if is_word(token.text) or token.text == HOLE]
        if len(words) == 1 and block.role in ("heading", "text") and IDENTIFIER.fullmatch(words[0][:200]):
            return words[0]
    return ""


def _named(title: str, functions: list[Function]) -> list[Function]:
    """A surviving title picks among functions with the same types, and rules out those of other pages."""
    part = title.replace("_", "").lower()
    exact = [function for function in functions if function.name == title]
    return exact or [function for function in functions if part in function.name.replace("_", "").lower()]


def _without_twins(blocks: list[Block], matches: list[Match]) -> list[Match]:
    """More distinct lists than functions to fit them: the evidence lacks one, and nothing says which."""
    wordings = defaultdict(set)
    for match in matches:
        words = (text for entry in match.entries for text in blocks[entry.block].texts if is_word(text))
        wordings[match.functions[0]].add(" ".join(word for word in words if word not in match.functions[0].names))
    return [match for match in matches if len(wordings[match.functions[0]]) <= len(match.functions)]

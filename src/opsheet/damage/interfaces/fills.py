"""The fills that follow from matched lists: names, return types, prototypes, and the headings of functions."""

import re
from collections.abc import Iterator
from itertools import combinations, groupby

from opsheet.damage.holes import Fill, Piece, Span
from opsheet.damage.interfaces.functions import Function
from opsheet.damage.interfaces.matching import Match
from opsheet.damage.interfaces.vocabulary import stems
from opsheet.damage.outline.model import HOLE, Block, is_word

Fills = Iterator[tuple[Span, Fill]]

LONGEST_LABEL = 8
NEAR = 3
# The shape `NAME: text` is also that of a note on a parameter, so a word has to confirm it, or a second function.
OF_RESULTS = re.compile(
    r"return|status|succe|(?:error|result) code|返 回|状 态|成 功|错 误 码|戻|반환|rückg|retour|возвра"
)
OF_OTHER_THINGS = re.compile(r"error|note|constraint|错 误|注|约 束")
OF_ONE_VALUE = re.compile(r"(?:on|if|when|success\w*+ \.?$|成 功 \.?$)(?!\w)")


def from_interfaces(blocks: list[Block], matches: list[Match], whole: bool) -> dict[Span, Fill]:
    """`whole` says that every list on the page was matched."""
    fills = dict(fill for match in matches for fill in _names(blocks, match))
    fills |= _return_types(blocks, matches)
    functions = [match.function for match in matches if match.function and match.function.prototype.returns]
    if whole and len(set(functions)) == len(matches) > 1:
        shown = _shows_prototypes(blocks, functions)
        prototypes = {} if shown else dict(_prototypes(blocks, matches, functions))
        fills |= prototypes | dict(_headings(blocks, matches, functions, shown or bool(prototypes)))
    return fills


def inferred_title(blocks: list[Block], matches: list[Match]) -> dict[Span, Fill]:
    """A page opens with its title. Whether that was just the function's name, nothing says."""
    functions = [match.function for match in matches if match.function]
    if not functions or len(functions) < len(matches) or not _is_heading(blocks[0]):
        return {}
    main = min(functions, key=lambda function: len(function.name))
    if not all(function.name.startswith(main.name) for function in functions):
        return {}
    evidence = f"the page opens here, and describes `{main.name}` of {main.origin}"
    return {blocks[0].tokens[0].span: Fill(Piece("heading", main.name, level=1), evidence, "inferred")}


def _names(blocks: list[Block], match: Match) -> Fills:
    function = match.functions[0]
    swapped = _swapped(blocks, match)
    for position, entry in enumerate(match.entries):
        names = {each.names[position] for each in match.functions}
        if entry.name.text == HOLE and len(names) == 1 and "" not in names and position not in swapped:
            evidence = f"the list's types are those of `{function.name}` in {function.origin}"
            yield entry.name.span, Fill(Piece("code", names.pop()), evidence)


def _swapped(blocks: list[Block], match: Match) -> set[int]:
    """Entries of one type that each describe the other's name: the page lists them in another order."""
    said = [set(stems(" ".join(blocks[entry.block].texts[:60]))) for entry in match.entries[:100]]
    names = [set(stems(name)) for name in match.functions[0].names]

    def describes(entry: int, name: int) -> bool:
        return bool(said[entry] & (names[name] - names[entry])) and not said[entry] & (names[entry] - names[name])

    pairs = (pair for pair in combinations(range(len(said)), 2) if len({match.entries[n].type for n in pair}) == 1)
    return {position for a, b in pairs if describes(a, b) and describes(b, a) for position in (a, b)}


def _return_types(blocks: list[Block], matches: list[Match]) -> Fills:
    found = [(match, index) for match in matches if (index := _result_line(blocks, match))]
    labels = [blocks[index - 1].texts for _, index in found]
    repeated = len(labels) > 1 and HOLE not in labels[0] and all(label == labels[0] for label in labels)
    for match, index in found:
        label, line = (" ".join(blocks[n].texts[:60]).lower().replace("* ", "") for n in (index - 1, index))
        returns = {function.prototype.returns for function in match.functions}
        if len(returns) > 1 or returns & {"", "void"} or OF_ONE_VALUE.match(line, 4) or OF_OTHER_THINGS.match(label):
            continue
        if (repeated or OF_RESULTS.search(f"{label} {line}")) and not returns & set(blocks[index].texts):
            function = match.functions[0]
            evidence = f"the return type of `{function.name}` in {function.origin}"
            hole = next(token for token in blocks[index].tokens if token.text == HOLE)
            yield hole.span, Fill(Piece("code", function.prototype.returns), evidence)


def _result_line(blocks: list[Block], match: Match) -> int | None:
    """After the list come a label or a heading, and then one line alone that opens with a hole and a colon."""
    last = match.entries[-1].block
    label = next((n for n in range(last + 1, len(blocks) - 1) if blocks[n].depth <= blocks[last].depth), None)
    if label is None or not (_is_label(blocks[label]) or _is_heading(blocks[label]) or blocks[label].role == "heading"):
        return None
    line, *after = blocks[label + 1 : label + 3]
    siblings = after and after[0].depth == line.depth and after[0].role == line.role and _defines(after[0], "")
    return label + 1 if line.role in ("text", "item") and _defines(line, HOLE) and not siblings else None


def _prototypes(blocks: list[Block], matches: list[Match], functions: list[Function]) -> Fills:
    """A list of nothing but holes, one for each function, just before the functions' own sections."""
    first = matches[0].entries[0].block
    grouped = groupby(range(first), lambda n: blocks[n].role == "item" and blocks[n].texts == [HOLE])
    runs = [list(run) for lone, run in grouped if lone]
    fitting = [run for run in runs if len(run) == len(functions)]
    if len(fitting) == 1 and 1 < first - fitting[0][-1] <= NEAR + 1:
        for index, function in zip(fitting[0], functions, strict=True):
            if all(function.names):
                evidence = f"one item for each function that the page describes, from {function.origin}"
                yield blocks[index].tokens[0].span, Fill(Piece("code", str(function.prototype)), evidence)


def _headings(blocks: list[Block], matches: list[Match], functions: list[Function], elsewhere: bool) -> Fills:
    """Each list has the same label, so the heading above that label is what tells the functions apart.

    A lone marker could be the prototype too, unless it is marked as a heading or the prototypes stand `elsewhere`.
    """
    labels = [match.entries[0].block - 1 for match in matches]
    if labels[0] < 2 or not all(_is_label(blocks[n]) and blocks[n].texts == blocks[labels[0]].texts for n in labels):
        return
    for label, function in zip(labels, functions, strict=True):
        block = blocks[label - 1]
        if _is_heading(block) and (block.role == "heading" or (elsewhere and not _is_heading(blocks[label - 2]))):
            evidence = f"it heads the parameters of `{function.name}` in {function.origin}"
            yield block.tokens[0].span, Fill(Piece("heading", function.name), evidence)


def _shows_prototypes(blocks: list[Block], functions: list[Function]) -> bool:
    text = " ".join(" ".join(block.texts) for block in blocks)
    return any(re.search(rf" {re.escape(function.name)} \( \w", text) for function in functions)


def _is_heading(block: Block) -> bool:
    return block.role in ("heading", "text") and len(block.tokens) == 1 and block.tokens[0].text == HOLE


def _is_label(block: Block) -> bool:
    texts = [text for text in block.texts if text != "*"]
    words = texts[:-1] if texts[-1:] == [":"] else texts
    return 0 < len(texts) <= LONGEST_LABEL and all(map(is_word, words))


def _defines(block: Block, name: str) -> bool:
    texts = [token.text for token in block.tokens[:8] if token.text != "*"]
    return len(texts) > 2 and name in ("", texts[0]) and texts[1] in ":-"

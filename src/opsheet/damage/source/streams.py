"""A page and its source as flat sequences of keys, which is what alignment compares."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple

from opsheet.damage.outline.model import IN_UNSPACED_SCRIPT, Construct, Outline, Token, is_word

BREAK = "\n"
"""Starts each block, and ends the stream."""
OPENER = ""
"""Stands at the start of each of the source's constructs, so that even an empty one has a place."""
LAYOUT = {"*", "|", "#"}


class Jump(NamedTuple):
    end: int
    construct: Construct


@dataclass
class Stream:
    tokens: list[Token] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    blocks: list[int] = field(default_factory=list)
    """The number of the block that each key is in."""
    starts: list[int] = field(default_factory=list)
    """The index of each BREAK."""
    jumps: dict[int, Jump] = field(default_factory=dict)
    """From the index of an OPENER to the first key after its construct."""

    def block(self, number: int) -> range:
        """The keys of a block, without its BREAK."""
        return range(self.starts[number] + 1, self.starts[number + 1])

    def add(self, token: Token) -> None:
        if token.text == BREAK:
            self.starts.append(len(self.keys))
        self.tokens.append(token)
        self.keys.append(token.text.lower())
        self.blocks.append(len(self.starts) - 1)


def stream_of(outline: Outline, with_constructs: bool) -> Stream:
    stream = Stream()
    waiting = outline.constructs[::-1] if with_constructs else []
    opened = {}

    def open_constructs(before: int) -> None:
        while waiting and waiting[-1].start < before:
            opened[len(stream.keys)] = construct = waiting.pop()
            stream.add(Token(OPENER, construct.start, construct.start))

    for block in outline.blocks:
        # A construct that ends before this block starts has no words, and closes the last block.
        while stream.keys and waiting and waiting[-1].end <= block.start:
            open_constructs(waiting[-1].start + 1)
        stream.add(Token(BREAK, block.start, block.start))
        for token in block.tokens:
            open_constructs(token.end)
            if token.text not in LAYOUT:
                stream.add(token)
    end = max([token.end for token in stream.tokens[-1:]] + [construct.end for construct in waiting], default=0)
    if stream.keys:
        open_constructs(end)
    stream.add(Token(BREAK, end, end))
    for index, construct in opened.items():
        after = bisect_left(stream.tokens, construct.end, index + 1, len(stream.keys) - 1, key=lambda t: t.start)
        stream.jumps[index] = Jump(after, construct)
    return stream


def opens_block(stream: Stream, index: int) -> bool:
    """Only a direction in brackets may stand before the name in a parameter's entry."""
    start = stream.starts[stream.blocks[index]]
    before = [key for key in stream.keys[start + 1 : min(index, start + 10)] if key != OPENER]
    return not before or (index < start + 10 and before[0] == "[" and before[-1] == "]")


def size(key: str) -> float:
    """In words. Two Chinese characters count as one."""
    return (0.5 if IN_UNSPACED_SCRIPT.match(key) else 1) if is_word(key) else 0

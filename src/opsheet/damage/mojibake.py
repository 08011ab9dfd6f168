"""UTF-8 that was read as a Western or a Chinese code page, and the text that it was."""

import re
from collections.abc import Iterator
from functools import lru_cache

# What the bytes 0x80 to 0xBF look like in Latin-1 and in Windows-1252.
TRAIL = "\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ"
WESTERN = re.compile(f"[\xc2-\xf4][{TRAIL}]{{1,3}}+(?:[\xc2-\xf4][{TRAIL}]{{1,3}}+)*+")
# As GBK, the first two bytes of a Chinese character in UTF-8 always make a rare character.
RARE = re.escape(bytes(b for lead in range(0xE4, 0xEA) for c in range(0x80, 0xC0) for b in (lead, c)).decode("gb18030"))
WIDE_RUN = re.compile(r"[^\x00-\x7f]{3,}+")
HAS_RARE = re.compile(f"[{RARE}]")
CHINESE_BYTES = re.compile(rb"(?:[\xe4-\xe9][\x80-\xbf]{2}|\xe3\x80[\x80-\xbf]|\xef\xbc[\x80-\xbf])++")
LOST = re.compile(r"\ufffd(?:(?<=\w.)\ufffd*+|\ufffd++|(?=\w))|锟斤拷(?:锟斤拷)*+")


def find(text: str) -> Iterator[tuple[int, int]]:
    if text.isascii():
        return
    yield from (match.span() for match in WESTERN.finditer(text) if _garbled(text, match))
    if "\ufffd" in text or "锟" in text:
        yield from (match.span() for match in LOST.finditer(text))
    if HAS_RARE.search(text):
        yield from (match.span() for match in WIDE_RUN.finditer(text) if _read_as_gbk(match[0]))


def undo(garbled: str) -> str | None:
    """The text that was meant, or None where bytes were lost."""
    western = WESTERN.fullmatch(garbled)
    meant = _from_western(garbled) if western else garbled.encode("gb18030", "replace").decode("utf-8", "replace")
    if "\ufffd" in garbled + meant:
        return None
    # Text that went through the same fault twice comes out of it garbled still.
    return undo(meant) or meant if western and WESTERN.fullmatch(meant) else meant


def _garbled(text: str, match: re.Match[str]) -> bool:
    """Accented letters can form valid UTF-8 by chance (`É”`), so ftfy judges them among their neighbours."""
    if match[0].startswith("â€"):
        return True
    lossy = "\ufffd" in _from_western(match[0])
    return (not lossy or len(match[0]) > 5) and _looks_bad(text[max(0, match.start() - 2) : match.end() + 2])


@lru_cache(maxsize=4096)
def _looks_bad(text: str) -> bool:
    from ftfy.badness import is_bad

    return is_bad(text)


def _from_western(garbled: str) -> str:
    data = b"".join(character.encode("latin-1" if character < "\u0100" else "cp1252") for character in garbled)
    return data.decode("utf-8", "replace")


def _read_as_gbk(run: str) -> bool:
    data = run.encode("gb18030", "replace")
    valid = CHINESE_BYTES.match(data)
    return bool(valid and (valid.end() == len(data) or valid.end() >= 12))

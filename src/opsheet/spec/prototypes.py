"""C prototypes, read from one declaration or from a header as it is shipped.

Macros and includes are never expanded. A declaration is stripped of what only the preprocessor would understand,
and tree-sitter parses the rest.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

MAX_LENGTH = 10_000

NOT_CODE = re.compile(
    r"""/\*.*?(?:\*/|\Z) | //[^\n]* | "(?:[^"\\\n]|\\.)*+"? | ^[ \t\ufeff]*+\#(?:\\\r?\n|/\*.*?(?:\*/|\Z)|[^\n])*+""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
TOKEN = re.compile(r"\w+(?:::\w+)*|\.\.\.|\S")
GROUP = r"\((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\)"
ATTRIBUTE = re.compile(rf"\b(?:__attribute__|__declspec|_[A-Z]\w*_)\s*+{GROUP}|\[\[[^][]*+\]\]")
MACRO_CALL = re.compile(rf"\b[A-Z_][A-Z0-9_]*+\s*+({GROUP})")
DEFAULT_VALUE = re.compile(rf"=(?:[^,()]|{GROUP})*+")
TRAILER = re.compile(rf"(?:\s*+(?:\b(?:noexcept|throw|__\w+|[A-Z][A-Z0-9_]*+)\b)(?:\s*+{GROUP})?)*+\s*+")
WORDS_BEFORE_NAME = re.compile(r"(?:(?<=[(,])|^)[\w\s*&:]++")
OPEN_SCOPE = re.compile(r"\b(?:extern|namespace(?:\s+[\w:]+)?)\s*$")
STORAGE = re.compile(r"extern|static|inline|__inline_*|(?:__)?restrict_*")
LINKAGE = re.compile(r"API|EXPORT|IMPORT|CALL|DECL|EXTERN|PUBLIC|INLINE|^(?:IN|OUT|INOUT|OPTIONAL)$|^_")
QUALIFIERS = {"const", "volatile", "struct", "enum", "union", "*", "&"}
BUILT_IN = {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "_Bool", "_Complex"}


@dataclass(frozen=True)
class Parameter:
    name: str
    """Empty where a header gives none, and `...` (with no type) for variadic arguments."""
    type: str

    def __str__(self) -> str:
        if "(*)" in self.type:
            return self.type.replace("(*)", f"(*{self.name})", 1)
        base, bracket, extent = self.type.partition("[")
        return f"{base} {self.name}".strip() + bracket + extent


@dataclass(frozen=True)
class Prototype:
    name: str
    returns: str
    parameters: tuple[Parameter, ...]

    def __str__(self) -> str:
        return f"{self.returns} {self.name}({', '.join(map(str, self.parameters)) or 'void'})"


def parse_prototype(text: str) -> Prototype:
    """One declaration, with every parameter named. Comments, export macros and a closing `;` are dropped."""
    prototype = _parse(NOT_CODE.sub(" ", text).strip().removesuffix(";"))
    names = [parameter.name for parameter in prototype.parameters]
    for number, parameter in enumerate(prototype.parameters, 1):
        if not parameter.name:
            raise ValueError(f"parameter {number} (`{parameter.type}`) needs both a type and a name")
        if parameter.name in names[: number - 1]:
            raise ValueError(f"two parameters are named `{parameter.name}`")
    return prototype


def read_header(text: str) -> list[Prototype]:
    """The functions that a header declares or defines, in order, each once. All else in it is passed over."""
    prototypes = []
    for statement in _statements(NOT_CODE.sub(" ", text)):
        with suppress(ValueError):
            prototypes.append(_parse(statement))
    return list(dict.fromkeys(prototypes))


def spell_type(text: str) -> str:
    """One spelling for a type, however it was spaced: `const T *const *` becomes `const T* const*`."""
    return re.sub(r" (?=[*&,)\[\]<>])|(?<=[(\[<]) |(?<=\)) (?=\()", "", " ".join(TOKEN.findall(text)))


def _statements(code: str) -> Iterator[str]:
    """What stands before each `;` or `{`, outside the bodies of functions and types."""
    depth = start = 0
    for match in re.finditer(r"[;{}]", code):
        statement, start = code[start : match.start()], match.end()
        if not depth and "(" in statement:
            yield statement
        if match[0] == "{" and (depth or not OPEN_SCOPE.search(statement[-200:])):
            depth += 1
        elif match[0] == "}":
            depth = max(0, depth - 1)


def _parse(text: str) -> Prototype:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"the prototype is longer than the limit of {MAX_LENGTH:,} characters")
    if text.count("(") != text.count(")"):
        raise ValueError("the prototype's parentheses do not pair up")
    code = _without_macros(text)
    # C++ references and scopes are common in C APIs. Stand-ins of the same length get them past the C grammar.
    root = _parser().parse(code.replace(b"&", b"*").replace(b"::", b"__") + b";").root_node
    if root.has_error:
        raise ValueError(f"the prototype is not valid C near `{code[_fault(root).start_byte :].decode()[:30] or ')'}`")
    declarator = root.children[0].child_by_field_name("declarator") if root.child_count == 1 else None
    while declarator and declarator.type == "pointer_declarator":
        declarator = declarator.child_by_field_name("declarator")
    name = declarator and declarator.child_by_field_name("declarator")
    listed = declarator and declarator.child_by_field_name("parameters")
    if not (name and listed and name.type == "identifier" and root.children[0].type == "declaration"):
        raise ValueError("a prototype has a return type, a name and parameters, as in `int scale(float* x, int n)`")
    parameters = tuple(_parameter(node, code) for node in listed.named_children)
    returns = spell_type(code[: name.start_byte].decode())
    return Prototype(_source(name, code), returns, () if parameters == (Parameter("", "void"),) else parameters)


def _without_macros(text: str) -> bytes:
    text = DEFAULT_VALUE.sub("", ATTRIBUTE.sub(" ", text))
    groups = list(re.finditer(GROUP, text))
    listed = next((group for group in groups if _ends_declaration(text, group)), None)
    if listed is None:
        return text.encode()
    # `API(int) f(...)` wraps the return type; `DEPRECATED(2) int f(...)` stands beside it.
    head = text[: listed.start()]
    bare = MACRO_CALL.sub(" ", head)
    head = bare if len(bare.split()) > 1 else MACRO_CALL.sub(lambda call: f" {call[1][1:-1]} ", head)
    return WORDS_BEFORE_NAME.sub(lambda words: _one_type(words[0]), head + listed[0]).encode()


def _ends_declaration(text: str, group: re.Match[str]) -> bool:
    return bool(TRAILER.fullmatch(text, group.end()))


def _one_type(declaration: str) -> str:
    """Of the words before a name one is the type, so any others in capitals or underscores are macros."""
    tokens = [token for token in TOKEN.findall(declaration) if not STORAGE.fullmatch(token)]
    unknown = [token for token in tokens[:-1] if token not in QUALIFIERS | BUILT_IN]
    if unknown and not BUILT_IN.intersection(tokens):
        unknown.remove(max(reversed(unknown), key=lambda word: (not LINKAGE.search(word), not word.isupper())))
    macros = {word for word in unknown if word.isupper() or word.startswith("_")}
    return " ".join([token for token in tokens[:-1] if token not in macros] + tokens[-1:])


def _parameter(node: Node, code: bytes) -> Parameter:
    if node.type == "variadic_parameter":
        return Parameter("...", "")
    name = node.child_by_field_name("declarator")
    while name and name.type != "identifier":
        inner = name.named_children[-1:] if name.type == "parenthesized_declarator" else []
        name = name.child_by_field_name("declarator") or next(iter(inner), None)
    if name is None:
        return Parameter("", spell_type(_source(node, code)))
    around = code[node.start_byte : name.start_byte] + code[name.end_byte : node.end_byte]
    return Parameter(_source(name, code), spell_type(around.decode()))


def _source(node: Node, code: bytes) -> str:
    return code[node.start_byte : node.end_byte].decode()


def _fault(node: Node) -> Node:
    while not node.is_error and (inner := next((child for child in node.children if child.has_error), None)):
        node = inner
    return node


@cache
def _parser() -> Parser:
    import tree_sitter_c
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_c.language()))

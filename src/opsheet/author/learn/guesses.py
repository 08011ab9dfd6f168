"""Which kinds of value to try first. These only order the search: a kind is kept once a call has worked with it."""

import ast
import re


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(^|_)({pattern})\d*($|_)", re.IGNORECASE)


AXIS = _words("dims?|ax[ie]s|axes|source|destination|dimension")
MASK = _words("masks?|cond|condition|keep|valid")
INDEX = _words("idx|index|indices|ids?|labels?|targets?|tokens|positions?|pos|lengths|lens|offsets|slots?|perm")
TENSOR = re.compile(
    r"out|[abqvwxyz]\d?|(weight|bias|input|hidden_states|[qkvw])(_\w+)?|\w+_(weight|bias|cache|states?)"
)
BY_NAME = {
    "bool": _words("is|use|has|causal|training|inplace|keepdim|interleaved"),
    "str": _words("mode|reduction|activation|layout|kind|method"),
    "dtype": _words("dtype"),
    "ints": _words("shape|sizes|dims|axes|reps"),
    "int": _words(
        "dim|axis|size|num|n|k|d|h|r|heads?|len|length|stride|groups?|window|factor|shift|pad|padding|width|height|hop"
        "|channels|features|block|patch|chunks?|count|steps?|rank|depth|multiple|offset|start|end|times|repeats?|topk"
        "|classes|experts|kernel|dilation|bins|bits|left|right|hidden|radius"
    ),
    "float": _words("eps|epsilon|scale|alpha|beta|p|theta|base|temperature|tau|cap|softcap|ratio|rate|lr|limit|prob"),
}
TENSORS = _words("tensors|xs|inputs|parts|list")
ANY = ["tensor", "int", "float", "index", "mask", "ints", "tensors", "str", "unit"]


def tensor_roles(name: str) -> list[str]:
    first = "mask" if MASK.search(name) else "index" if INDEX.search(name) else "tensor"
    return list(dict.fromkeys([first, "tensor", "index", "mask", "unit"]))


def unannotated_roles(name: str, source: ast.AST | None, *, builds: bool) -> list[str]:
    by_name = [role for role, pattern in BY_NAME.items() if pattern.search(name)]
    if builds:
        return list(dict.fromkeys([*by_name, "int", "float", "ints", "str", "bool"]))
    used = _used_as(name, source)
    if used == "tensor" and "ints" not in by_name:
        return [*tensor_roles(name), "ints", "tensors"]
    sure = TENSOR.fullmatch(name) or MASK.search(name) or (INDEX.search(name) and "int" not in by_name)
    first = tensor_roles(name)[:1] if sure else ["tensors"] if TENSORS.search(name) else by_name
    return list(dict.fromkeys([*filter(None, [used]), *first, *ANY]))


def _used_as(name: str, source: ast.AST | None) -> str | None:
    for node in ast.walk(source) if source else ():
        match node:
            case ast.Attribute(ast.Name(used)) | ast.Subscript(ast.Name(used)) if used == name:
                return "tensor"
            case ast.BinOp(left, ast.MatMult(), right) if name in (ast.unparse(left), ast.unparse(right)):
                return "tensor"
            case ast.BinOp(_, ast.FloorDiv() | ast.Mod(), ast.Name(used)) if used == name:
                return "int"
            case ast.Slice(lower, upper, step) if name in [getattr(each, "id", "") for each in (lower, upper, step)]:
                return "int"
            case ast.Compare(ast.Name(used), [ast.Eq()], [ast.Constant(str())]) if used == name:
                return "str"
    return None

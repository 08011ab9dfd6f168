"""Text to a syntax tree that holds nothing outside the rule language."""

import ast
import warnings

from opsheet.findings import did_you_mean
from opsheet.rules.arithmetic import LARGEST
from opsheet.rules.errors import RuleError
from opsheet.rules.functions import CONSTANTS, FUNCTIONS

MAX_LENGTH = 4000
MAX_DEPTH = 60
RUN = "..."
ATTRIBUTES = ("shape", "ndim", "dtype")
ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)
HINTS = {ast.BitXor: "write `**` for a power", ast.BitAnd: "write `and`", ast.BitOr: "write `or`"}


def parse_python(text: str, mode: str = "exec") -> ast.AST:
    """Python's own parser, with its failures put in plain words. A SyntaxError keeps its line."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text, mode=mode)
    except SyntaxError as error:
        if "invalid character" in error.msg and any(quote in error.msg for quote in "‘’“”"):
            error.msg = "curly quotes are not quotes here; use straight ones"
        raise
    except (RecursionError, MemoryError):
        raise SyntaxError("the nesting is too deep") from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None


def parse(text: str) -> tuple[ast.expr, list[str]]:
    """The tree, and the names that it needs from outside. In the tree, `...` is a name and every sequence a list."""
    if len(text) > MAX_LENGTH:
        raise RuleError(f"the rule is longer than the limit of {MAX_LENGTH:,} characters")
    try:
        tree = parse_python(text.replace("\n", " ").strip(), "eval")
    except SyntaxError as error:
        raise RuleError(f"cannot read the rule `{text.strip()}`: {error.msg}") from None
    assert isinstance(tree, ast.Expression)
    reader = _Reader()
    return reader.read(tree.body, frozenset(), 0), list(reader.names)


class _Reader:
    """Builds the tree anew from the allowed constructs, so that nothing else can pass."""

    def __init__(self) -> None:
        self.names: dict[str, None] = {}

    def read(self, node: ast.expr, local: frozenset[str], depth: int) -> ast.expr:
        if depth > MAX_DEPTH:
            raise RuleError(f"the rule is nested deeper than the limit of {MAX_DEPTH}")

        def part(child: ast.expr) -> ast.expr:
            return self.read(child, local, depth + 1)

        match node:
            case ast.Name(name):
                return self.name(name, local)
            case ast.Constant(value) if value is Ellipsis:
                return self.name(RUN, local)
            case ast.Constant(None | float() | str()):
                return node
            case ast.Constant(int(value)) if value < LARGEST:
                return node
            case ast.Attribute(ast.Name("torch"), name) if name in CONSTANTS:
                return self.name(name, local)
            case ast.Attribute(port, name) if name in ATTRIBUTES:
                return ast.Attribute(part(port), name, ast.Load())
            case ast.Subscript(items, ast.Slice(lower, upper, step)):
                limits = [limit and part(limit) for limit in (lower, upper, step)]
                return ast.Subscript(part(items), ast.Slice(*limits), ast.Load())
            case ast.Subscript(items, index):
                return ast.Subscript(part(items), part(index), ast.Load())
            case ast.BinOp(left, operator, right) if isinstance(operator, ARITHMETIC):
                return ast.BinOp(part(left), operator, part(right))
            case ast.UnaryOp(ast.USub() | ast.Not() as sign, operand):
                return ast.UnaryOp(sign, part(operand))
            case ast.UnaryOp(ast.UAdd(), operand):
                return part(operand)
            case ast.BoolOp(connective, values):
                return ast.BoolOp(connective, [part(value) for value in values])
            case ast.Compare(left, operators, others) if all(map(_may_compare, operators, others)):
                return ast.Compare(part(left), operators, [part(other) for other in others])
            case ast.IfExp(test, then, otherwise):
                return ast.IfExp(part(test), part(then), part(otherwise))
            case ast.List(entries) | ast.Tuple(entries):
                return ast.List([self.item(entry, local, depth) for entry in entries], ast.Load())
            case ast.ListComp() | ast.GeneratorExp():
                return self.comprehension(node, local, depth + 1)
            case ast.Call(ast.Name(name), arguments, []):
                _check_call(name, len(arguments))
                return ast.Call(ast.Name(name, ast.Load()), [part(argument) for argument in arguments], [])
        raise RuleError(_refusal(node))

    def name(self, name: str, local: frozenset[str]) -> ast.expr:
        if name not in local:
            self.names[name] = None
        return ast.Name(name, ast.Load())

    def item(self, node: ast.expr, local: frozenset[str], depth: int) -> ast.expr:
        if isinstance(node, ast.Starred):
            return ast.Starred(self.read(node.value, local, depth + 1), ast.Load())
        item = self.read(node, local, depth + 1)
        return ast.Starred(item, ast.Load()) if isinstance(item, ast.Name) and item.id == RUN else item

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp, local: frozenset[str], depth: int) -> ast.expr:
        loops = []
        for loop in node.generators:
            depth += 1
            items = self.read(loop.iter, local, depth)
            target = list(ast.walk(loop.target))
            if loop.is_async or not all(isinstance(part, ast.Name | ast.Tuple | ast.Store) for part in target):
                raise RuleError("a comprehension can only loop over plain names")
            local |= {part.id for part in target if isinstance(part, ast.Name)}
            loops.append(ast.comprehension(loop.target, items, [self.read(t, local, depth) for t in loop.ifs], 0))
        return type(node)(self.read(node.elt, local, depth), loops)


def _may_compare(operator: ast.cmpop, other: ast.expr) -> bool:
    return not isinstance(operator, ast.Is | ast.IsNot) or (isinstance(other, ast.Constant) and other.value is None)


def _check_call(name: str, count: int) -> None:
    if name not in FUNCTIONS:
        raise RuleError(f"`{name}` is not a function of the rule language" + did_you_mean(name, FUNCTIONS))
    _, fewest, most = FUNCTIONS[name]
    if not fewest <= count <= most:
        wanted = fewest if fewest == most else f"at least {fewest}" if count < fewest else f"at most {most}"
        raise RuleError(f"`{name}` takes {wanted} argument{'s' * (fewest != 1 or count > fewest < most)}, not {count}")


def _refusal(node: ast.expr) -> str:
    match node:
        case ast.Attribute(_, name) | ast.Call(ast.Attribute(_, name)):
            called = "()" * isinstance(node, ast.Call)
            hint = did_you_mean(name, ATTRIBUTES)
            return f"`.{name}{called}` is not allowed in a rule: a port has only .shape, .ndim and .dtype{hint}"
        case ast.BinOp(_, operator) if type(operator) in HINTS:
            return f"that operator is not in the rule language; {HINTS[type(operator)]}"
        case ast.Compare():
            return "`is` can only compare with None; write `==`"
        case ast.Call(ast.Name(name)):
            return f"`{name}` takes no keyword arguments in a rule"
        case ast.Constant(int()):
            return "the number is too large"
    return f"this kind of expression ({type(node).__name__}) is not in the rule language"

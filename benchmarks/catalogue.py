"""Generate a catalogue of varied, true specs. Usage: catalogue.py FOLDER OPERATORS [SEED]

Each operator belongs to one of the families below, and draws its own names and numbers. The families take turns, so
catalogues of any two sizes hold the same mix. A family is a spec and, after `---`, the code of its reference.
"""

import random
import sys
from pathlib import Path
from string import Template

LIBRARIES = ["audio", "graph", "language", "signal", "vision"]
CHOICES = {
    ("x", "y"): "x input source signal features hidden query values left right table frames state",
    ("out",): "out output result target merged mapped",
    ("n", "m"): "size width step groups factor length margin count amount extra span depth",
    ("dim",): "dim axis along",
    ("A", "B", "C"): "C D E F H K L M N P S T W",
    ("fn",): "sin cos tanh sigmoid atan",
    ("pick",): "amax amin",
    ("adjective",): "fast fused grouped local masked packed plain sparse tiled wide",
}
NUMBERS = {"k": (2, 5), "top": (8, 40), "rank": (3, 5), "shift": (1, 99), "extent": (6, 64)}
PRELUDE = """\
import torch


def need(holds):
    if not holds:
        raise ValueError("the call is outside the domain")
"""
FAMILIES = {
    "activation": """
signature: $op($x, $n=$k.5)
inputs: {$x: {rank: {max: $rank}}}
outputs: {$out: {shape: $x.shape, memory: copy}}
arguments: {$n: {type: float, min: -$top, max: $top, description: The gain.}}
derivatives: 2
examples:
  - {title: No gain, code: "print($op(torch.ones(1), 0.0).item())", prints: "$shift.0"}
---
def $op($x, $n=$k.5):
    need($x.ndim <= $rank and -$top <= $n <= $top)
    return torch.$fn($x) * $n + $shift
""",
    "pool": """
signature: $op($x, $n=$k)
inputs: {$x: {shape: [..., $A]}}
outputs: {$out: {shape: [..., $A / $n]}}
arguments: {$n: {type: int, min: 1, max: $top}}
constraints: [{require: $A % $n == 0, description: The blocks fill the last axis.}]
laws: [{holds: $out.$pick(-1) == $x.$pick(-1)}]
examples:
  - {title: Blocks, inputs: {a: [$B, $k * $C]}, program: $op(), output: [$B, $C]}
---
def $op($x, $n=$k):
    need(1 <= $n <= $top)
    return $x.unflatten(-1, (-1, $n)).$pick(-1)
""",
    "pad": """
signature: $op($x, $n, $m=$k)
inputs: {$x: {shape: [..., $A]}}
outputs: {$out: {shape: [..., $n + $A + $m]}}
arguments: {$n: {type: int, min: 0, max: $top}, $m: {type: int, min: 0}}
laws: [{holds: "$out.narrow(-1, $n, $A) == $x"}]
derivatives: 1
examples:
  - {title: Both ends, inputs: {a: [$extent, $B]}, program: $op(1), output: [$extent, $B + $k + 1]}
---
def $op($x, $n, $m=$k):
    need(0 <= $n <= $top and $m >= 0)
    return torch.nn.functional.pad($x, ($n, $m), value=$shift)
""",
    "product": """
signature: $op($x, $y)
inputs: {$x: {shape: [..., $A, $B]}, $y: {shape: [$B, $C]}}
outputs: {$out: {shape: [..., $A, $C]}}
constraints: [{require: $B <= $extent}]
examples:
  - title: Two in a row
    inputs: {a: [$A, $k], b: [$k, 6], c: [6, $C]}
    program: |
      h = $op(a, b)
      $op(h, c)
    output: [$A, $C]
---
def $op($x, $y):
    need($x.ndim >= 2 and $y.ndim == 2 and $y.shape[0] <= $extent)
    return torch.$fn($x) @ $y
""",
    "split": """
signature: $op($x, $n, *, $dim=0)
inputs: {$x: {rank: {min: 1}}}
outputs:
  $out: {count: $n, shape: "replace($x.shape, $dim, $x.shape[$dim] / $n)", memory: view}
arguments: {$n: {type: int, min: 1, max: $top}, $dim: {type: int, min: -$x.ndim, max: $x.ndim - 1}}
constraints: [{require: "$x.shape[$dim] % $n == 0"}]
laws: [{holds: "torch.cat($out, $dim) == $x"}]
examples:
  - {title: Halves, inputs: {a: [2 * $A, $extent]}, program: "b, c = $op(2)", output: [[$A, $extent], [$A, $extent]]}
---
def $op($x, $n, *, $dim=0):
    need(1 <= $n <= $top and $x.shape[$dim] % $n == 0)
    return $x.chunk($n, $dim)
""",
    "join": """
signature: $op(*$x, $dim=0)
inputs: {$x: {rank: {max: $rank}}}
outputs:
  $out: {shape: "insert($x[0].shape, $dim, len($x))", memory: copy}
arguments: {$dim: {type: int, min: 0, max: "$x[0].ndim"}}
constraints: [{require: len($x) <= $k + 1}, {require: "all(t.shape == $x[0].shape for t in $x)"}]
examples:
  - {title: A pair, inputs: {a: [$A, $extent]}, program: "$op(a, a)", output: [2, $A, $extent]}
---
def $op(*$x, $dim=0):
    need($dim >= 0 and len($x) <= $k + 1 and $x[0].ndim <= $rank)
    return torch.stack($x, $dim)
""",
    "window": """
signature: $op($x, $n=$k, $m=1)
inputs: {$x: {shape: [$A, $B, $C]}}
outputs: {$out: {shape: [$A, $B, windows, $n], memory: view}}
arguments: {$n: {type: int, min: 1, max: $C}, $m: {type: int, min: 1, max: $top}}
let: {windows: ($C - $n) // $m + 1}
examples:
  - {title: Overlapping, inputs: {a: [$A, 2, $extent]}, program: $op(), output: [$A, 2, $extent - $k + 1, $k]}
---
def $op($x, $n=$k, $m=1):
    need($x.ndim == 3 and $n >= 1 and $m <= $top)
    return $x.unfold(2, $n, $m)
""",
    "tile": """
signature: $op($x, $n)
inputs: {$x: {shape: [$A, $B]}}
variants:
  - title: One count
    arguments: {$n: {type: int, min: 1, max: $top}}
    outputs: {$out: {shape: [$A, $B * $n]}}
  - title: A count for each axis
    arguments: {$n: {type: ints, length: 2, min: 1, max: $top}}
    outputs: {$out: {shape: "[$A * $n[0], $B * $n[1]]"}}
examples:
  - {title: Across, inputs: {a: [$A, $extent]}, program: $op($k), output: [$A, $extent * $k]}
---
def $op($x, $n):
    times = [1, $n] if isinstance($n, int) else $n
    need($x.ndim == len(times) == 2 and 1 <= min(times) <= max(times) <= $top)
    return $x.repeat(times)
""",
    "reduce": """
signature: $op($x, $dim=None, keep=False)
inputs: {$x: {rank: {min: 1, max: $rank}}}
outputs: {$out: {shape: "[1] * $x.ndim if keep else []"}}
arguments: {$dim: {type: int, min: -$x.ndim, max: $x.ndim - 1}, keep: {type: bool}}
variants:
  - {title: Everything, when: $dim is None}
  - title: One axis
    when: $dim is not None
    outputs: {$out: {shape: "replace($x.shape, $dim, 1) if keep else remove($x.shape, $dim)"}}
examples:
  - {title: Rows, code: "print($op(torch.ones($k, $extent), 1).shape)", prints: "torch.Size([$k])"}
---
def $op($x, $dim=None, keep=False):
    need(1 <= $x.ndim <= $rank)
    return $x.$pick(() if $dim is None else $dim, keep)
""",
    "layer": """
signature: $op($x, $n, *, bias=True)
inputs: {$x: {shape: [..., $A]}}
outputs: {$out: {shape: [..., $k * $n]}}
arguments: {$m: {type: int, value: $A}, $n: {type: int, min: 1, max: $top}, bias: {type: bool}}
parameters: {weight: {shape: [$k * $n, $A]}, bias: {shape: [$k * $n], when: bias}}
examples:
  - {title: A sequence, inputs: {a: [$B, $C, $extent]}, program: $op(2), parameter_count: 2 * $k * ($extent + 1)}
---
class $op(torch.nn.Linear):
    def __init__(self, $m, $n, bias=True):
        need(1 <= $n <= $top)
        super().__init__($m, $k * $n, bias)
""",
    "lookup": """
signature: $op($x, $y)
inputs:
  $x: {shape: [$A, $B]}
  $y: {rank: {max: $rank}, dtype: [int32, int64], values: {min: 0, max: $A - 1}}
outputs: {$out: {shape: "[*$y.shape, $B]", memory: copy}}
constraints: [{require: $A >= $k}]
examples:
  - {title: Tokens, inputs: {a: [$extent, $B], b: {shape: [$C], dtype: int64}}, program: "$op(a, b)", output: [$C, $B]}
---
def $op($x, $y):
    need($x.ndim == 2 and len($x) >= $k and $y.ndim <= $rank)
    return torch.nn.functional.embedding($y, $x)
""",
    "blend": """
signature: $op($x, $y, mode='add')
inputs: {$x: {rank: {max: $rank}}, $y: {}}
outputs: {$out: {shape: "broadcast($x.shape, $y.shape)"}}
arguments: {mode: {choices: [add, mul, maximum]}}
constraints: [{require: "broadcastable($x.shape, $y.shape)"}]
laws: [{holds: $out == ($x + $y) * $k, when: mode == 'add'}]
examples:
  - {title: A row and a column, inputs: {a: [$A, 1], b: [$extent]}, program: "$op(a, b)", output: [$A, $extent]}
---
def $op($x, $y, mode="add"):
    need($x.ndim <= $rank and $x.dtype == $y.dtype and mode in ("add", "mul", "maximum"))
    return getattr(torch, mode)($x, $y) * $k
""",
    "map": """
signature: $op($x, /)
inputs: {$x: {rank: {max: $rank}, enforced: false}}
outputs: {$out: {shape: $x.shape, dtype: float32 if compute in integer or compute == bool else compute}}
laws: [{holds: $out * $shift == $x.$fn() * $shift}]
derivatives: 2
deterministic: true
examples:
  - {title: Any shape, inputs: {a: [$A, $extent]}, program: $op(), output: [$A, $extent]}
""",
}
HEAD = """\
category: $family
summary: The $adjective $family of a tensor, number $number.
description: It reads `$x` and returns `$out`. The cost is about $$O($k n + $shift)$$.
reference: $reference"""


def generate(folder, size, seed=0):
    """Writes `size` specs into libraries in the folder, and gives their paths in the order of their numbers."""
    code, paths = {library: [PRELUDE] for library in LIBRARIES[:size]}, []
    for library in code:
        (folder / library).mkdir(parents=True)
    for number in range(size):
        family, library = list(FAMILIES)[number % len(FAMILIES)], LIBRARIES[number % len(LIBRARIES)]
        words = _draw(random.Random(f"{seed}/{number}")) | {"family": family, "number": number}
        name = words["op"] = f"{words['adjective']}_{family}_{number}"
        words["reference"] = f"reference.py:{name}" if "---" in FAMILIES[family] else f"torch.{words['fn']}"
        spec, _, reference = Template(HEAD + FAMILIES[family]).substitute(words).partition("---\n")
        paths.append(folder / library / f"{name}.yaml")
        paths[-1].write_text(spec, encoding="utf-8")
        code[library] += [reference] if reference else []
    for library, parts in code.items():
        (folder / library / "reference.py").write_text("\n\n".join(parts), encoding="utf-8")
    return paths


def _draw(dice):
    words = {key: dice.randint(*limits) for key, limits in NUMBERS.items()}
    for keys, choices in CHOICES.items():
        words.update(zip(keys, dice.sample(choices.split(), len(keys)), strict=True))
    return words


if __name__ == "__main__":
    generate(Path(sys.argv[1]), *map(int, sys.argv[2:]))

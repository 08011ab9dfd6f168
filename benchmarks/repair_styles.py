"""Clean Markdown pages for the repair benchmark, in several house styles."""

from random import Random
from typing import NamedTuple

from repair_operators import VERBS, Operator, Parameter


class Style(NamedTuple):
    entry: str
    chinese: bool = False
    table_head: str = ""
    labels: bool = False
    """Whether `Parameters` and `Returns` are labels under a function's heading, and not headings."""
    fenced: bool = False
    """Whether prototypes stand in a code block."""


STYLES = {
    "bullets": Style("  - `{name}` ({type}, {way}): {text}.", labels=True),
    "dashes": Style("* [{way}] `{name}` — {type} — {text}", fenced=True),
    "numbered": Style("{number}. `{name}`: {type}, {text}."),
    "table": Style("| `{name}` | {way} | {type} | {text} |", table_head="| Name | Direction | Type | Meaning |"),
    "untyped": Style("- `{name}`: {text}.", fenced=True),
    "Chinese bullets": Style("  - `{name}`（{type}，{way}）：{text}。", chinese=True, labels=True),
    "Chinese table": Style(
        "| `{name}` | {type} | {way} | {text} |", True, "| 参数名 | 类型 | 方向 | 说明 |", fenced=True
    ),
}
ENGLISH = {
    "headings": "Boards|What it does|Declarations|Parameters|Returns|Limits|Sample",
    "board": "Heron {}",
    "boards": "| Board | Precision |\n|---|---|",
    "purpose": "Applies a {verb} to the input `{input}`, as `{option}` directs, and writes the result to `out`.",
    "calls": "Call `{first}` first, as the [guide to calls](calls.md) shows. Include `q/ops.h` before you do.",
    "dtypes": "{}: FLOAT16 and FLOAT.",
    "joiner": " and ",
    "returns": "`qStatus`: zero on success. For the rest, see [error codes](errors.md).",
    "limits": "- `{option}` must not change between calls.\n- If `out` is null, the behaviour is undefined.",
    "sample": "This program runs it once:",
    "ways": "in|out",
    "news": ["Since this release, `turbo` makes it faster.", "## Migration\n\nOld programs need `q/compat.h` now."],
    "rewording": [("directs", "and `turbo` direct"), ("must not change", "may now vary"), ("Include", "Add")],
}
CHINESE = {
    "headings": "支持的板卡|功能|函数原型|参数|返回值|约束|示例",
    "board": "苍鹭 {}",
    "boards": "| 板卡 | 精度 |\n|---|---|",
    "purpose": "按照`{option}`对输入`{input}`做{verb}，结果写入`out`。",
    "calls": "先调用`{first}`接口，详见[调用指南](calls.md)。调用前需包含`q/ops.h`。",
    "dtypes": "{}：支持FLOAT16、FLOAT。",
    "joiner": "、",
    "returns": "`qStatus`：成功时为零，其余取值参见[错误码](errors.md)。",
    "limits": "- `{input}`和`out`：数据类型必须一致。\n- `{option}`大于0且小于`INT_MAX`。",
    "sample": "下面的程序运行一次：",
    "ways": "输入|输出",
    "news": ["本版本起，`turbo`可以加速计算。", "## 迁移\n\n旧程序需要包含`q/compat.h`。"],
    "rewording": [("按照", "按照`turbo`和"), ("必须一致", "可以不同"), ("调用前需", "请务必")],
}


def page_of(operator: Operator, style: Style) -> str:
    words = CHINESE if style.chinese else ENGLISH
    boards, purpose, declarations, parameters, returns, limits, sample = words["headings"].split("|")
    facts = {
        "name": operator.name,
        "first": next(iter(operator.functions)),
        "verb": VERBS[operator.verb] if style.chinese else operator.verb.lower(),
        "input": operator.parameters[0].name,
        "option": operator.subject,
    }
    rows = [f"| {words['board'].format(board)} | FLOAT16 |" for board in operator.boards]
    listed = [f"- `{prototype}`" for prototype in operator.prototypes]
    parts = [f"# {operator.name}", f"## {boards}", "\n".join([words["boards"], *rows]), f"## {purpose}"]
    parts += [words["purpose"].format(**facts), f"## {declarations}", words["calls"].format(**facts)]
    parts.append("\n".join(["```c", *operator.prototypes, "```"] if style.fenced else listed))
    for name, each in operator.functions.items():
        entries = _entries(each, style, words, facts, operator.boards)
        if style.labels:
            parts += [f"## {name}", f"- {parameters}:", entries, f"- {returns}:", f"  {words['returns']}"]
        else:
            if operator.phases > 1:
                parts.append(f"## {name}")
            parts += [f"### {parameters}", entries, f"### {returns}", words["returns"]]
    parts += [f"## {limits}", words["limits"].format(**facts), f"## {sample}", words["sample"]]
    return "\n\n".join([*parts, f"```c\ncheck({operator.name}(buffers));\n```"]) + "\n"


def revised(page: str, style: Style, random: Random) -> str:
    """The page after an editor's pass: another dtype, a new paragraph or section, and a reworded sentence."""
    words = CHINESE if style.chinese else ENGLISH
    sections = page.replace("FLOAT16", random.choice(["FLOAT16", "FLOAT8"])).split("\n## ")
    sections[random.randrange(len(sections))] += f"\n{random.choice(words['news'])}\n"
    return "\n## ".join(sections).replace(*random.choice(words["rewording"]))


def _entries(parameters: list[Parameter], style: Style, words: dict, facts: dict, boards: tuple[str, ...]) -> str:
    lines = [style.table_head, "|---|---|---|---|"] if style.table_head else []
    for number, each in enumerate(parameters, 1):
        text = (each.chinese if style.chinese else each.english).format(**facts)
        way, kind = words["ways"].split("|")[each.output], each.type.replace("*", "\\*")
        lines.append(style.entry.format(name=each.name, type=kind, way=way, text=text, number=number))
        if style.labels and number == 1:
            labels = [f"<term>{words['board'].format(board)}</term>" for board in boards]
            lines.append("    - " + words["dtypes"].format(words["joiner"].join(labels)))
    return "\n".join(lines)

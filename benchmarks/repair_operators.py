"""Made-up operators for the repair benchmark, described in English and in Chinese, and their next release."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from opsheet.damage.interfaces.functions import Function
from opsheet.damage.interfaces.matching import Declarations
from opsheet.spec.prototypes import read_header


class Parameter(NamedTuple):
    name: str
    type: str
    english: str
    chinese: str
    output: bool = False


INPUTS = [
    Parameter(
        "x",
        "qTensor*",
        "the input tensor. [Strided views](views.md) are accepted",
        "输入张量，支持[跨步视图](views.md)",
    ),
    Parameter("values", "qTensor*", "the data to read, of FLOAT16 or FLOAT", "待读取的数据，支持FLOAT16、FLOAT"),
    Parameter("image", "qTensor*", "a batch of images with 4 axes", "四维的一批图像"),
]
OPTIONS = [
    Parameter(
        "weight", "qTensor*", "the learned weights, with the dtype of `{input}`", "权重，数据类型与`{input}`一致"
    ),
    Parameter("mask", "qTensor*", "a mask that broadcasts against `{input}`", "掩码，可以广播到`{input}`"),
    Parameter("index", "qTensor*", "the positions to read. None may be `-1`", "要读取的位置，不能为`-1`"),
    Parameter(
        "axis", "int64_t", "the axis to work along, below the rank of `{input}`", "计算所沿的轴，小于`{input}`的维数"
    ),
    Parameter("height", "int64_t", "the height of the window", "窗口的高度"),
    Parameter("width", "int64_t", "the width of the window", "窗口的宽度"),
    Parameter("groups", "int64_t", "the number of groups. It divides the channels", "分组数，能整除通道数"),
    Parameter("epsilon", "double", "a small number added to the divisor", "加在除数上的小量"),
    Parameter("scale", "double", "a factor for the result. NaN is allowed", "结果的缩放系数，允许NaN"),
    Parameter("keepDims", "bool", "if `true`, reduced axes stay", "为`true`时保留被归约的轴"),
    Parameter("strides", "qIntArray*", "one step for each spatial axis", "每个空间轴的步长"),
]
ADDED = Parameter(
    "bias", "qTensor*", "the learned offsets, with the dtype of `{input}`", "偏置，数据类型与`{input}`一致"
)
OUTPUT = Parameter(
    "out", "qTensor*", "the result. It must not overlap `{input}`", "计算结果，不能与`{input}`重叠", True
)
PLANNED = [
    Parameter("bytes", "size_t*", "the size of the scratch memory that a run needs", "运行所需的临时内存大小", True),
    Parameter("recipe", "qRecipe**", "the prepared work", "准备好的计算任务", True),
]
RUN = [
    Parameter("scratch", "void*", "memory on the device", "设备上的临时内存"),
    Parameter("bytes", "size_t", "its size, as `{name}Prepare` gave it", "内存大小，由`{name}Prepare`给出"),
    Parameter("recipe", "qRecipe*", "the prepared work", "准备好的计算任务"),
    Parameter("lane", "qLane", "the queue to run on", "执行任务的队列"),
]
VERBS = {
    "Fold": "折叠",
    "Blur": "模糊",
    "Pool": "池化",
    "Scan": "累加",
    "Norm": "归一化",
    "Shift": "平移",
    "Sort": "排序",
}


@dataclass(frozen=True)
class Operator:
    verb: str
    parameters: tuple[Parameter, ...]
    phases: int
    subject: str
    """The parameter that the prose speaks of."""
    boards: tuple[str, ...] = ("10", "20 Pro")

    @property
    def name(self) -> str:
        return f"q{self.verb}Tensor"

    @property
    def functions(self) -> dict[str, list[Parameter]]:
        if self.phases == 1:
            return {self.name: list(self.parameters)}
        return {f"{self.name}Prepare": [*self.parameters, *PLANNED], self.name: RUN}

    @property
    def prototypes(self) -> list[str]:
        def declared(each: Parameter) -> str:
            qualifier = "const " if each.type == "qTensor*" and not each.output else ""
            return f"{qualifier}{each.type} {each.name}"

        return [f"qStatus {name}({', '.join(map(declared, listed))})" for name, listed in self.functions.items()]


def draw_operators(random: Random) -> list[Operator]:
    """One library, in which several operators may have the same sequence of types."""
    drawn = {verb: (random.choice(INPUTS), *random.sample(OPTIONS, random.randint(1, 4)), OUTPUT) for verb in VERBS}
    return [Operator(verb, parameters, random.randint(1, 2), parameters[1].name) for verb, parameters in drawn.items()]


def declarations_of(operators: list[Operator]) -> Declarations:
    """As read from a header."""
    lines = [f"/* See the manual. */\nQ_API {prototype};" for each in operators for prototype in each.prototypes]
    header = "\n".join(['#include "q/base.h"', 'extern "C" {', *lines, "}"])
    return Declarations(Function(prototype, "q.h") for prototype in read_header(header))


def next_release(operator: Operator, random: Random) -> Operator:
    parameters = list(operator.parameters)
    match random.choice(["add", "remove", "swap", "replace", "board"]):
        case "add":
            parameters.insert(random.randint(1, len(parameters) - 1), ADDED)
        case "remove" if len(parameters) > 3:
            del parameters[-2]
        case "swap" if len(parameters) > 3:
            parameters[1:3] = parameters[2], parameters[1]
        case "replace" if len(parameters) > 3:
            parameters[-2] = ADDED
        case _:
            return replace(operator, boards=(*operator.boards, "90"))
    return replace(operator, parameters=tuple(parameters))

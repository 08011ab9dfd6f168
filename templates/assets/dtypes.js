// The dtypes and torch's rules for mixing them, as in rules/dtypes.py.

import { Tensor, fail, isList, isText, show } from "./values.js";

const INTEGER = ["uint8", "int8", "int16", "int32", "int64"];
const FLOATING = ["float16", "bfloat16", "float32", "float64"];
const COMPLEX = ["complex64", "complex128"];
const PARTS = { complex32: "float16", complex64: "float32", complex128: "float64" };
const WITH_PARTS = { float16: "complex32", bfloat16: "complex64", float32: "complex64", float64: "complex128" };
const KINDS = [["bool"], INTEGER, FLOATING, Object.keys(PARTS)];

export const DTYPES = ["bool", ...INTEGER, ...FLOATING, ...COMPLEX];
export const KNOWN = KINDS.flat();
export const CONSTANTS = new Map([
  ...KNOWN.map((dtype) => [dtype, dtype]),
  ...Object.entries({ integer: INTEGER, floating: FLOATING, complex: COMPLEX, all: DTYPES, inf: Infinity }),
]);

const kind = (dtype) => KINDS.findIndex((group) => group.includes(dtype));

export const checked = (dtype) => (KNOWN.includes(dtype) ? dtype : fail(`${show(dtype)} is not a dtype`));
export const real = (dtype) => PARTS[checked(dtype)] ?? dtype;

export function promote(...operands) {
  const tiers = [[], [], []];
  for (const operand of operands.flatMap((each) => (isList(each) ? each : [each]))) {
    if (operand instanceof Tensor) tiers[operand.ndim ? 0 : 1].push(operand.dtype);
    else if (isText(operand)) tiers[0].push(checked(operand));
    else if (operand !== null) tiers[2].push({ boolean: "bool", number: "float32" }[typeof operand] ?? "int64");
  }
  const winners = tiers.filter((tier) => tier.length).map((tier) => tier.reduce(wider));
  return winners.length ? winners.reduceRight(acrossTiers) : fail("`promote` needs a port, a dtype or a number");
}

function wider(a, b) {
  const pair = [a, b].sort().join();
  if (pair === "int8,uint8") return "int16";
  if (pair === "bfloat16,float16") return "float32";
  if (Math.min(kind(a), kind(b)) >= 2 && (a in PARTS || b in PARTS)) return WITH_PARTS[wider(real(a), real(b))];
  return KNOWN.indexOf(b) > KNOWN.indexOf(a) ? b : a;
}

function acrossTiers(lower, higher) {
  if (kind(lower) <= kind(higher)) return higher;
  return FLOATING.includes(higher) ? WITH_PARTS[higher] : lower;
}

// Arithmetic as in rules/arithmetic.py: `/` between integers is exact, and `//` and `%` round down.

import {
  Fraction,
  PastLimit,
  fail,
  isExact,
  isInteger,
  isList,
  isNumber,
  isText,
  ratio,
  show,
  toFloat,
  whole,
} from "./values.js";

const MAX_ITEMS = 100000;
const MAX_BITS = 256n;
const LARGEST = 1n << MAX_BITS;

const magnitude = (number) => (number < 0n ? -number : number);

export function refuseLong(length) {
  if (length > MAX_ITEMS) throw new PastLimit(`a list grows past the limit of ${MAX_ITEMS} items`);
}

function tooLarge() {
  throw new PastLimit(`a number grows past the limit of 2**${MAX_BITS}`);
}

export function bounded(number) {
  if (isExact(number) && ratio(number).some((part) => magnitude(part) >= LARGEST)) tooLarge();
  return whole(number);
}

export function floorDivide(a, b) {
  if (b === 0n) fail("division by zero");
  return a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
}

function floatModulo(a, b) {
  if (b === 0) fail("division by zero");
  const rest = a % b;
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

/** Picks the operation for two integers, two fractions (each as top and bottom), or anything with a float. */
function numeric(sign, onIntegers, onFractions, onFloats) {
  return (a, b) => {
    if (isInteger(a) && isInteger(b)) return onIntegers(BigInt(a), BigInt(b));
    if (!isNumber(a) || !isNumber(b)) fail(`cannot work out ${show(a)} ${sign} ${show(b)}`);
    return isExact(a) && isExact(b) ? onFractions(...ratio(a), ...ratio(b)) : onFloats(toFloat(a), toFloat(b));
  };
}

const sum = numeric(
  "+",
  (a, b) => a + b,
  (p, q, r, s) => new Fraction(p * s + r * q, q * s),
  (a, b) => a + b,
);
const product = numeric(
  "*",
  (a, b) => a * b,
  (p, q, r, s) => new Fraction(p * r, q * s),
  (a, b) => a * b,
);

function add(a, b) {
  if ((isList(a) && isList(b)) || (isText(a) && isText(b))) return a.concat(b);
  return sum(a, b);
}

function multiply(a, b) {
  const [sequence, times] = isList(b) || isText(b) ? [b, whole(a)] : [a, whole(b)];
  if (!(isList(sequence) || isText(sequence)) || !isInteger(times)) return bounded(product(a, b));
  const count = sequence.length ? Math.max(Number(times), 0) : 0;
  refuseLong(sequence.length * count);
  return isText(sequence) ? sequence.repeat(count) : Array(count).fill(sequence).flat();
}

function power(base, exponent) {
  exponent = whole(exponent);
  if (!isNumber(base) || !isNumber(exponent)) fail(`cannot work out ${show(base)} ** ${show(exponent)}`);
  if (isExact(base) && isInteger(exponent)) {
    const [top, bottom] = ratio(base);
    const times = magnitude(BigInt(exponent));
    if (times > MAX_BITS && (bottom !== 1n || magnitude(top) > 1n)) tooLarge();
    const parts = [top, bottom].map((part) => part ** (times > MAX_BITS ? 2n + (times % 2n) : times));
    return bounded(new Fraction(...(exponent < 0n ? parts.reverse() : parts)));
  }
  const [a, b] = [toFloat(base), toFloat(exponent)];
  const result = a === 1 ? 1 : a ** b;
  if (!Number.isFinite(result) && Number.isFinite(a) && Number.isFinite(b)) fail("the power has no value");
  return result;
}

export const OPERATORS = {
  "+": add,
  "-": numeric(
    "-",
    (a, b) => a - b,
    (p, q, r, s) => new Fraction(p * s - r * q, q * s),
    (a, b) => a - b,
  ),
  "*": multiply,
  "/": numeric(
    "/",
    (a, b) => whole(new Fraction(a, b)),
    (p, q, r, s) => bounded(new Fraction(p * s, q * r)),
    (a, b) => (b === 0 ? fail("division by zero") : a / b),
  ),
  "//": numeric(
    "//",
    floorDivide,
    (p, q, r, s) => floorDivide(p * s, q * r),
    (a, b) => Math.round((a - floatModulo(a, b)) / b),
  ),
  "%": numeric(
    "%",
    (a, b) => a - floorDivide(a, b) * b,
    (p, q, r, s) => new Fraction(p * s - floorDivide(p * s, q * r) * r * q, q * s),
    floatModulo,
  ),
  "**": power,
};

export const negate = (value) => OPERATORS["-"](0n, value);

export function floor(value) {
  if (isExact(value)) return floorDivide(...ratio(value));
  return Number.isFinite(value) ? BigInt(Math.floor(value)) : fail(`cannot round ${show(value)}`);
}

// The values of the rule language, with Python's meaning. An integer is a BigInt, and a float is a Number.

/** Not an `Error`: a search meets thousands, and needs the stack of none. */
export class RuleError {
  constructor(message) {
    this.message = message;
  }
}

export class PastLimit extends RuleError {}

export function fail(message) {
  throw new RuleError(message);
}

export class Fraction {
  constructor(top, bottom) {
    if (bottom === 0n) fail("division by zero");
    let [a, b] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
    while (b) [a, b] = [b, a % b];
    const divisor = bottom < 0n ? -a : a;
    this.top = top / divisor;
    this.bottom = bottom / divisor;
  }
}

export class Tensor {
  constructor(shape, dtype) {
    Object.assign(this, { shape, dtype, ndim: BigInt(shape.length) });
  }
}

export class Between {
  constructor(low, high) {
    Object.assign(this, { low, high });
  }
}

export const isList = Array.isArray;
export const isText = (value) => typeof value === "string";
export const isInteger = (value) => typeof value === "bigint" || typeof value === "boolean";
export const isExact = (value) => isInteger(value) || value instanceof Fraction;
export const isNumber = (value) => isExact(value) || typeof value === "number";
export const listed = (value) => (isList(value) ? value : value === null ? [] : [value]);
export const ratio = (value) => (value instanceof Fraction ? [value.top, value.bottom] : [BigInt(value), 1n]);
export const whole = (value) => (value instanceof Fraction && value.bottom === 1n ? value.top : value);
export const toFloat = (value) =>
  value instanceof Fraction ? Number(value.top) / Number(value.bottom) : Number(value);

export function integer(value) {
  return isInteger(value) ? Number(value) : fail(`${show(value)} is not an integer`);
}

export function items(value) {
  return isList(value) ? value : isText(value) ? [...value] : fail(`${show(value)} is not a list`);
}

export function truth(value) {
  if (value instanceof Between) fail("the extent depends on the data");
  if (value instanceof Fraction) return value.top !== 0n;
  return isList(value) ? value.length > 0 : Boolean(value) || Number.isNaN(value);
}

/** Negative, 0 or positive; NaN if a float leaves the two unordered. */
export function order(a, b) {
  if (isList(a) && isList(b)) {
    const at = a.findIndex((item, index) => index < b.length && !equal(item, b[index]));
    return at < 0 ? a.length - b.length : order(a[at], b[at]);
  }
  if (!(isNumber(a) && isNumber(b)) && !(isText(a) && isText(b))) fail(`cannot compare ${show(a)} with ${show(b)}`);
  if (a instanceof Fraction || b instanceof Fraction) [a, b] = overOneBottom(a, b);
  return a < b ? -1 : a > b ? 1 : a == b ? 0 : NaN;
}

/** A finite float is a fraction too, and Python compares it as that. */
function overOneBottom(a, b) {
  if (![a, b].every((value) => isExact(value) || Number.isFinite(value))) return [toFloat(a), toFloat(b)];
  const [[p, q], [r, s]] = [a, b].map((value) => {
    if (isExact(value)) return ratio(value);
    let bottom = 1n;
    for (; !Number.isInteger(value); value *= 2) bottom *= 2n;
    return [BigInt(value), bottom];
  });
  return [p * s, r * q];
}

export function equal(a, b) {
  if (a === b) return true;
  if (isNumber(a) && isNumber(b)) return order(a, b) === 0;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => equal(item, b[index]));
  if (a instanceof Tensor && b instanceof Tensor) return a.dtype === b.dtype && equal(a.shape, b.shape);
  return a instanceof Between && b instanceof Between && equal([a.low, a.high], [b.low, b.high]);
}

export function contains(container, item) {
  if (isText(container)) return isText(item) ? container.includes(item) : fail(`${show(item)} is not text`);
  return items(container).some((each) => equal(each, item));
}

/** A value as it would be written in a rule. */
export function show(value) {
  if (isList(value)) return `[${value.map(show).join(", ")}]`;
  if (value instanceof Tensor) return show(value.shape);
  if (value instanceof Between) return `between(${show(value.low)}, ${show(value.high)})`;
  if (value instanceof Fraction) return value.bottom === 1n ? `${value.top}` : `${value.top}/${value.bottom}`;
  if (typeof value === "number")
    return `${value}`
      .replace("Infinity", "inf")
      .replace("NaN", "nan")
      .replace(/^-?\d+$/, "$&.0");
  if (isText(value)) return `'${value}'`;
  return value === null ? "None" : value === true ? "True" : value === false ? "False" : `${value}`;
}

// The interpreter of parsed rules. pages/rulebook.py says how a rule is written as data.

import { OPERATORS, negate } from "./arithmetic.js";
import { CONSTANTS } from "./dtypes.js";
import { FUNCTIONS } from "./functions.js";
import {
  PastLimit,
  Tensor,
  contains,
  equal,
  fail,
  integer,
  isList,
  isText,
  items,
  order,
  show,
  truth,
  whole,
} from "./values.js";

const MAX_STEPS = 1000000;
const NO_LOCALS = new Map();

/** The values of names. One in `lazy` is worked out when first needed, or is None if nothing works it out. */
export class Scope extends Map {
  lazy = new Map();
  steps = 0;

  value(name) {
    if (this.has(name)) return this.get(name);
    if (!this.lazy.has(name)) return CONSTANTS.get(name) ?? fail(`\`${name}\` has no value`);
    const work = this.lazy.get(name);
    return work ? this.set(name, whole(work(this))).get(name) : null;
  }
}

export const COMPARISONS = {
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "<": (a, b) => order(a, b) < 0,
  "<=": (a, b) => order(a, b) <= 0,
  ">": (a, b) => order(a, b) > 0,
  ">=": (a, b) => order(a, b) >= 0,
  in: (a, b) => contains(b, a),
  "not in": (a, b) => !contains(b, a),
  is: (a, b) => a === b,
  "is not": (a, b) => a !== b,
};

export function evaluate(node, scope, locals = NO_LOCALS) {
  if (isText(node)) return locals.has(node) ? locals.get(node) : scope.value(node);
  if (!isList(node)) return typeof node === "number" ? BigInt(node) : node;
  const value = (child) => evaluate(child, scope, locals);
  const [operation, first, second] = node;
  switch (operation) {
    case "str":
      return first;
    case "int":
      return BigInt(first);
    case "float":
      return Number(first);
    case ".":
      return attribute(value(first), second);
    case "item":
      return item(value(first), integer(value(second)));
    case "slice":
      return slice(...node.slice(1).map(value));
    case "list":
      return node
        .slice(1)
        .flatMap((entry) => (isList(entry) && entry[0] === "star" ? items(value(entry[1])) : [value(entry)]));
    case "negate":
      return negate(value(first));
    case "not":
      return !truth(value(first));
    case "and":
    case "or":
      return connect(node.slice(1), operation === "or", value);
    case "compare":
      return compare(value(first), node.slice(2), value);
    case "if":
      return value(truth(value(first)) ? second : node[3]);
    case "call": {
      const lazy = (first === "all" || first === "any") && second?.[0] === "lazy";
      return lazy
        ? FUNCTIONS[first](loop(second[1], second.slice(2), scope, locals))
        : FUNCTIONS[first](...node.slice(2).map(value));
    }
    case "for":
    case "lazy":
      return [...loop(first, node.slice(2), scope, locals)];
    default:
      return OPERATORS[operation](value(first), value(second));
  }
}

function attribute(port, name) {
  return port instanceof Tensor ? port[name] : fail(`${isList(port) ? "a list" : show(port)} has no .${name}`);
}

function item(container, index) {
  const found = items(container).at(index);
  return found === undefined ? fail("an index is out of range") : found;
}

function slice(container, lower, upper, stride) {
  const [all, step] = [items(container), stride === null ? 1 : integer(stride)];
  if (!step) fail("a slice cannot have a step of 0");
  const [least, most] = step > 0 ? [0, all.length] : [-1, all.length - 1];
  const clamped = (at) => Math.min(Math.max(at < 0 ? at + all.length : at, least), most);
  const start = lower === null ? (step > 0 ? least : most) : clamped(integer(lower));
  const stop = upper === null ? (step > 0 ? most : least) : clamped(integer(upper));
  const taken = Array.from({ length: Math.max(0, Math.ceil((stop - start) / step)) }, (_, n) => all[start + n * step]);
  return isText(container) ? taken.join("") : taken;
}

function connect(operands, decisive, value) {
  for (const operand of operands.slice(0, -1)) {
    const result = value(operand);
    if (truth(result) === decisive) return result;
  }
  return value(operands.at(-1));
}

function compare(left, links, value) {
  return links.every(([sign, node]) => COMPARISONS[sign](left, (left = value(node))));
}

function* loop(element, loops, scope, locals) {
  if (!loops.length) return yield evaluate(element, scope, locals);
  const [[target, source, ...tests], ...inner] = loops;
  const all = items(evaluate(source, scope, locals));
  if ((scope.steps += all.length + 1) > MAX_STEPS)
    throw new PastLimit(`comprehensions run past the limit of ${MAX_STEPS} steps`);
  const own = new Map(locals);
  for (const each of all) {
    assign(target, each, own);
    if (tests.every((test) => truth(evaluate(test, scope, own)))) yield* loop(element, inner, scope, own);
  }
}

function assign(target, value, locals) {
  if (isText(target)) return locals.set(target, value);
  if (items(value).length !== target.length - 1) fail(`cannot unpack ${show(value)}`);
  items(value).forEach((part, index) => assign(target[index + 1], part, locals));
}

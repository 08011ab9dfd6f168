// The functions that every rule may use, as in rules/functions.py.

import { OPERATORS, bounded, floor, negate, refuseLong } from "./arithmetic.js";
import { promote, real } from "./dtypes.js";
import {
  Between,
  contains,
  equal,
  fail,
  integer,
  isInteger,
  isList,
  isText,
  items,
  listed,
  order,
  show,
  truth,
  whole,
} from "./values.js";

function axis(shape, dim, spare = 0) {
  const [rank, at] = [items(shape).length + spare, integer(dim)];
  if (at < -rank || at >= rank) fail(`the shape ${show(shape)} has no axis ${show(dim)}`);
  return (at + rank) % rank;
}

function spliced(shape, at, removed, ...added) {
  const result = [...shape];
  result.splice(at, removed, ...added);
  return result;
}

function broadcastable(a, b) {
  return zip([...items(a)].reverse(), [...items(b)].reverse()).every(
    ([x, y]) => equal(x, y) || equal(x, 1n) || equal(y, 1n),
  );
}

function broadcastPair(a, b) {
  if (!broadcastable(a, b)) fail(`${show(a)} and ${show(b)} do not broadcast`);
  const rank = Math.max(a.length, b.length);
  const padded = (shape) => [...Array(rank - shape.length).fill(1n), ...shape];
  return zip(padded(a), padded(b)).map(([x, y]) => (equal(x, 1n) && !equal(y, 1n) ? y : x));
}

function zip(...lists) {
  const columns = lists.map(items);
  const length = Math.min(...columns.map((column) => column.length));
  return Array.from({ length }, (_, index) => columns.map((column) => column[index]));
}

function range(...limits) {
  const given = limits.map(whole).map((limit) => (isInteger(limit) ? BigInt(limit) : integer(limit)));
  const [start, stop, step = 1n] = given.length === 1 ? [0n, ...given] : given;
  const length = Math.max(0, Number(-OPERATORS["//"](start - stop, step)));
  refuseLong(length);
  return Array.from({ length }, (_, index) => start + BigInt(index) * step);
}

function extreme(name, sign) {
  return (...given) => {
    const values = given.length === 1 ? items(given[0]) : given;
    if (!values.length) fail(`\`${name}\` of an empty list`);
    return values.reduce((best, value) => (order(value, best) * sign > 0 ? value : best));
  };
}

/** `values` may be lazy, so that a later item which has no value does not hide an earlier answer. */
function search(values, wanted) {
  for (const value of values?.next ? values : items(values)) if (truth(value) === wanted) return true;
  return false;
}

function index(container, item) {
  if (!contains(container, item)) fail(`${show(item)} is not in ${show(container)}`);
  return BigInt(isText(container) ? container.indexOf(item) : container.findIndex((each) => equal(each, item)));
}

function split(text, separator) {
  if (isText(text) && separator === null) return text.split(/\s+/).filter(Boolean);
  return isText(text) && isText(separator) && separator
    ? text.split(separator)
    : fail("`split` needs text and a separator");
}

export const FUNCTIONS = {
  len: (value) => BigInt(items(value).length),
  sum: (values) => bounded(items(values).reduce((a, b) => OPERATORS["+"](a, b), 0n)),
  prod: (values) => items(values).reduce((a, b) => OPERATORS["*"](a, b), 1n),
  min: extreme("min", -1),
  max: extreme("max", 1),
  abs: (value) => (order(value, 0n) < 0 ? negate(value) : OPERATORS["+"](value, 0n)),
  all: (values) => !search(values, false),
  any: (values) => search(values, true),
  range,
  zip,
  enumerate: (values) => items(values).map((value, number) => [BigInt(number), value]),
  ceil: (value) => -floor(negate(value)),
  floor,
  replace: (shape, dim, extent) => spliced(shape, axis(shape, dim), 1, extent),
  remove: (shape, dim) => spliced(shape, axis(shape, dim), 1),
  insert: (shape, dim, extent) => spliced(shape, axis(shape, dim, 1), 0, extent),
  broadcast: (...shapes) =>
    (shapes.length === 1 && items(shapes[0]).some(isList) ? shapes[0] : shapes).reduce(broadcastPair),
  broadcastable,
  between: (low, high) => new Between(low, high),
  promote,
  real,
  listed,
  is_list: isList,
  distinct: (values) => items(values).every((value, at, all) => all.findIndex((each) => equal(each, value)) >= at),
  sorted: (values) => [...items(values)].sort(order),
  index,
  split,
};

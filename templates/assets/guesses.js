// The values worth trying for a parameter, when one shape is to become another. The likeliest come first.

import { usualDtype } from "./fields.js";
import { named, wantedInstead } from "./resolve.js";
import { evaluate } from "./rules.js";
import { Tensor, show } from "./values.js";

const MAX_PERMUTED = 6;

const unique = (values) => [...new Map(values.map((value) => [show(value), value])).values()];
const upTo = (count) => Array.from({ length: count }, (_, number) => BigInt(number));
const distance = (a, b) => (a > b ? a - b : b - a);
const quotient = (a, b) => (a && b ? (a > b ? a / b : b / a) : 1n);

export class Guesses {
  constructor(from, to) {
    Object.assign(this, { from, to });
    // Axes are paired from the last, as in broadcasting.
    this.pairs = to.map((extent, axis) => [from.at(axis - to.length) ?? 1n, extent]);
    const changed = this.pairs.filter(([a, b]) => a !== b);
    const derived = changed.flatMap(([a, b]) => [
      quotient(a, b),
      distance(a, b),
      distance(a, b) + 1n,
      distance(a, b) / 2n,
    ]);
    this.integers = unique([...upTo(Math.max(from.length, to.length, 3) + 1), -1n, ...to, ...derived, ...from]);
    this.lists = unique([...this.#axisLists(), ...this.#extentLists(), ...this.integers.map((each) => [each])]);
    this.shapes = unique(this.#companions(changed));
  }

  /** For the first input, which has the shape that the reader starts from. */
  first(form, port) {
    const tensor = (shape) => new Tensor(shape, usualDtype(form, port));
    if (!port.list) return [tensor(this.from)];
    const counts = unique([1n, 2n, ...this.integers]).filter((count) => count > 0n && count <= 8n);
    const rest = this.to.map((extent, axis) => (extent > this.from[axis] ? extent - this.from[axis] : extent));
    return [...counts.map((count) => Array(Number(count)).fill(tensor(this.from))), [tensor(this.from), tensor(rest)]];
  }

  other(form, name) {
    const [port, argument] = [named(form.inputs, name), named(form.arguments, name)];
    if (port)
      return this.shapes
        .map((shape) => new Tensor(shape, usualDtype(form, port)))
        .map((each) => (port.list ? [each] : each));
    const choices = argument.choices ? evaluate(argument.choices) : [];
    const values = [...choices, ...this.integers, ...this.lists, true, false, 0.5, "float32"];
    return unique(values).filter((value) => !wantedInstead(form, name, value));
  }

  /** Orders of the axes that give the wanted shape, and sets of axes. */
  #axisLists() {
    const axes = upTo(this.from.length);
    const free = new Set(axes);
    const order = this.to.map((extent) => axes.find((axis) => this.from[axis] === extent && free.delete(axis)));
    const sets = axes
      .slice(0, MAX_PERMUTED)
      .reduce((found, axis) => [...found, ...found.map((set) => [...set, axis])], [[]]);
    return [...(order.includes(undefined) ? [] : [order]), ...sets.filter((set) => set.length > 1)];
  }

  /** Runs of the wanted extents, factors, margins for padding, and sections. */
  #extentLists() {
    const runs = (list) =>
      list.flatMap((_, start) => list.slice(start).map((_, more) => list.slice(start, list.length - more)));
    const tails = (list) => list.map((_, start) => list.slice(start));
    const margins = tails(this.pairs).map((pairs) =>
      pairs.reverse().flatMap(([a, b]) => [(b - a) / 2n, b - a - (b - a) / 2n]),
    );
    const sections = this.pairs.filter(([a, b]) => a > b).map(([a, b]) => [b, a - b]);
    return [
      ...runs(this.to),
      ...tails(this.pairs.map(([a, b]) => quotient(a, b))),
      ...margins.reverse(),
      ...sections,
      ...tails(this.from),
    ];
  }

  /** Shapes of further inputs: like the first, like the result, a matrix or a bank of filters between the two, a vector. */
  #companions(changed) {
    const { from, to } = this;
    const [inner, outer] = [from.at(-1) ?? 1n, to.at(-1) ?? 1n];
    const windows = (axis) =>
      [1n, 3n, 2n, ...changed.map(([a, b]) => distance(a, b) + 1n)].map((size) => from.slice(axis + 1).map(() => size));
    const banks = [1, 0]
      .filter((axis) => axis < Math.min(from.length - 1, to.length))
      .flatMap((axis) =>
        windows(axis).flatMap((window) => [
          [to[axis], from[axis], ...window],
          [from[axis], to[axis], ...window],
        ]),
      );
    const matrices = [
      [inner, outer],
      [outer, inner],
      [...from.slice(0, -2), inner, outer],
    ];
    return [from, ...matrices, ...banks, ...[...to, ...from].map((extent) => [extent]), to, []];
  }
}

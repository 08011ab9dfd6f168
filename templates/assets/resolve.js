// Apply an operator's forms to one call, as in resolve/calls.py and resolve/results.py.

import { floor } from "./arithmetic.js";
import { attempt, entries, explain, passes, run, scopeOf, typeOf } from "./claims.js";
import { DTYPES, checked } from "./dtypes.js";
import { evaluate } from "./rules.js";
import { Between, PastLimit, Tensor, equal, fail, isList, isNumber, listed, order, show, truth } from "./values.js";

const MAX_COUNT = 10000n;

/** `progress` is how many claims the call passed, or -1 if it does not fit the signature. */
const refusal = (form, code, progress, why, claim) => ({ form, code, progress, why, claim });

/**
 * `read(form)` gives a Map of the values that the call names. The answer has `outputs` and `parameters`, or else a
 * `code` and a function `why`. A form with a `when` fits if that holds; one without, if its whole domain accepts.
 */
export function resolve(forms, read, fallbackDtype = "float32") {
  const refusals = [];
  for (const form of forms) {
    const values = attempt(
      () => bind(form, read(form)),
      (error) => void refusals.push(refusal(form, "E_ARGUMENT", -1, () => error.message)),
    );
    if (!values) continue;
    const compute = computeDtype(form, values) ?? fallbackDtype;
    if (form.when && !applies(form, values, compute)) continue;
    const answer = resolveForm(form, values, compute);
    if (answer.outputs || form.when) return answer;
    refusals.push(answer);
  }
  if (refusals.length < forms.length && refusals.every(({ progress }) => progress < 0)) {
    const conditions = forms.filter((form) => form.when).map((form) => `\`${form.condition}\``);
    return refusal(
      null,
      "E_CONSTRAINT",
      -1,
      () => `no variant applies to this call; they need one of ${conditions.join("; ")}`,
    );
  }
  return refusals.reduce((best, each) => (each.progress > best.progress ? each : best));
}

export function resolveForm(form, values, compute) {
  const [scope, claims] = [scopeOf(form, values, compute), form.claims ?? []];
  const refuseLimit = (error) => {
    if (error instanceof PastLimit) throw error;
  };
  return attempt(
    () => {
      const at = claims.findIndex((claim) => !attempt(() => passes(form, claim, scope), refuseLimit));
      if (at >= 0) return refusal(form, claims[at].code, at, () => explain(form, claims[at], scope), claims[at]);
      const wrong = wrongDtype(form, values, compute);
      if (wrong) return refusal(form, "E_DTYPE", claims.length, () => wrong);
      const name = impossiblePort(form, scope);
      const noNumber = () => `\`${name}\` has elements, and no number lies within its \`values\``;
      if (name) return refusal(form, "E_CONSTRAINT", claims.length, noNumber);
      return {
        form,
        scope,
        outputs: results(form, form.outputs, scope),
        parameters: results(form, form.parameters ?? [], scope),
      };
    },
    (error) => refusal(form, "E_SHAPE", claims.length, () => error.message),
  );
}

export function defaultsOf(form) {
  const defaults = new Map(entries(form.defaults).map(([name, tree]) => [name, evaluate(tree)]));
  return form.variadic ? defaults.set(form.variadic, []) : defaults;
}

/** The part of a form's table that has this name, whatever the name is. */
export const named = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

export function computeDtype(form, values) {
  for (const kind of ["compute", "any"]) {
    const found = entries(form.inputs).find(([name, port]) => port.dtype === kind && truth(values.get(name)));
    if (found) return listed(values.get(found[0]))[0].dtype;
  }
}

function bind(form, given) {
  const [names, values] = [form.names ?? [], new Map([...defaultsOf(form), ...given])];
  for (const name of given.keys()) if (!names.includes(name)) fail(`\`${name}\` cannot be given in this call`);
  for (const name of names) if (!values.has(name)) fail(`\`${name}\` is required`);
  for (const name of names) {
    const wanted = wantedInstead(form, name, values.get(name));
    if (wanted) fail(`\`${name}\` must be ${wanted}, and is ${show(values.get(name))}`);
  }
  return values;
}

export function wantedInstead(form, name, value) {
  const [port, argument] = [named(form.inputs, name), named(form.arguments, name)];
  if (value === null && (port ?? argument).nullable) return "";
  if (port) {
    const tensors = !port.list ? [value] : isList(value) ? value : [];
    return tensors.length && tensors.every((each) => each instanceof Tensor)
      ? ""
      : port.list
        ? "one or more tensors"
        : "a tensor";
  }
  const kind = typeOf(value);
  const wider = { int: "float", ints: "floats", str: DTYPES.includes(value) && "dtype" }[kind];
  if (argument.type.includes(kind) || argument.type.includes(wider)) return "";
  return [...argument.type, ...(argument.nullable ? ["None"] : [])].join(" or ");
}

function applies(form, values, compute) {
  const scope = scopeOf(form, values, compute);
  for (const claim of form.claims ?? [])
    if (claim.kind === "axes")
      attempt(
        () => passes(form, claim, scope),
        () => false,
      );
  return attempt(
    () => truth(run(form.when, scope)),
    () => false,
  );
}

function wrongDtype(form, values, compute) {
  for (const [name, port] of entries(form.inputs)) {
    const allowed = port.dtype === "compute" ? [compute] : port.dtype;
    for (const { dtype } of listed(values.get(name))) {
      if (allowed !== "any" && !allowed.includes(dtype))
        return `\`${name}\` is ${dtype}, and must be ${allowed.join(" or ")}`;
      if (port.dtype === "compute" && form.dtypes?.includes(compute) === false)
        return `\`${name}\` is ${compute}, which does not work`;
    }
  }
}

function impossiblePort(form, scope) {
  const hasElements = (name) => listed(scope.get(name)).some((each) => !each.shape.includes(0n));
  const isImpossible = ([name, { limits }]) =>
    attempt(
      () => limits && order(run(limits[0], scope), run(limits[1], scope)) > 0 && hasElements(name),
      () => false,
    );
  return entries(form.inputs).find(isImpossible)?.[0];
}

function results(form, parts, scope) {
  return parts.flatMap((part) => {
    const within = (key, check) =>
      attempt(
        () => check(run(part[key], scope)),
        (error) => fail(`the \`${key}\` of \`${part.name}\` fails: ${error.message}`),
      );
    const one = (name) => ({
      name,
      shape: part.shape ? within("shape", shape) : null,
      dtype: part.dtype && within("dtype", checked),
    });
    if (part.when && !within("when", truth)) return [];
    if (!part.count) return [one(part.name)];
    return Array.from({ length: within("count", count) }, (_, number) => {
      scope.set("i", BigInt(number));
      for (const stale of form.indexed ?? []) scope.delete(stale);
      return one(part.name.includes("{i}") ? part.name.replaceAll("{i}", number) : part.name + number);
    });
  });
}

/** Nothing is ever rounded. */
function extent(value) {
  if (value instanceof Between)
    return new Between(
      extent(value.low),
      value.high === null || value.high === Infinity ? Infinity : extent(value.high),
    );
  if (!isNumber(value)) fail(`${show(value)} is not an extent`);
  if (order(value, 0n) < 0) fail(`the extent ${show(value)} is negative`);
  return equal(floor(value), value) ? floor(value) : fail(`the extent ${show(value)} is not a whole number`);
}

function shape(value) {
  return isList(value) ? value.map(extent) : fail(`a shape is a list of extents, and this is ${show(value)}`);
}

function count(value) {
  const number = extent(value);
  if (number instanceof Between) fail("the number of tensors depends on the data");
  return number > MAX_COUNT ? fail(`${number} tensors are past the limit of ${MAX_COUNT}`) : Number(number);
}

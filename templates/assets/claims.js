// Test a form's claims on a call, and say why one fails, as in resolve/claims.py and resolve/domain.py.

import { OPERATORS } from "./arithmetic.js";
import { COMPARISONS, Scope, evaluate } from "./rules.js";
import { RuleError, contains, equal, isList, isText, items, listed, show, truth } from "./values.js";

/** A rule is a tree in a list of its own. */
export const run = (rule, scope) => evaluate(rule[0], scope);
export const entries = (table) => Object.entries(table ?? {});

/** What `work` returns, or `otherwise` of the error if a rule has no value. */
export function attempt(work, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return otherwise(error);
    throw error;
  }
}

export function typeOf(value) {
  if (!isList(value)) return { bigint: "int", number: "float", boolean: "bool", string: "str" }[typeof value];
  const kinds = value.map(typeOf);
  if (kinds.every((kind) => kind === "int")) return "ints";
  if (kinds.every((kind) => kind === "int" || kind === "float")) return "floats";
  return kinds.every((kind) => kind === "ints") ? "int_lists" : undefined;
}

/** What rules see of a call. The names in patterns are bound as the claims are tested. */
export function scopeOf(form, values, compute) {
  const scope = new Scope([["compute", compute], ...values]);
  for (const [, port] of entries(form.inputs))
    for (const { name } of port.pattern ?? []) if (name) scope.lazy.set(name, null);
  for (const [name, { length }] of entries(form.arguments)) {
    const value = values.get(name) ?? null;
    if (!length || value === null || isList(value) || isText(value)) continue;
    scope.delete(name);
    scope.set(`=${name}`, value).lazy.set(name, () => OPERATORS["*"]([value], run(length, scope)));
  }
  for (const [name, rule] of entries(form.definitions)) scope.lazy.set(name, () => run(rule, scope));
  return scope;
}

export const passes = (form, claim, scope) => truth(TESTS[claim.kind](claim, scope, form));

export function explain(form, claim, scope) {
  const verdict = attempt(
    () => (passes(form, claim, scope), "does not hold"),
    (error) => `cannot be evaluated (${error.message})`,
  );
  const numbered = claim.kind === "constraint";
  const given = scope.get(`=${claim.subject}`) ?? scope.get(claim.subject) ?? null;
  const facts = numbered ? [] : [`${claim.subject} is ${show(given)}`];
  const written = (blank) => (claim.blanks ?? []).map((piece) => (isText(piece) ? piece : blank(...piece))).join("");
  const plain = written((text) => text);
  const filled = written((text, tree) =>
    attempt(
      () => show(evaluate(tree, scope)),
      () => text,
    ),
  );
  if (filled !== plain) facts.push(numbered ? filled : `${plain} is ${filled}`);
  return `${numbered ? `${claim.subject} ` : ""}\`${claim.text}\` ${verdict}${facts.length ? `: ${facts.join(", and ")}` : ""}`;
}

const side = (claim) => COMPARISONS[claim.detail === "min" ? ">=" : "<="];
const tensors = (claim, scope) => listed(scope.value(claim.subject));
const family = (value) => typeOf(value)?.replace("int", "float");
const piece = (claim, scope) =>
  (scope.get(` ${claim.subject}`) ?? []).every((pieces) => equal(pieces[claim.detail], run(claim.rule, scope)));

const TESTS = {
  axes,
  agree: piece,
  extent: piece,
  rank: (claim, scope) => tensors(claim, scope).every((tensor) => side(claim)(tensor.ndim, run(claim.rule, scope))),
  filled: (claim, scope) => tensors(claim, scope).every((tensor) => !tensor.shape.includes(0n)),
  constraint: (claim, scope) => run(claim.rule, scope),
  length(claim, scope) {
    const value = scope.value(claim.subject);
    return !isList(value) || equal(BigInt(value.length), run(claim.rule, scope));
  },
  bound(claim, scope) {
    const value = scope.value(claim.subject);
    const limit = value === null || isText(value) || typeof value === "boolean" ? null : run(claim.rule, scope);
    if (limit === null) return true;
    if (!isList(limit)) return listed(value).every((each) => side(claim)(each, limit));
    return limit.every((each, at) =>
      isList(value) ? at >= value.length || side(claim)(value[at], each) : side(claim)(value, each),
    );
  },
  choices(claim, scope, form) {
    const [value, choices] = [scope.value(claim.subject), evaluate(form.arguments[claim.subject].choices, scope)];
    const covered = (each) => choices.some((choice) => family(choice) === family(each));
    if (value === null || contains(choices, value)) return true;
    return !covered(value) && listed(value).every((each) => !covered(each) || contains(choices, each));
  },
};

/** Cuts each shape into the pattern's items, and binds the names that are still free. */
function axes(claim, scope, form) {
  const pattern = form.inputs[claim.subject].pattern ?? [];
  const matched = [];
  scope.set(` ${claim.subject}`, matched);
  return tensors(claim, scope).every((tensor) => {
    const pieces = cut(tensor.shape, pattern, scope);
    if (!pieces) return false;
    matched.push(pieces);
    pattern.forEach(({ name }, at) => name && !scope.has(name) && scope.set(name, pieces[at]));
    return true;
  });
}

function cut(shape, pattern, scope) {
  const widths = pattern.map((item) =>
    !item.run ? 1 : item.name && !scope.has(item.name) ? null : items(run(item.rule, scope)).length,
  );
  const spare = widths.reduce((left, width) => left - width, shape.length);
  const sharers = widths.filter((width) => width === null).length;
  if (spare < 0 || (sharers ? spare % sharers : spare)) return null;
  let end = 0;
  return pattern.map((item, at) => {
    const start = end;
    end += widths[at] ?? spare / sharers;
    return item.run ? shape.slice(start, end) : shape[start];
  });
}

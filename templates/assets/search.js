// Search one operator's rules for a call that turns one shape into another.

import { entries } from "./claims.js";
import { computeDtype, defaultsOf, resolve, resolveForm } from "./resolve.js";
import { equal, isList, isText } from "./values.js";

const MAX_TRIES = 4000;
/** How many parameters that have a default may be given at once. */
const MAX_OPTIONAL = 2;

/** The call, as a Map of what it names, and its outputs; or nothing. Calls that name less are tried first. */
export function findCall(forms, guesses) {
  for (const form of forms) {
    for (const call of candidates(form, guesses)) {
      const { outputs } = resolve(forms, () => call);
      if (fits(outputs, guesses.to)) return { form, call, outputs };
    }
  }
}

const fits = (outputs, shape) => outputs?.some((output) => equal(output.shape, shape));

function* candidates(form, guesses) {
  const first = form.names?.find((name) => Object.hasOwn(form.inputs ?? {}, name));
  if (!first) return;
  const defaults = defaultsOf(form);
  defaults.delete(form.variadic);
  const shaping = sources(
    form,
    form.outputs.map(({ shape, count, when }) => [shape, count, when]),
  );
  const required = form.names.filter((name) => name === first || !defaults.has(name));
  const optional = form.names.filter((name) => !required.includes(name) && shaping.has(name));
  const options = new Map(
    [...required, ...optional].map((name) => [
      name,
      new Set(name === first ? guesses.first(form, form.inputs[name]) : guesses.other(form, name)),
    ]),
  );
  const open = [...options.keys()].filter((name) => name !== first || form.inputs[name].list);
  const causes = new Map((form.claims ?? []).map((claim) => [claim, sources(form, [claim.subject, claim.rule])]));
  let tries = 0;
  for (const extra of subsets(optional)) {
    for (const call of combinations([...required, ...extra], options)) {
      if (++tries > MAX_TRIES) return;
      const values = new Map([...defaults, ...call]);
      const { outputs, claim } = resolveForm(form, values, computeDtype(form, values) ?? "float32");
      if (fits(outputs, guesses.to)) yield call;
      else if (outputs && !open.some((name) => shaping.has(name))) return;
      // A claim that fails because of one value alone rules that value out for good.
      const blamed = claim ? open.filter((name) => causes.get(claim).has(name)) : open;
      if (claim && !blamed.length) return;
      if (claim && blamed.length === 1) options.get(blamed[0]).delete(call.get(blamed[0]));
    }
  }
}

/** The names on which these trees may depend, through definitions and the patterns that bind names. */
function sources(form, trees) {
  const found = new Set();
  const visit = (node) => {
    if (isList(node)) return node.forEach(visit);
    if (!isText(node) || found.has(node)) return;
    found.add(node);
    visit(entries(form.definitions).find(([name]) => name === node)?.[1]);
    visit(entries(form.inputs).find(([, port]) => port.pattern?.some(({ name }) => name === node))?.[0]);
  };
  visit(trees);
  return found;
}

function subsets(names) {
  const all = names.reduce(
    (found, name) => [...found, ...found.filter((set) => set.length < MAX_OPTIONAL).map((set) => [...set, name])],
    [[]],
  );
  return all.sort((a, b) => a.length - b.length);
}

function* combinations([name, ...rest], options) {
  if (!name) return yield new Map();
  for (const value of options.get(name)) {
    for (const others of combinations(rest, options)) {
      if (!options.get(name).has(value)) break;
      yield new Map([[name, value], ...others]);
    }
  }
}

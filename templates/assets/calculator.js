// The shape calculator: a field for each parameter, and the answer of the page's own rules.

import { entries } from "./claims.js";
import { element, field, query, remember, textBox, ticked } from "./dom.js";
import { readCall, usualDtype } from "./fields.js";
import { defaultsOf, named, resolve } from "./resolve.js";
import { evaluate } from "./rules.js";
import { show } from "./values.js";

/** The themes take `q` and `h` in a query for their search, and either may be the name of a port. */
export const PREFIX = "call.";
const MAX_SHOWN = 24;

export function calculator(root) {
  const { forms, start } = JSON.parse(root.dataset.calculator);
  const names = [...new Set(forms.flatMap((form) => form.names ?? []))];
  const boxes = new Map(
    names.map((name) => [
      name,
      textBox(name, {
        placeholder: hint(forms, name),
        list: `op-choices-${name}`,
        class: isLong(forms, name) ? "op-wide" : "",
      }),
    ]),
  );
  const answer = element("div", { class: "op-answer", role: "status" });
  const reset = element("button", { type: "button" }, "Reset");
  const texts = () => new Map(names.map((name) => [name, boxes.get(name).value]));
  const update = () =>
    answer.replaceChildren(
      ...described(
        forms,
        resolve(forms, (form) => readCall(forms, form, texts()), usualDtype(forms[0], { dtype: "compute" })),
      ),
    );
  const fill = (text) => {
    for (const [name, box] of boxes) box.value = text(name) ?? "";
    update();
  };

  root.replaceChildren(
    element(
      "div",
      { class: "op-fields" },
      ...names.flatMap((name) => [field(name, boxes.get(name)), choices(forms, name)]),
    ),
    answer,
    element(
      "p",
      { class: "op-note" },
      ...ticked("Worked out from the rules on this page. A shape may name its dtype, as in `int64[2, 3]`. "),
      reset,
    ),
  );
  root.addEventListener("input", () => {
    update();
    remember([...texts()].map(([name, text]) => [PREFIX + name, text]));
  });
  reset.addEventListener("click", () => {
    fill((name) => named(start, name));
    remember(names.map((name) => [PREFIX + name, ""]));
  });
  const shared = names.some((name) => query().has(PREFIX + name));
  fill((name) => (shared ? query().get(PREFIX + name) : named(start, name)));
}

const isLong = (forms, name) =>
  forms.some(
    (form) =>
      named(form.inputs, name) || named(form.arguments, name)?.type.some((type) => /^str$|^dtype$|s$/.test(type)),
  );

function hint(forms, name) {
  const form = forms.find((each) => each.names?.includes(name));
  const [port, defaults] = [named(form.inputs, name), defaultsOf(form)];
  if (defaults.has(name) && name !== form.variadic) return show(defaults.get(name));
  return port ? `shape${port.list ? "s" : ""}` : form.arguments[name].type.join(" or ");
}

function choices(forms, name) {
  const options = forms.flatMap((form) => {
    const argument = named(form.arguments, name);
    return argument?.choices ? evaluate(argument.choices) : argument?.type.includes("bool") ? [true, false] : [];
  });
  return element(
    "datalist",
    { id: `op-choices-${name}` },
    ...[...new Set(options.map(show))].map((value) => element("option", { value })),
  );
}

function described(forms, answer) {
  const note = (...parts) => element("p", { class: "op-note" }, ...parts);
  const variant =
    forms.length > 1 && answer.form?.title && !(answer.progress < 0) ? [note(`Variant: ${answer.form.title}`)] : [];
  if (!answer.outputs) {
    const declared = answer.claim?.declared ? [note("This limit is declared: the code may accept the call.")] : [];
    return [
      element("p", { class: "op-refusal" }, element("b", {}, answer.code), " ", ...ticked(answer.why())),
      ...declared,
      ...variant,
    ];
  }
  const steps = entries(answer.form.definitions).filter(
    ([name]) => answer.scope.has(name) && !answer.form.indexed?.includes(name),
  );
  const worked = steps.map(([name]) => `${name} = ${show(answer.scope.get(name))}`);
  const learned = answer.parameters.map(({ name, shape }) => `${name} ${show(shape)}`);
  return [
    outputs(answer.outputs),
    ...(worked.length ? [note("where ", element("code", {}, worked.join(", ")))] : []),
    ...(learned.length ? [note("Learned: ", element("code", {}, learned.slice(0, MAX_SHOWN).join(", ")))] : []),
    ...variant,
  ];
}

function outputs(results) {
  const rows = results
    .slice(0, MAX_SHOWN)
    .map(({ name, shape, dtype }) =>
      element(
        "li",
        {},
        `${name} `,
        element("b", {}, shape ? show(shape) : "shape not stated"),
        " ",
        element("small", {}, dtype),
      ),
    );
  if (results.length > MAX_SHOWN) rows.push(element("li", {}, `and ${results.length - MAX_SHOWN} more`));
  return element("ul", { class: "op-outputs" }, ...(rows.length ? rows : [element("li", {}, "no tensors")]));
}

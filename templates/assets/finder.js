// The find-by-shape page.

import { PREFIX } from "./calculator.js";
import { attempt } from "./claims.js";
import { element, field, query, remember, textBox, ticked } from "./dom.js";
import { readShape, typed } from "./fields.js";
import { Guesses } from "./guesses.js";
import { named } from "./resolve.js";
import { findCall } from "./search.js";
import { fail, listed, show } from "./values.js";

const START = { from: "[2, 3, 4]", to: "[2, 12]" };
const MAX_RANK = 8;
/** Milliseconds of searching between two chances for the page to answer a key. */
const SLICE = 30;

export async function finder(root) {
  const boxes = Object.keys(START).map((name) =>
    textBox(name, { class: "op-wide", value: query().get(name) ?? START[name] }),
  );
  const status = element("p", { class: "op-note", role: "status" });
  const list = element("ol", { class: "op-found" });
  root.replaceChildren(
    element("div", { class: "op-fields" }, field("Input shape", boxes[0]), field("Output shape", boxes[1])),
    status,
    list,
  );
  const response = await fetch(new URL("rules.json", import.meta.url)).catch(() => null);
  if (!response?.ok) return status.replaceChildren("The operators’ rules could not be loaded.");
  const { operators } = await response.json();
  let latest;

  async function update() {
    const guesses = (latest = attempt(
      () => new Guesses(...boxes.map(shapeIn)),
      (error) => status.replaceChildren(...ticked(error.message)),
    ));
    list.replaceChildren();
    if (!guesses) return;
    status.replaceChildren("Searching…");
    const found = [];
    let since = performance.now();
    for (const operator of operators) {
      if (performance.now() - since > SLICE)
        since = await new Promise((resume) => setTimeout(() => resume(performance.now())));
      if (latest !== guesses) return;
      const answer = findCall(operator.forms, guesses);
      if (!answer) continue;
      const rank = effort({ operator, ...answer });
      const place = found.filter((other) => other <= rank).length;
      found.push(rank);
      list.insertBefore(row({ operator, ...answer }), list.children[place] ?? null);
    }
    status.replaceChildren(
      `${found.length} of ${operators.length} operators can turn ${show(guesses.from)} into ${show(guesses.to)}.`,
    );
  }

  root.addEventListener("input", () => {
    remember(boxes.map((box) => [box.name, box.value]));
    update();
  });
  update();
}

function shapeIn(box) {
  if (!box.value.trim()) fail("Give both shapes. A tensor with no axes is `[]`.");
  const shape = readShape(box.name === "from" ? "the input shape" : "the output shape", box.value);
  return shape.length > MAX_RANK ? fail(`The search takes shapes of up to ${MAX_RANK} axes.`) : shape;
}

/** Calls with no further tensor come first, and among them those that only move elements. */
function effort({ operator, form, call, outputs }) {
  const tensors = [...call].flatMap(([name, value]) => (named(form.inputs, name) ? listed(value) : []));
  return (tensors.length > 1) * 100 + !operator.moves * 20 + (outputs.length > 1) * 10 + call.size;
}

function row({ operator, form, call, outputs }) {
  const texts = [...call].map(([name, value]) => [name, typed(operator.forms, form, name, value)]);
  const url = new URL(`../${operator.url}#try-a-shape`, import.meta.url);
  for (const [name, text] of texts) url.searchParams.set(PREFIX + name, text);
  const written = `${operator.name}(${[...call].map(([name, value]) => `${name}=${show(value)}`).join(", ")})`;
  const about = `${operator.library} · ${outputs.length > 1 ? `${outputs.length} outputs · ` : ""}${operator.summary}`;
  return element("li", {}, element("a", { href: url }, element("code", {}, written)), element("small", {}, about));
}

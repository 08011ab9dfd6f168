// Filter an index by name and by what was measured.

import { element, field, query, remember, textBox } from "./dom.js";
import { DTYPES } from "./dtypes.js";

const TRAITS = {
  dtype: ["Works in", DTYPES.map((dtype) => [dtype, dtype])],
  memory: [
    "Result",
    [
      ["view", "can be a view"],
      ["copy", "can be a copy"],
    ],
  ],
  derivatives: [
    "Derivatives",
    [
      ["first", "first"],
      ["second", "first and second"],
      ["none", "none"],
    ],
  ],
};

export function filters(root) {
  const entries = [...document.querySelectorAll(".op-entry > [data-category]")];
  const categories = [...new Set(entries.map((entry) => entry.dataset.category))].sort();
  const menus = Object.entries({ category: ["Category", categories.map((name) => [name, name])], ...TRAITS });
  const controls = [textBox("name", { class: "op-wide" }), ...menus.map(([name, [, options]]) => menu(name, options))];
  const labels = ["Name or summary", ...menus.map(([, [label]]) => label)];
  const status = element("p", { class: "op-note", role: "status" });

  function update() {
    for (const entry of entries) entry.parentElement.hidden = !controls.every((control) => matches(entry, control));
    hideEmptyHeadings(root.closest(".op"));
    status.textContent = `${entries.filter((entry) => !entry.parentElement.hidden).length} of ${entries.length} operators`;
  }

  for (const control of controls) control.value = query().get(control.name) ?? "";
  root.replaceChildren(
    element("div", { class: "op-fields" }, ...controls.map((control, at) => field(labels[at], control))),
    status,
  );
  root.addEventListener("input", () => {
    update();
    remember(controls.map(({ name, value }) => [name, value]));
  });
  update();
}

function menu(name, options) {
  return element(
    "select",
    { name },
    ...[["", "any"], ...options].map(([value, text]) => element("option", { value }, text)),
  );
}

function matches(entry, { name, value }) {
  if (name === "name") return entry.textContent.toLowerCase().includes(value.trim().toLowerCase());
  return (
    !value || (name === "category" ? entry.dataset.category === value : entry.dataset[name].split(" ").includes(value))
  );
}

/** From the end upwards: a heading stays if an entry shows before the next heading of its level or a higher one. */
function hideEmptyHeadings(controls) {
  const siblings = [...controls.parentElement.children];
  const shown = { H2: 0, H3: 0 };
  const listed = { H2: 0, H3: 0 };
  for (const each of siblings.slice(siblings.indexOf(controls)).reverse()) {
    const levels = each.tagName === "H2" ? ["H2", "H3"] : ["H3"];
    if (each.matches(".op-entry")) {
      for (const level of ["H2", "H3"])
        [shown[level], listed[level]] = [shown[level] + !each.hidden, listed[level] + 1];
    } else if (each.tagName in shown) {
      each.hidden = listed[each.tagName] > 0 && !shown[each.tagName];
      for (const level of levels) shown[level] = listed[level] = 0;
    }
  }
}

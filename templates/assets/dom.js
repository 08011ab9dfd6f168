// Make elements, and keep a page's state in its address. Text is only ever added as text.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A message whose backticks become code. */
export const ticked = (message) =>
  message.split("`").map((text, index) => (index % 2 ? element("code", {}, text) : text));

export function field(label, control) {
  return element("label", { class: "op-field" }, element("span", {}, label), control);
}

export function textBox(name, attributes = {}) {
  return element("input", {
    name,
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...attributes,
  });
}

export const query = () => new URLSearchParams(location.search);

/** Sets these parts of the query, and drops those that are empty. */
export function remember(pairs) {
  const url = new URL(location);
  for (const [name, value] of pairs) value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

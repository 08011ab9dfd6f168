// Read what a reader types into a field: a shape, several shapes, or an argument's value.

import { entries } from "./claims.js";
import { DTYPES } from "./dtypes.js";
import { named, wantedInstead } from "./resolve.js";
import { Tensor, fail, listed, show } from "./values.js";

const MAX_LENGTH = 2000;
const WORDS = new Map([
  ["none", null],
  ["null", null],
  ["true", true],
  ["false", false],
  ["inf", Infinity],
  ["-inf", -Infinity],
  ["nan", NaN],
]);
const TENSOR = /(?:(?:torch\.)?([a-z]\w*)\s*)?[[(]([^[\]()]*)[\])]/gi;

/** Full-width forms, typographic quotes and minus signs count as plain ones. */
const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/[‘’“”]/g, "'")
    .replace(/[−–]/g, "-")
    .trim();

/** `texts` maps names to what was typed. A blank is a parameter left out. */
export function readCall(forms, form, texts) {
  const given = [...texts].map(([name, text]) => [name, plain(text)]).filter(([, text]) => text);
  const compute = statedDtype(form, new Map(given)) ?? usualDtype(form, { dtype: "compute" });
  return new Map(
    given.map(([name, text]) => {
      if (text.length > MAX_LENGTH) fail(`\`${name}\` is longer than the limit of ${MAX_LENGTH} characters`);
      const port = named(form.inputs, name);
      // A text means one value to all forms. Where one takes a number or a list under this name, `8` is that, and a
      // tensor is `[8]` or `int64[8]`.
      const rivals = rivalsOf(forms, name);
      const value = readArgument(text, [...new Set(rivals.flatMap((rival) => rival.arguments[name].type))]);
      const taken = rivals.some((rival) => !wantedInstead(rival, name, value)) && !/^\w+\s*\[/.test(text);
      if (!port || taken) return [name, value];
      return [name, readPort(name, port, text, typeof port.dtype === "string" ? compute : port.dtype[0])];
    }),
  );
}

const rivalsOf = (forms, name) => forms.filter((form) => named(form.arguments, name));

/** The text that `readCall` reads as this value. */
export function typed(forms, form, name, value) {
  if (!named(form.inputs, name) || value === null) return show(value);
  return listed(value)
    .map((tensor) => (rivalsOf(forms, name).length ? tensor.dtype : "") + show(tensor))
    .join(", ");
}

export const usualDtype = (form, port) =>
  typeof port.dtype === "string" ? (form.dtypes?.[0] ?? "float32") : port.dtype[0];

/** `2, 3`, `[2, 3]`, `(2, 3)` and `2x3` are one shape. */
export function readShape(name, text) {
  const extents = plain(text)
    .replace(/^(?:torch\.size)?[[(\s]+|[\])\s]+$/gi, "")
    .split(/[\s,x×]+/i)
    .filter(Boolean);
  if (!extents.every((extent) => /^\d{1,30}$/.test(extent))) fail(`write \`${name}\` as whole numbers, such as [2, 8]`);
  return extents.map(BigInt);
}

function statedDtype(form, texts) {
  const shared = entries(form.inputs).filter(([, port]) => port.dtype === "compute");
  const words = shared.map(
    ([name]) =>
      texts
        .get(name)
        ?.toLowerCase()
        .match(/[a-z]+\d*(?=\s*[[(])/)?.[0],
  );
  return words.find((word) => DTYPES.includes(word));
}

function readPort(name, port, text, usual) {
  if (WORDS.get(text.toLowerCase()) === null) return null;
  const bare = text.replace(/torch\.size\(([^()]*)\)/gi, "$1");
  const found = [...bare.matchAll(TENSOR)];
  if (found.length && /[^\s,;[\]()]/.test(bare.replace(TENSOR, "")))
    fail(`write \`${name}\` as whole numbers, such as [2, 8]`);
  const tensors = (found.length ? found : [[bare, undefined, bare]]).map(([, dtype = usual, extents]) => {
    if (!DTYPES.includes(dtype.toLowerCase())) fail(`\`${dtype}\` is not a dtype`);
    return new Tensor(readShape(name, extents), dtype.toLowerCase());
  });
  return port.list || tensors.length > 1 ? tensors : tensors[0];
}

function readArgument(text, types) {
  const quoted = text.match(/^(['"])(.*)\1$/);
  if (quoted) return quoted[2];
  if (types.includes("dtype") && text !== "None") return readScalar(text.toLowerCase().replace(/^torch\./, ""));
  // `none` is a common choice, and only `None` is then Python's.
  if (types.includes("str") && text !== "None" && /^[a-z]/i.test(text) && types.length === 1) return text;
  const open = [[]];
  for (const token of text.match(/[[\]()]|[^[\](),\s]+/g) ?? []) {
    if ("[(".includes(token)) open.push([]);
    else if (!"])".includes(token)) open.at(-1).push(readScalar(token));
    else if (open.length > 1) open.at(-2).push(open.pop());
  }
  while (open.length > 1) open.at(-2).push(open.pop());
  const [values] = open;
  // Brackets round a list may be left out.
  const onlyLists = types.every((type) => type.endsWith("s")) && /^-?[\d.]/.test(text);
  return values.length !== 1 || onlyLists ? values : values[0];
}

function readScalar(text) {
  if (/^[-+]?\d+$/.test(text)) return BigInt(text);
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) return Number(text);
  return WORDS.has(text.toLowerCase()) ? WORDS.get(text.toLowerCase()) : text;
}

// Bring a page's interactive parts to life. Each page calls `start`, also after a theme's instant navigation.

import { copyButton, focusWhatScrolls, tabs } from "./reading.js";

const PARTS = ["calculator", "filters", "finder"];

export function start() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  tabs(all(".op-tabs"));
  all(".op [data-copy]").forEach(copyButton);
  focusWhatScrolls(all(".op pre, .op-scroll, .op-grid"));
  for (const part of PARTS) {
    for (const root of all(`.op [data-${part}]`)) import(`./${part}.js`).then((module) => module[part](root));
  }
}

// Aids to reading: tabs for variants, copy buttons, and keyboard access to what scrolls.

import { element } from "./dom.js";

const titleOf = (panel) => panel.firstElementChild.textContent;

/** Choosing a variant in one group chooses it in all. */
export function tabs(groups) {
  const made = groups.map((group, number) => {
    const panels = [...group.children];
    const buttons = panels.map((panel, at) => {
      const id = `op-panel-${number}-${at}`;
      Object.assign(panel, { id, role: "tabpanel" }).setAttribute("aria-labelledby", `${id}-tab`);
      return element("button", { type: "button", role: "tab", id: `${id}-tab`, "aria-controls": id }, titleOf(panel));
    });
    group.prepend(element("div", { role: "tablist", "aria-label": "Variants" }, ...buttons));
    return { panels, buttons };
  });

  function choose(chosen) {
    for (const { panels, buttons } of made) {
      buttons.forEach((button, at) => {
        Object.assign(button, { ariaSelected: `${at === chosen}`, tabIndex: at === chosen ? 0 : -1 });
        panels[at].hidden = at !== chosen;
      });
    }
  }

  /** Groups higher up change their height, and the one in use must stay where it is. */
  function move(buttons, chosen) {
    const before = buttons[chosen].getBoundingClientRect().top;
    choose(chosen);
    scrollBy(0, buttons[chosen].getBoundingClientRect().top - before);
    buttons[chosen].focus();
  }

  for (const { buttons } of made) {
    buttons.forEach((button, at) => {
      button.addEventListener("click", () => move(buttons, at));
      button.addEventListener("keydown", (event) => {
        const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
        if (next === undefined) return;
        event.preventDefault();
        move(buttons, (next + buttons.length) % buttons.length);
      });
    });
  }
  choose(0);
}

export function copyButton(block) {
  if (!navigator.clipboard) return;
  const button = element("button", { type: "button", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    button.textContent = await navigator.clipboard.writeText(block.textContent).then(
      () => "Copied",
      () => "Not copied",
    );
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
  const holder = element("div", { class: "op-copy" });
  block.replaceWith(holder);
  holder.append(block, button);
}

/** Whether something overflows changes with the window, the tabs and the folds. */
export function focusWhatScrolls(regions) {
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  for (const region of regions) observer.observe(region);
}

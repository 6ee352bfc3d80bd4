// A button that opens a short list of further actions.

import { button, h } from "./dom.js";

/** `items` are [label, action] pairs. Those that are false are left out. */
export function menu(label, items, text = "⋯") {
  const choices = items.filter(Boolean).map(([name, act]) => button(name, () => (list.hidePopover(), act()), "quiet"));
  const list = h(".menu", { popover: "auto", onkeydown: step }, choices);
  const opener = button(text, open, "quiet.menu-button", { "aria-label": label, title: label, "aria-haspopup": "true", "data-key": label });

  function open() {
    list.showPopover();
    const [at, own] = [opener.getBoundingClientRect(), list.getBoundingClientRect()];
    list.style.left = `${Math.max(8, at.right - own.width)}px`;
    list.style.top = `${at.bottom + own.height < innerHeight ? at.bottom : Math.max(8, at.top - own.height)}px`;
    choices[0].focus({ preventScroll: true });
  }

  function step(event) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    choices.at((choices.indexOf(document.activeElement) + by) % choices.length).focus();
  }

  return h("span.menu-holder", opener, list);
}

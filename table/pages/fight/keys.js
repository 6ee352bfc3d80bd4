// The keyboard in a fight.

import { guarded } from "../common/dom.js";
import { shortcuts } from "./preferences.js";

/** Presses the button in `page` that has the key as its `data-shortcut`. */
export function listenForKeys(table, page, signal) {
  let tabbed = false;
  addEventListener("pointerdown", () => (tabbed = false), { signal });
  addEventListener("keydown", guarded((event) => {
    tabbed ||= event.key === "Tab";
    if (event.repeat || event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    // A menu keeps the focus after it is used, but nobody types in one here.
    const typing = event.target.matches("input, textarea") && !table.view.pending;
    if (typing) return;
    if (event.ctrlKey || event.metaKey) return travel(table, event, key);
    if (table.view.pending) {
      // A digit goes to the die, wherever a click or a closed dialog has left the focus.
      if (/^\d$/.test(key)) page.querySelector(".die-form input").focus();
      return key === "escape" && table.send({ type: "cancel" });
    }
    if (key === "?") return shortcuts();
    // Space still works a control that was reached with Tab.
    if (key === " " && tabbed && event.target.matches("button, select")) return;
    const shortcut = page.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
    if (!shortcut) return;
    event.preventDefault();
    document.activeElement.blur();
    shortcut.click();
  }), { signal });
}

function travel(table, event, key) {
  const type = key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : null;
  if (!type) return;
  event.preventDefault();
  return table.send({ type });
}

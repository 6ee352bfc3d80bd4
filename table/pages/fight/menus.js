// Menus that act as soon as an entry is chosen.

import { guarded } from "../common/dom.js";

/**
 * Calls `act` with the chosen value. In a closed menu, browsers report a change at every arrow key
 * and letter, so a choice made with keys counts only at Enter, or when the menu is left.
 */
export function onChosen(menu, act) {
  let browsing = false;
  let changed = false;
  const commit = guarded(() => changed && ((changed = false), act(menu.value)));
  menu.addEventListener("keydown", (event) => {
    browsing = !["Enter", "Tab", " "].includes(event.key) && !event.altKey;
    if (event.key !== "Enter" || !changed) return;
    event.preventDefault();
    commit();
  });
  menu.addEventListener("keyup", () => (browsing = false));
  menu.addEventListener("change", () => ((changed = true), browsing || commit()));
  menu.addEventListener("blur", () => ((browsing = false), commit()));
  return menu;
}

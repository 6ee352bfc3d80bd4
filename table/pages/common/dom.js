// Building elements. A string is always a text node, so nothing that a user typed becomes markup.

/** `h("button.primary", {onclick}, "Start")`. Children that are false or null are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.filter(Boolean).join(" ");
  if (tag === "button") element.type = "button";
  const given = children[0]?.constructor === Object ? children.shift() : {};
  fill(element, children);
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  return element;
}

let pressed = null;
addEventListener("pointerdown", (event) => (pressed = event), true);
addEventListener("click", () => (pressed = null), true);
// A tap's click comes a moment after the finger has left, and some presses end in no click.
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(type, () => setTimeout((ended) => pressed === ended && (pressed = null), 200, pressed), true);
}

const OPEN_MENU = CSS.supports("selector(select:open)") ? ".menu:popover-open, select:open" : ".menu:popover-open";
const postponed = new WeakMap();

/**
 * Replace an element's children. Focus stays with the control that has the same `data-key`.
 * It waits while a button in there is pressed or a menu is open, as the click would be lost.
 */
export function fill(element, ...children) {
  clearTimeout(postponed.get(element));
  if (element.isConnected && (element.contains(pressed?.target.closest("button, a, label") ?? null) || element.querySelector(OPEN_MENU))) {
    postponed.set(element, setTimeout(fill, 30, element, ...children));
    return element;
  }
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter((one) => one || one === 0));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

export const button = (label, onclick, style = "", more = {}) =>
  h(`button.${style}`, { onclick: guarded(onclick), ...more }, label);

export const field = (label, control, hint) =>
  h("label.field", h("span", label), control, hint && h("small", hint));

export const check = (label, checked, onchange, more = {}) =>
  h("label.check", h("input", { type: "checkbox", checked, onchange, ...more }), label);

export const number = (value, more = {}) => h("input", { type: "number", min: 0, max: 9999, value, ...more });

/** `options` are [value, label] pairs. */
export const select = (options, value, more = {}) =>
  h("select", { value, ...more }, options.map(([key, label]) => h("option", { value: key }, label)));

/** Buttons of which one is pressed. */
export function segments(label, options, value, choose) {
  const group = h(".segments", { role: "group", "aria-label": label });
  const draw = (chosen) =>
    fill(group, options.map(([key, text]) =>
      button(text, () => (draw(key), choose(key)), "", {
        "aria-pressed": String(key === chosen),
        "data-key": `${label} ${key}`,
      })));
  return draw(value);
}

/** Hides the rows that lack any of the typed words. `searched` gets how many are left, and the text. */
export function searchBox(label, rows, searched, value = "") {
  function oninput() {
    const words = box.value.toLowerCase().split(/[\s_]+/);
    for (const row of rows) {
      const text = `${row.textContent} ${row.dataset.words ?? ""}`.toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
    searched(rows.filter((row) => !row.hidden).length, box.value);
  }
  const box = h("input", { type: "search", placeholder: label, "aria-label": label, "data-key": label, value, oninput });
  if (value) oninput();
  return box;
}

export function bar(share, tone = "") {
  const level = h("i");
  level.style.width = `${100 * share}%`;
  return h(`.bar.${tone}`, { "aria-hidden": "true" }, level);
}

export const brand = (href) => h(href ? "a.brand" : "span.brand", { href }, h("img", { src: "/icon.svg", alt: "" }), h("span", "Foecraft"));
export const SIDES = [["party", "Party"], ["enemies", "Enemies"]];
export const kbd = (key) => h("kbd", { "aria-hidden": "true" }, key);
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

let fading;
/** `offer` is a [label, action] pair, such as an undo. */
export function toast(text, tone = "", offer = null) {
  const note = document.getElementById("toast");
  note.className = tone;
  fill(note, h("span", text), offer && button(offer[0], () => (note.togglePopover(false), offer[1]()), "compact"));
  note.togglePopover(false); // shown afresh, it lies above any open dialog
  note.togglePopover(true);
  clearTimeout(fading);
  fading = setTimeout(() => note.togglePopover(false), (offer ? 6000 : 3000) + 40 * text.length);
}

/** A handler whose failure the user gets to see. */
export const guarded = (handler) => async (...given) => {
  try {
    await handler(...given);
  } catch (error) {
    toast(error.message, "bad");
  }
};

export async function copy(box) {
  box.select();
  // Browsers offer the clipboard only on this machine, not through a shared address.
  if (navigator.clipboard) await navigator.clipboard.writeText(box.value);
  else document.execCommand("copy");
  toast("Copied.");
}

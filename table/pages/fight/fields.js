// The controls of the form that the server sends for a combatant. Each reads only what was touched.

import { button, capital, check, field, h, select } from "../common/dom.js";
import { onChosen } from "./menus.js";

const NUMBER = String.raw`\s*[+\-−–]?\s*\d{1,9}\s*`;

function control({ label, value, kind, options, blank, hint }, more) {
  if (kind === "flag") {
    const box = check([label, hint && h("small.muted", hint)], value);
    return { element: box, input: box.control, read: () => box.control.checked };
  }
  if (kind === "choice") {
    const input = select(options.map(([key, text]) => [key ?? "", capital(text)]), value ?? "");
    return { element: field(capital(label), input, hint), input, read: () => options[input.selectedIndex][0] };
  }
  const input = h("input", {
    value: blank && !value ? "" : value, placeholder: blank, required: !blank, pattern: NUMBER, autocomplete: "off",
    title: "A whole number, or a change such as -5 or +3", onfocus: () => input.select(), ...more,
  });
  const read = () => (input.value === String(value) ? value : input.value.trim() || 0);
  return { element: field(capital(label), input, hint), input, read };
}

/** `read` gives the values that differ from the form's, or with `all` every one. */
export function fieldSet(fields, first = {}) {
  const controls = fields.map((one, at) => ({ ...one, ...control(one, at ? {} : first) }));
  const read = (all = false) => Object.fromEntries(controls
    .filter((one) => all || one.read() !== one.value)
    .map((one) => [one.key, one.read()]));
  return { controls, elements: controls.map((one) => one.element), read };
}

/** A list such as the statuses. `read` gives null for a row that was removed. */
export function groupRows({ noun, rows }) {
  const element = h(".stack");
  const shown = new Map();
  function show(row, isNew) {
    if (!row || shown.has(row.key)) return;
    const set = fieldSet(row.fields.map((one) => (isNew && row.present && one.blank ? { ...one, value: 0 } : one)));
    // What was rolled for one degree does not hold for another.
    const [lead, ...rest] = set.controls;
    if (lead?.kind === "choice") lead.input.onchange = () => rest.forEach((one) => one.blank && (one.input.value = ""));
    const remove = button("✕", () => (shown.delete(row.key), line.remove()), "quiet", { "aria-label": `Remove ${row.title}` });
    const line = h(".row.status-row", { role: "group", "aria-label": row.title },
      h("b", row.title), set.elements, h("small.muted.grow", row.about), remove);
    shown.set(row.key, { set, isNew });
    element.append(line);
  }
  rows.filter((row) => row.present).forEach((row) => show(row, false));
  const adder = select([["", `Add a ${noun}…`], ...rows.map((row) => [row.key, row.title])], "", { "aria-label": `Add a ${noun}` });
  onChosen(adder, (key) => (show(rows.find((row) => row.key === key), true), (adder.value = "")));

  function change({ key, present }) {
    if (!shown.has(key)) return present ? [[key, null]] : [];
    const { set, isNew } = shown.get(key);
    if (isNew) return [[key, set.read(true)]];
    return Object.keys(set.read()).length ? [[key, { ...set.read(), amend: true }]] : [];
  }
  return { element, adder, read: () => Object.fromEntries(rows.flatMap(change)) };
}

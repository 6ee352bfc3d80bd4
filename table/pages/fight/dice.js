// Real dice, and overriding a roll.

import { dialog, form } from "../common/dialog.js";
import { button, field, guarded, h, kbd, number } from "../common/dom.js";
import { logLines } from "./log.js";

const MOST_FACES = 20;

const faces = (sides, choose) =>
  sides <= MOST_FACES &&
  h(".faces", { role: "group", "aria-label": "Faces of the die" },
    Array.from({ length: sides }, (_, at) => button(String(at + 1), () => choose(at + 1))));

export function dieForm(table) {
  const { who, sides, purpose, lines } = table.view.pending;
  const enter = (result) => table.send({ type: "die", result });
  // On a tablet the faces are tapped, and a keyboard would only cover them.
  const inputMode = sides <= MOST_FACES ? "none" : "numeric";
  const input = number("", { min: 1, max: sides, required: true, inputMode, "aria-label": `The d${sides} shows` });
  const onsubmit = guarded((event) => (event.preventDefault(), enter(input.valueAsNumber)));
  return h("form.stack.die-form", { onsubmit },
    h("h2.actor", `${who} rolls a d${sides} ${purpose}`),
    lines.length > 0 && h(".so-far", logLines(lines.slice(-3))),
    faces(sides, enter),
    h(".row",
      input,
      h("button.primary", { type: "submit" }, "Enter"),
      h("span.grow"),
      button("Let the page roll", () => enter(null), "quiet"),
      button(["Cancel", kbd("Esc")], () => table.send({ type: "cancel" }), "quiet")));
}

export function overrideRoll(table, { step, roll, who, sides, purpose, result }) {
  dialog("Override a roll", (close) => {
    const input = number(result, { min: 1, max: sides, required: true, onfocus: () => input.select() });
    const override = async (to) => (await table.send({ type: "override", step, roll, result: to }), close());
    return form("Override", () => override(input.valueAsNumber),
      field(`${who}'s d${sides} ${purpose} showed ${result}. Make it`, input),
      faces(sides, override),
      h("p.muted.small", "What followed is played again with the same dice, as far as it still fits. Only your log shows the change, and Undo takes it back."));
  });
}

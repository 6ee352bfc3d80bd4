// Real dice, and overriding a roll.

import { post } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, field, fill, guarded, h, kbd, number } from "../common/dom.js";
import { dieName, logLines } from "./log.js";

const MOST_FACES = 20;

const faces = (sides, choose) =>
  sides <= MOST_FACES &&
  h(".faces", { role: "group", "aria-label": "Faces of the die" },
    Array.from({ length: sides }, (_, at) => button(String(at + 1), () => choose(at + 1))));

export function dieForm(table) {
  const { prompt, sides, lines, entered } = table.view.pending;
  const enter = (result) => table.send({ type: "die", result });
  // On a tablet the faces are tapped, and a keyboard would only cover them.
  const inputMode = sides <= MOST_FACES ? "none" : "numeric";
  const input = number("", { min: 1, max: sides, required: true, inputMode, "aria-label": `The d${sides} shows` });
  const onsubmit = guarded((event) => (event.preventDefault(), enter(input.valueAsNumber)));
  return h("form.stack.die-form", { onsubmit },
    h("h2.actor", prompt),
    lines.length > 0 && h(".so-far", logLines(lines.slice(-3), (die) => !die.step && (() => correctDie(table, die)))),
    faces(sides, enter),
    h(".row",
      input,
      h("button.primary", { type: "submit" }, "Enter"),
      h("span.grow"),
      entered > 0 && button("Take back the last die", () => table.send({ type: "undo" }), "quiet"),
      button("Let the page roll", () => enter(null), "quiet"),
      button(["Cancel", kbd("Esc")], () => table.send({ type: "cancel" }), "quiet")));
}

function rollDialog(title, label, die, submit, ...below) {
  const box = dialog(title, (close) => {
    const input = number(die.result, { min: 1, max: die.sides, required: true, onfocus: () => input.select() });
    const choose = async (result) => ((input.value = result), (await submit(result)) && close());
    return form(label, () => choose(input.valueAsNumber),
      field(`${dieName(die)} showed ${die.result}. Make it`, input), faces(die.sides, choose), below);
  });
  box.addEventListener("close", () => document.querySelector(".die-form input")?.focus());
}

function correctDie(table, die) {
  const correct = async (result) => (await table.send({ type: "override", roll: die.roll, result }), true);
  rollDialog("Correct a die", "Correct it", die, correct, h("p.muted.small", "The action's other dice stay as they are."));
}

export function overrideRoll(table, die) {
  const { unreviewed, settings } = table.view;
  const warning = h(".losses.stack", { role: "status" });
  const list = (title, lines) => lines.length > 0 && [h("b", title), h("ol", lines.map((line) => h("li", line)))];
  let warnedOf;
  async function override(result) {
    const command = { type: "override", step: die.step, roll: die.roll, result };
    const losses = await post(`${table.path}/forecast`, command);
    const matter = JSON.stringify([result, losses]);
    if (losses.will_go.length + losses.may_go.length > 0 && matter !== warnedOf) {
      warnedOf = matter;
      fill(warning,
        list(`With a ${result}, the fight takes another course, and this will go:`, losses.will_go),
        list("This may go, as the new dice fall:", losses.may_go),
        h("p.muted.small", "Everything else stays. Choose Override to go ahead."));
      return false;
    }
    await table.send(command);
    return true;
  }
  const seen = unreviewed.includes(die.step) ? "The players have not seen this roll."
    : settings.review || settings.paused_at ? "Players who are watching may have seen this roll."
    : "Players who are watching have seen this roll. Under Players' view you can look such rolls over first.";
  rollDialog("Override a roll", "Override", die, override, warning,
    h("p.muted.small", `What followed is played again with the same dice, and Undo takes it back. ${seen}`));
}

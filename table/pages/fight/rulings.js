// The GM's word: an improvised action, reinforcements, and the end of the fight.

import { dialog, form } from "../common/dialog.js";
import { button, check, field, h, number } from "../common/dom.js";
import { pickCombatant } from "../campaign/picker.js";

/** Without `who` it is only narration, and takes nobody's action. */
export function improvise(table, who) {
  const text = h("input", { required: true, maxLength: 1000, placeholder: who ? "Swings from the chandelier." : "The torches gutter out." });
  const hint = who
    ? "It takes one action, and the players can read it. For its effects, choose Edit on a combatant's card."
    : "It goes in the log, where the players can read it.";
  dialog(who ? `${table.fighter(who).name} improvises` : "Narrate", (close) =>
    form("Record it", async () => {
      await table.send({ type: "improvise", who, text: text.value });
      close();
    }, field("What happens", text, hint)));
}

export function reinforce(table, side) {
  const count = number(1, { min: 1, max: 32 });
  const hidden = check("Hidden from the players", false);
  const extras = h(".row", h("label.row", "How many", count), hidden, h("span.muted.small", "They act from the next round."));
  const add = ({ data }) =>
    table.send({ type: "add", side, combatant: { ...data, count: count.value || 1 }, concealed_on_arrival: hidden.control.checked });
  return pickCombatant(`Reinforce the ${side}`, table.view.ruleset, side, add, { once: true, extras });
}

export function endFight(table) {
  const endings = [["party", "The party wins"], ["enemies", "The enemies win"], ["draw", "Call it a draw"]];
  dialog("End the fight", (close) => [
    h("p.muted", "Everyone stays as they are. Undo takes this back."),
    h(".row", endings.map(([outcome, label]) => button(label, async () => (await table.send({ type: "end", outcome }), close()), "large"))),
  ]);
}

// Changing one combatant in mid-fight. Only what the GM touches is sent.

import { dialog, form } from "../common/dialog.js";
import { button, check, field, h, number, select } from "../common/dom.js";
import { SIDES } from "../campaign/draft.js";
import { LEVELS } from "../campaign/monster-form.js";
import { seatFields } from "./preferences.js";
import { boostRows, statusRows } from "./statuses.js";

const PRESENCES = [["standing", "Fighting"], ["down", "Down"], ["fled", "Fled"], ["surrendered", "Surrendered"], ["absent", "Removed"]];
const STANCES = [["none", "None"], ["blocking", "Blocking"], ["evading", "Evading"]];
const GIFTS = { items: "An item", spells: "A spell", skills: "A skill" };
const COUNTS = { max_hp: "Max HP", charges: "Charges", tension: "Tension", injuries: "Injuries", scratches: "Scratches" };

export function editCombatant(table, who) {
  const one = table.fighter(who);
  const { state } = one;
  const tension = table.view.ruleset === "tension";
  const readers = [];
  const tracked = (key, before, control, read = () => control.value) => {
    readers.push(() => (JSON.stringify(read()) === JSON.stringify(before) ? {} : { [key]: read() }));
    return control;
  };
  const amount = (key) => {
    const input = number(state[key], { required: true });
    return tracked(key, state[key], input, () => input.valueAsNumber);
  };
  const flag = (key, label, before) => {
    const box = check(label, before);
    return tracked(key, before, box, () => box.control.checked);
  };

  const hp = h("input", { value: state.hp, required: true, pattern: String.raw`\s*[+\-]?\s*\d{1,4}\s*`, autofocus: true, onfocus: () => hp.select() });
  tracked("hp", state.hp, hp, () => {
    const typed = hp.value.replaceAll(" ", "");
    return /^[+-]/.test(typed) ? Math.min(Math.max(state.hp + Number(typed), 0), state.max_hp) : Number(typed);
  });
  const stats = one.stats.map((stat) => ({ ...stat, input: tension ? number(stat.sheet, { required: true }) : select(LEVELS, stat.sheet) }));
  tracked("stats", {}, null, () =>
    Object.fromEntries(stats.filter(({ input, sheet }) => Number(input.value) !== sheet).map(({ key, input }) => [key, Number(input.value)])));
  const statuses = tension && statusRows(table, one);
  const boosts = tension && boostRows(table.words.attributes, state.boosts);
  if (tension) {
    tracked("statuses", statuses.read(), null, statuses.read);
    tracked("charmer", statuses.charmer(), null, statuses.charmer);
    tracked("boosts", boosts.read(), null, boosts.read);
  }

  const counts = Object.keys(COUNTS).filter((key) => key in state && (tension || key !== "max_hp"));
  const gifts = tension ? Object.keys(GIFTS).map((shelf) => [shelf, select([["", "None"], ...table.words[shelf].map((name) => [name, name])], "")]) : [];
  const seat = {};
  dialog(one.name, (close) => {
    const apply = async (more) => {
      const changes = Object.assign({}, ...readers.map((read) => read()), more);
      for (const [shelf, choice] of gifts.filter(([, { value }]) => value)) {
        await table.send({ type: "give", who, shelf, name: choice.value });
        choice.value = ""; // so that applying again, after a refusal, gives it only once
      }
      if (Object.keys(changes).length) await table.send({ type: "edit", who, ...changes });
      if (Object.keys(seat).length) await table.send({ type: "seat", who, ...seat });
      close();
    };
    const sheet = form("Apply", apply,
      one.description && h("p.muted", one.description),
      h(".fields",
        field(tension ? "HP" : "Harm it can still take", hp, "Or -5, or +3"),
        counts.map((key) => field(COUNTS[key], amount(key))),
        tension && field("Stance", tracked("stance", state.stance, select(STANCES, state.stance)))),
      h(".fields",
        h(".double", field("Name", tracked("name", one.name, h("input", { value: one.name, required: true, maxLength: 80 })))),
        field("Side", tracked("side", one.side, select(SIDES, one.side))),
        field("State", tracked("presence", state.presence, select(PRESENCES, state.presence)))),
      h(".row",
        flag("conceal", "Hidden from the players", one.concealed),
        tension && flag("invisible", "Invisible (cannot be targeted)", state.invisible)),
      h("fieldset", h("legend", "Stats, as on its sheet"),
        h(".fields.narrow", stats.map(({ name, input, sheet, now }) => field(name, input, now !== sheet && `now ${now}`)))),
      tension && h("fieldset.stack", h("legend", "Statuses and boosts"), statuses.element, boosts.element, h(".row", statuses.adder, boosts.adder)),
      tension && h("fieldset", h("legend", "Give it"), h(".fields", gifts.map(([shelf, choice]) => field(GIFTS[shelf], choice)))),
      h("fieldset.stack", h("legend", "Who decides"), seatFields(table.words, one.seat, (change) => Object.assign(seat, change))));
    if (state.presence !== "absent") sheet.querySelector("footer").prepend(button("Remove from the fight", () => apply({ presence: "absent" })));
    return sheet;
  }, "wide");
}

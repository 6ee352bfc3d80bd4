// Changing one combatant in mid-fight. Only what the GM touches is sent, and as it was typed.

import { get } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { SIDES, button, fill, h } from "../common/dom.js";
import { pickEntry } from "../campaign/picker.js";
import { fieldSet, groupRows } from "./fields.js";
import { controllerFields } from "./preferences.js";

const PRESENCES = [["standing", "Fighting"], ["down", "Down"], ["fled", "Fled"], ["surrendered", "Surrendered"], ["absent", "Not there"]];
const isEmpty = (changes) => Object.keys(changes).length === 0;

export async function editCombatant(table, who) {
  const one = table.fighter(who);
  const readForm = () => get(`${table.path}/form?who=${encodeURIComponent(who)}`);
  const sheet = await readForm();
  const state = fieldSet(sheet.fields.filter(({ kind }) => kind !== "flag"), { autofocus: true });
  const name = h("input", { value: one.name, required: true, maxLength: 80 });
  const place = fieldSet([
    { key: "side", label: "Side", kind: "choice", options: SIDES, value: one.side },
    { key: "presence", label: "State", kind: "choice", value: one.presence,
      options: PRESENCES.map(([key, label]) => [key, key === "down" ? table.options.down : label]) },
  ]);
  const flags = fieldSet([
    { key: "conceal", label: "Hidden from the players", kind: "flag", value: one.concealed },
    ...sheet.fields.filter(({ kind }) => kind === "flag"),
  ]);
  const stats = fieldSet(sheet.stats);
  const groups = sheet.groups.map((group) => ({ key: group.key, ...groupRows(group) }));
  const entries = h("ul.small");
  const listEntries = (known) => fill(entries, Object.entries(known).map(([title, text]) => h("li", h("b", title), " ", h("span.muted", text))));
  listEntries(sheet.entries);
  const give = (shelf) => pickEntry(shelf, async ({ data }) => {
    await table.send({ type: "give", who, shelf, entry: data });
    listEntries((await readForm()).entries);
  });
  const controller = {};

  function changes() {
    const nested = [["stats", stats.read()], ...groups.map((group) => [group.key, group.read()])];
    return {
      ...state.read(), ...place.read(), ...flags.read(),
      ...(name.value !== one.name && { name: name.value }),
      ...Object.fromEntries(nested.filter(([, part]) => !isEmpty(part))),
    };
  }

  dialog(one.name, (close) => {
    const apply = async (more) => {
      const edit = { ...changes(), ...more };
      // The controller goes first: sending it twice, after a refused edit, does no harm.
      if (!isEmpty(controller)) await table.send({ type: "controller", who, ...controller });
      if (!isEmpty(edit)) await table.send({ type: "edit", who, ...edit });
      close();
    };
    const content = form("Apply", apply,
      one.description && h("p.muted", one.description),
      h(".fields.narrow", state.elements),
      h("p.muted.small", "-5 hurts and +3 heals, as an effect would. A plain number only corrects."),
      h(".fields", h("label.field.double", h("span", "Name"), name), place.elements),
      h(".row", flags.elements),
      groups.length > 0 && h("fieldset.stack", h("legend", "What affects it"),
        groups.map((group) => group.element), h(".row", groups.map((group) => group.adder))),
      sheet.stats.length > 0 && h("fieldset", h("legend", "Stats, as on its sheet"), h(".fields.narrow", stats.elements)),
      (entries.hasChildNodes() || table.options.gifts.length > 0) && h("fieldset.stack", h("legend", "What it can do"),
        entries,
        h(".row", table.options.gifts.map((shelf) => button(`Give ${shelf}…`, () => give(shelf), "compact")))),
      h("fieldset.stack", h("legend", "Who decides"),
        one.stand_in && h("p.fault", one.stand_in),
        controllerFields(table.options, one.controller, (change) => Object.assign(controller, change))));
    if (one.presence !== "absent") content.querySelector("footer").prepend(button("Remove from the fight", () => apply({ presence: "absent" })));
    return content;
  }, "wide");
}

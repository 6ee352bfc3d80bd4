// The form for a new monster.

import { post } from "../common/api.js";
import { form } from "../common/dialog.js";
import { button, check, field, h, number, select } from "../common/dom.js";

export const LEVELS = ["Very easy", "Easy", "Medium", "Difficult", "Arduous"].map((word, at) => [at + 1, `${at + 1}: ${word}`]);

export function monsterForm(ruleset, words, add) {
  const name = h("input", { required: true, maxLength: 80 });
  const { content, read } = ruleset === "psy" ? psyParts(name) : tensionParts(name, words);
  return form("Add this monster", async () => {
    await add(await post("read/combatant", { ruleset, combatant: { name: name.value, ...read() } }));
  }, content);
}

const needed = (value, more) => number(value, { required: true, ...more });
const group = (title, ...children) => h("fieldset", h("legend", title), children);

function tensionParts(name, words) {
  const level = needed(1, { min: 1 });
  const hp = number("", { min: 1, placeholder: "From Body" });
  const stats = words.stats.map(([key, title]) => ({ key, title, input: needed(10) }));
  const [armor, resist] = [needed(0), needed(0)];
  const weapon = h("input", { value: "Claws", required: true, maxLength: 80 });
  const [power, accuracy, crit] = [needed(4), needed(85, { step: 5 }), needed(5, { step: 5 })];
  const reach = select([["", "Melee"], ["ranged", "Ranged"]], "");
  const inflicts = select([["", "Nothing"], ...words.statuses], "");
  const [spells, skills] = [several("spell", words.spells), several("skill", words.skills)];
  return {
    content: [
      h(".fields", h(".double", field("Name", name)), field("Level", level), field("Max HP", hp)),
      group("Stats", h(".fields.narrow", stats.map(({ title, input }) => field(title, input)), field("Armor", armor), field("Magic resist", resist))),
      group("Attack", h(".fields.narrow", h(".double", field("Called", weapon)), field("Power", power), field("Accuracy %", accuracy),
        field("Crit %", crit), field("Reach", reach), field("Inflicts", inflicts))),
      h(".fields", spells.element, skills.element),
    ],
    read: () => ({
      level: level.value,
      max_hp: hp.value || null,
      stats: Object.fromEntries(stats.map(({ key, input }) => [key, input.value])),
      armor: armor.value,
      magic_resist: resist.value,
      weapon: {
        name: weapon.value, power: power.value, accuracy: accuracy.value, crit: crit.value,
        ranged: Boolean(reach.value), inflicts: inflicts.value || null,
      },
      spells: [...spells.chosen],
      skills: [...skills.chosen],
    }),
  };
}

function several(noun, names) {
  const chosen = new Set();
  const chips = h(".row");
  const menu = select([["", "Choose…"], ...names.map((name) => [name, name])], "", {
    onchange() {
      const name = menu.value;
      menu.value = "";
      if (!name || chosen.has(name)) return;
      chosen.add(name);
      const chip = button(`${name} ✕`, () => (chosen.delete(name), chip.remove()), "compact", { "aria-label": `Remove ${name}` });
      chips.append(chip);
    },
  });
  return { chosen, element: h(".stack", field(`Add a ${noun}`, menu), chips) };
}

function psyParts(name) {
  const [physical, mental] = [select(LEVELS, 3), select(LEVELS, 3)];
  const powers = [];
  const rows = h(".stack");
  function addPower() {
    const power = {
      name: h("input", { maxLength: 80 }),
      level: select([1, 2, 3, 4, 5].map((level) => [level, level]), 3),
      targets: select([["body", "The body"], ["mind", "The mind"]], "body"),
      mental: check("Needs mental force", false),
    };
    powers.push(power);
    rows.append(h(".fields", field("Power", power.name), field("Level", power.level), field("Strikes", power.targets), power.mental));
  }
  addPower();
  return {
    content: [
      h(".fields", field("Name", name), field("Physical", physical), field("Mental", mental)),
      group("Powers", h(".stack", rows, h(".row", button("Another power", addPower)))),
    ],
    read: () => ({
      physical: physical.value,
      mental: mental.value,
      powers: powers.filter((one) => one.name.value.trim()).map((one) => ({
        name: one.name.value, level: one.level.value, targets: one.targets.value, mental: one.mental.control.checked,
      })),
    }),
  };
}

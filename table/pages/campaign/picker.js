// Choosing a combatant: from the bestiary, from a pasted sheet, or made on the spot.

import { post, stock } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, field, fill, h, segments, toast } from "../common/dom.js";
import { monsterForm } from "./monster-form.js";

const EXAMPLES = {
  tension: "Name: Aria Voss\nRace: Human\nClass: Fighter\nLevel: 3\nBody: 18\nMind: 11\nDEX: 13\nWIS: 10\nSPD: 15\nCHA: 9\n--- Equipment -\n- Longsword (6/85/10)",
  psy: "Name: Vesna\nPhysical: medium\nMental: difficult\nPowers:\n- Name: Frost\n  Level: 3",
};

export const entryText = ({ name, summary, abilities, description }) =>
  h(".grow", { title: description },
    h("b", name), " ", h("span.muted.small", summary),
    abilities.length > 0 && h("p.small.muted", abilities.join(", ")));

/** `add` gets an entry, and may throw. The dialog stays open for more unless `once`. */
export async function pickCombatant(title, ruleset, side, add, { once = false, extras = null } = {}) {
  const words = await stock(ruleset);
  dialog(title, (close) => {
    const added = async (entry) => {
      await add(entry);
      if (once) close();
      else toast(`Added ${entry.name}.`);
    };
    const addedLast = async (entry) => (await added(entry), close());
    const panes = {
      monsters: library(words.monsters, added),
      characters: library(words.characters, added),
      sheet: sheetForm(ruleset, addedLast),
      made: monsterForm(ruleset, words, addedLast),
    };
    const first = side === "party" ? "characters" : "monsters";
    const pane = h(".pane", panes[first]);
    const tabs = [["monsters", "Bestiary"], ["characters", "Characters"], ["sheet", "Paste a sheet"], ["made", "New monster"]];
    const show = (key) => fill(pane, panes[key]).querySelector("input, textarea").focus();
    return [extras, segments("Where from", tabs, first, show), pane];
  }, "wide");
}

function library(entries, add) {
  const list = h("ul.entries.scroller");
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search", autofocus: true, oninput: draw });
  search.onkeydown = ({ key }) => key === "Enter" && search.value && list.querySelector("button")?.click();
  function draw() {
    const has = (entry) => [entry.name, entry.summary, entry.description, ...entry.abilities].join(" ").toLowerCase().includes(search.value.trim().toLowerCase());
    const rows = entries.filter(has).map((entry) =>
      h("li.entry", entryText(entry), h("p.small.muted.flavour", entry.description),
        button("Add", () => add(entry), "", { "aria-label": `Add ${entry.name}` })));
    fill(list, rows.length ? rows : h("li.empty", "Nothing matches that."));
  }
  draw();
  return h(".stack", search, list);
}

function sheetForm(ruleset, add) {
  const warnings = h(".warnings", { role: "status" });
  const text = h("textarea", { rows: 13, required: true, placeholder: EXAMPLES[ruleset], oninput: () => fill(warnings) });
  const hint = ruleset === "tension" ? "As the player posted it: plain text, BBCode or Markdown." : "Laid out like the example.";
  return form("Add this character", async () => {
    const entry = await post("read/sheet", { ruleset, text: text.value });
    if (entry.warnings.length && !warnings.hasChildNodes()) {
      fill(warnings, h("b", `${entry.name} was read, with notes. Add again to accept them.`),
        h("ul", entry.warnings.map((warning) => h("li", warning))));
      return;
    }
    await add(entry);
  }, field("Character sheet", text, hint), warnings);
}

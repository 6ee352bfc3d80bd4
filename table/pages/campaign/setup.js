// Setting up: who fights, where, how hard it is, and how the GM wants to run it.

import { get, insist, post, stock } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { difficultyPanel } from "./difficulty.js";
import { brand, button, capital, field, fill, h, number, select, toast } from "../common/dom.js";
import { SIDES, asEncounter, draftFor, keepDraft } from "./draft.js";
import { entryText, pickCombatant } from "./picker.js";
import { CONTROLS, DICE } from "../fight/preferences.js";

export async function setupScreen(key) {
  const draft = await draftFor(key);
  const [words, parties] = await Promise.all([stock(draft.ruleset), get("parties")]);
  history.replaceState(null, "", "#setup");
  const difficulty = difficultyPanel();
  const rosters = h(".rosters");
  const control = select(CONTROLS, "automatic");
  const dice = SIDES.map(() => select(DICE, "page"));
  const needsBoth = [button("Start the fight", start, "primary.large"), button("Save this encounter", save)];

  function changed() {
    const whole = SIDES.every(([side]) => draft[side].length);
    keepDraft(draft);
    fill(rosters, SIDES.map(([side, title]) => roster(draft, side, title, parties, changed)));
    for (const one of needsBoth) one.disabled = !whole;
    difficulty.judge(whole && asEncounter(draft));
  }

  async function start() {
    const real_dice = SIDES.map(([side]) => side).filter((_, at) => dice[at].value === "real");
    needsBoth[0].disabled = true;
    try {
      const game = await insist("games", { encounter: asEncounter(draft), control: control.value, real_dice });
      localStorage.removeItem("draft");
      location.replace(`#game/${game.id}`);
    } catch (error) {
      needsBoth[0].disabled = false;
      throw error;
    }
  }

  async function save() {
    toast(`Saved as ${(await post("encounters", { encounter: asEncounter(draft) })).file}`);
  }

  changed();
  return [
    h("header.top", brand("#"), h("h1", "Set up"), h(`span.chip.${draft.ruleset}-rules`, capital(draft.ruleset))),
    h("main.page.setup",
      h(".stack", scene(draft, words, changed), rosters),
      h("aside.stack",
        difficulty.element,
        h("section.panel.stack",
          h("h2", "At the table"),
          field("Enemies are played", control),
          h(".fields", field("Party's dice", dice[0]), field("Enemies' dice", dice[1])),
          needsBoth))),
  ];
}

function scene(draft, words, changed) {
  const name = h("input", { value: draft.name, maxLength: 80, oninput: () => ((draft.name = name.value), keepDraft(draft)) });
  const own = draft.field?.constructor === Object && draft.field;
  const fields = [["", "Open ground"], ...(own ? [["own", own.name ?? "Its own field"]] : []),
    ...words.fields.filter((one) => one !== own.name).map((one) => [one, one])];
  const ground = select(fields, own ? "own" : (draft.field ?? ""), {
    onchange: () => ((draft.field = ground.value === "own" ? own : ground.value || null), changed()),
  });
  const ambush = select([["", "None"], ["party", "By the party"], ["enemies", "By the enemies"]], draft.ambush ?? "", {
    onchange: () => ((draft.ambush = ambush.value || null), changed()),
  });
  return h("section.panel.stack",
    h(".fields.scene",
      field("Name", name),
      draft.ruleset === "tension" && [field("Field", ground), field("Ambush", ambush)],
      button("House rules…", () => houseRules(draft, words.rules, changed))),
    draft.description && h("p.muted", draft.description));
}

function roster(draft, side, title, parties, changed) {
  const entries = draft[side];
  const row = (entry, at) => {
    const step = (by, sign, verb) =>
      button(sign, () => {
        entry.count += by;
        if (!entry.count) entries.splice(at, 1);
        changed();
      }, "repeats", { "aria-label": `${verb} ${entry.name}`, "data-key": `${side} ${at} ${by}` });
    const fewer = entry.count > 1 ? step(-1, "−", "One fewer") : step(-1, "✕", "Remove");
    if (entry.count === 1) fewer.classList.remove("repeats");
    return h("li.entry", entryText(entry), h(".stepper", fewer, h("b", entry.count), step(1, "+", "One more")));
  };
  const add = (entry) => {
    const same = entries.find((one) => JSON.stringify(one.data) === JSON.stringify(entry.data));
    if (same) same.count += entry.count;
    else entries.push({ ...entry });
    changed();
  };
  const saved = side === "party" ? parties.filter((one) => one.ruleset === draft.ruleset) : [];
  const take = (members) => ((draft.party = structuredClone(members)), changed());
  return h(`section.panel.stack.${side}`, { "aria-label": title },
    h("h2.side-name", title),
    entries.length ? h("ul.entries", entries.map(row)) : h("p.empty", "Nobody yet."),
    h(".row",
      button(`Add to the ${side}…`, () => pickCombatant(`Add to the ${side}`, draft.ruleset, side, add), "", { "data-key": side }),
      saved.length > 0 && button("Use a saved party…", () => pickParty(saved, take))));
}

function pickParty(parties, take) {
  dialog("Use a saved party", (close) =>
    h("ul.entries", parties.map(({ name, members, rested }) =>
      h("li.entry",
        h(".grow", h("b", name), members.map((one) => h("p.small.muted", `${one.name}: ${one.summary}`))),
        button("As they are", () => (take(members), close())),
        rested.length > 0 && button("After a rest", () => (take(rested), close()))))));
}

function houseRules(draft, rules, changed) {
  dialog("House rules", (close) => {
    const rows = rules.map(({ key, default: usual, meaning }) => {
      const value = draft.house_rules?.[key] ?? usual;
      const input = typeof usual === "boolean" ? select([["true", "Yes"], ["false", "No"]], String(value))
        : key === "rolls" ? select([["both", "Both sides"], ...SIDES], value)
        : typeof usual === "number" ? number(value, { min: -9999, required: true }) : h("input", { value, required: true });
      return { key, usual, input, element: h("label.rule", h("span", meaning), input) };
    });
    const search = h("input", {
      type: "search", placeholder: "Search the rules", "aria-label": "Search the rules",
      oninput: () => rows.forEach(({ element }) => (element.hidden = !element.firstChild.textContent.toLowerCase().includes(search.value.toLowerCase()))),
    });
    return form("Use these rules", () => {
      const unusual = rows.filter(({ input, usual }) => input.value !== String(usual));
      draft.house_rules = Object.fromEntries(unusual.map(({ key, input }) => [key, input.value]));
      changed();
      close();
    }, search, h(".scroller", rows.map(({ element }) => element)));
  });
}

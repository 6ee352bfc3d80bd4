// Setting up: who fights, where, how hard it is, and how the GM wants to run it.

import { nameOf } from "../builder/entry-text.js";
import { formView } from "../builder/form.js";
import { insist, latestOnly, post, randomId } from "../common/api.js";
import { SIDES, brand, button, capital, field, fill, guarded, h, select } from "../common/dom.js";
import { CONTROLS, DICE } from "../fight/preferences.js";
import { waitingResults } from "./waiting-results.js";
import { difficultyPanel } from "./difficulty.js";
import { Draft } from "./drafts.js";
import { engineReady } from "./engine.js";
import { encounterRules, ruleChips } from "./house-rules.js";
import { addRecipe } from "./recipes.js";
import { roster } from "./roster.js";

/** Gives each row that is not a member an id of its own, by which its editor finds its draft. */
function identifyRows(data, newId) {
  const rows = SIDES.flatMap(([side]) => data[side]).filter((one) => !one.member);
  rows.forEach((row, at) => {
    const earlier = rows.slice(0, at);
    if (!row.row || earlier.some((one) => one.row === row.row)) row.row = newId(row, earlier.filter((one) => nameOf(one) === nameOf(row)).length);
  });
}

/** The encounter that is being set up. Every change is kept as a draft at once. */
class Setup {
  /** The server's account of `data`: its rows in words, its notes and any fault. */
  review = null;
  onreview = () => {};
  onreplace = () => {};
  edits = 0;
  #ask = latestOnly(0);

  constructor(campaign, [state, id, source]) {
    Object.assign(this, { campaign, source, key: `setup/${state}/${id}`, saved: state === "saved" ? id : undefined });
    this.draft = new Draft(campaign, this.key);
  }

  /** Whether anything is different from what the page had. */
  async load() {
    const { edits } = this;
    await this.draft.sent();
    const { data, base, stamp } = await this.campaign.post("setup", { draft: this.key, encounter: this.saved, source: this.source });
    if (edits !== this.edits) return false; // what was typed meanwhile is newer
    identifyRows(data, (row, taken) => `${nameOf(row)} ${taken}`);
    const different = JSON.stringify(data) !== JSON.stringify(this.data);
    Object.assign(this, { base, unsaved: Boolean(stamp) }, different && { data });
    this.draft.seen = stamp ?? "";
    return different;
  }

  /** From now on it is the saved encounter. What was typed after so many `edits` stays a draft. */
  savedAs(id, edits, data) {
    this.base = { ...this.base, data };
    Object.assign(this, { saved: id, source: undefined, key: `setup/saved/${id}` });
    this.draft = new Draft(this.campaign, this.key);
    if (edits !== this.edits) this.keep();
  }

  request(more) {
    return { campaign: this.campaign.id, encounter: { ...this.data, name: this.data.name?.trim() || "Encounter" }, revision: this.base.revision, ...more };
  }

  keep() {
    this.unsaved = true;
    this.edits += 1;
    identifyRows(this.data, randomId);
    this.draft.keep({ title: this.data.name || "Encounter", form: "Scene", data: this.data, base: this.base });
  }

  changed() {
    this.keep();
    return this.refresh();
  }

  replace(data) {
    this.data = data;
    return Promise.all([this.onreplace(), this.changed()]);
  }

  refresh = guarded(async () => {
    const rows = Object.fromEntries(SIDES.map(([side]) => [side, [...this.data[side]]]));
    const review = await this.#ask(() => post("review", this.request()));
    if (!review) return;
    Object.assign(this, { review, rows });
    this.onreview();
  });

  /** For the builder's forms. */
  scope(key) {
    const scene = () => ({ ...this.data, party: [], enemies: [] });
    const names = () => [...new Set(SIDES.flatMap(([side]) => this.review?.[side].map(({ name }) => name) ?? []))];
    const renamed = async (renaming) => this.replace(await this.campaign.post("renamed", { form: "Scene", written: this.data, ...renaming }));
    return { campaign: this.campaign, key: `${this.key}/${key}`, scene, names, renamed };
  }
}

export async function setupScreen(campaign, address, signal) {
  const setup = new Setup(campaign, address);
  await setup.load();
  await setup.refresh();
  const difficulty = difficultyPanel(setup, signal);
  const [scene, rosters, rules, notes, saving] = [h("fieldset.stack.bare"), h(".rosters"), h("div"), h(".stack"), h(".row.saving")];
  const name = h("input", { maxLength: 80, oninput: () => ((setup.data.name = name.value), setup.keep(), drawSaving()) });
  const recipeButton = campaign.words.recipes.length > 0 && button("Add from a recipe…", () => addRecipe(setup), "compact");
  const table = tablePanel(setup, signal);

  const newest = latestOnly(0);
  async function drawScene() {
    name.value = setup.data.name ?? "";
    const form = campaign.words.forms.Scene;
    scene.disabled = true; // the old form would write its old keys back
    const keys = await newest(() => campaign.post("open", { form: "Scene", written: setup.data }));
    if (!keys) return;
    scene.disabled = false;
    const changed = () => {
      for (const { key } of form.fields) key in keys ? (setup.data[key] = keys[key]) : delete setup.data[key];
      setup.changed();
    };
    fill(scene, formView(form, keys, { ...setup.scope("scene"), changed }));
  }

  async function save() {
    await setup.draft.sent();
    const [data, { edits, base }] = [structuredClone(setup.request().encounter), setup];
    const id = await campaign.change("save_encounter", { encounter: setup.saved, data, base, draft: setup.key, seen: setup.draft.seen });
    setup.savedAs(id, edits, data);
    if (!signal.aborted) history.replaceState(null, "", campaign.link("setup", "saved", id));
    await reload();
  }

  async function discard() {
    await setup.draft.discard();
    if (setup.saved) await reload();
    else location.hash = campaign.link("encounters");
  }

  function drawSaving() {
    const settled = setup.saved && !setup.unsaved;
    fill(saving,
      h("span.muted.small", { role: "status" }, settled ? "Saved" : setup.unsaved ? "Kept as a draft" : ""),
      setup.unsaved && button("Discard changes", discard, "quiet"),
      button("Save", save, "", { disabled: settled || !setup.review?.ready, "data-key": "save" }));
  }

  const changeRules = () => encounterRules(campaign, setup.data.house_rules ?? {}, async (house_rules) => {
    await post("review", { campaign: campaign.id, encounter: { house_rules } }); // a wrong value is refused beside its rule
    setup.data.house_rules = house_rules;
    await setup.changed();
  });

  setup.onreplace = guarded(drawScene);
  setup.onreview = () => {
    const { review } = setup;
    fill(rosters, SIDES.map(([side, title]) => roster(setup, side, title)));
    fill(rules, ruleChips(review.rules));
    fill(notes, remarks(review));
    table.allow(review.ready);
    drawSaving();
    difficulty.judge();
  };
  const reload = async () => ((await setup.load()) && setup.onreplace(), setup.refresh());
  campaign.onchange = (type) => (type === "undo" ? reload() : setup.refresh());
  document.addEventListener("visibilitychange", guarded(() => !document.hidden && !document.querySelector("dialog") && reload()), { signal });
  await drawScene();
  if (setup.review) setup.onreview();

  const { one_off, ruleset } = campaign.about;
  return [
    h("header.top.of-campaign.pinned", brand("#"),
      !one_off && h("a.crumb", { href: campaign.link("encounters") }, campaign.about.name),
      h("h1", "Set up"), h(`span.chip.${ruleset}-rules`, capital(ruleset)), h("nav", saving)),
    h("main.page.setup",
      h(".stack",
        waitingResults(campaign),
        h("section.panel.stack", h(".row.bottom", h(".grow", field("Name", name)), button("House rules…", changeRules)), rules),
        notes,
        rosters,
        h("section.panel.stack", { "aria-label": "The scene" }, h(".row.spread", h("h2", "The scene"), recipeButton), scene)),
      h("aside.stack", difficulty.element, table.element)),
  ];
}

const remarks = ({ fault, notes, unsimulated }) => [
  fault && h(".banner.bad", { role: "alert" }, fault),
  notes.length > 0 && h(".banner", h("ul", notes.map((note) => h("li", note)))),
  unsimulated.length > 0 && h("details.banner", h("summary", "Some lines of the sheets are yours to rule on"), h("ul", unsimulated.map((line) => h("li.small", line)))),
];

function tablePanel(setup, signal) {
  const remembered = (key, options, usual) =>
    select(options, localStorage.getItem(key) ?? usual, { onchange: ({ target }) => localStorage.setItem(key, target.value) });
  const control = remembered("control", CONTROLS, "automatic");
  const dice = SIDES.map(([side]) => remembered(`dice of ${side}`, DICE, "page"));
  const [begin, waiting] = [button("Start the fight", start, "primary.large"), h(".stack")];
  let [ready, starting] = [false, false];
  const allow = (now = ready) => (begin.disabled = !(ready = now) || starting);

  async function start() {
    const real_dice = SIDES.map(([side]) => side).filter((_, at) => dice[at].value === "real");
    starting = true;
    allow();
    try {
      await engineReady(setup.campaign.about.ruleset, waiting, signal);
      if (!signal.aborted) location.hash = `game/${(await insist("games", setup.request({ control: control.value, real_dice }))).id}`;
    } finally {
      starting = false;
      allow();
      fill(waiting);
    }
  }

  const element = h("section.panel.stack", h("h2", "At the table"),
    field("Enemies are played", control),
    h(".fields", field("Party's dice", dice[0]), field("Enemies' dice", dice[1])),
    begin, waiting);
  return { element, allow };
}

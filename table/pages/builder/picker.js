// Choosing an entry: from the library, in words, from a recipe or a sheet, or made in a form.

import { dialog } from "../common/dialog.js";
import { button, capital, fill, h, searchBox, segments, toast } from "../common/dom.js";
import { entryText, nameOf } from "./entry-text.js";
import { sheetPane, wordsPane } from "./words.js";

const TABS = { monsters: "Bestiary", characters: "Characters" };

/**
 * `add(written, posted)` may throw. The dialog stays open for more unless `once`. Where
 * `adjust(written, done)` is given, every choice goes to it instead, to be worked on first.
 * `tabs` are further [label, make] pairs, `first` is the label to start on, and `builtIn` are
 * [word, label] pairs that are offered beside the library's entries.
 */
export function pick(scope, { title, form, add, adjust, once = false, builtIn = [], tabs = [], first, extras }) {
  const { words } = scope.campaign;
  const { shelves, noun } = words.forms[form];
  const isCombatant = form === scope.campaign.combatantForm;
  dialog(title, (close) => {
    async function use(written, { adjusting, posted, more, last = once && !more, done = () => {} } = {}) {
      if (adjust) return close(), adjust(written, done);
      if (adjusting) return scope.campaign.editInPlace(scope, form, written, (edited) => use(edited, { posted, done, last: !more }), "Add it");
      await add(written, posted);
      await done();
      if (last) close();
      else toast(`Added ${nameOf(written)}.`);
    }
    const buttons = (name, take) => adjust
      ? button("Start from this", () => take(true), "", { "aria-label": `Start from ${name}` })
      : [button("Adjust…", () => take(true), "quiet", { "aria-label": `Adjust ${name}` }), button("Add", () => take(false), once ? "" : "repeats", { "aria-label": `Add ${name}` })];
    const row = (entry, written) => h("li.entry", entryText(entry, entry.own && h("span.chip.notable", "Yours")),
      isCombatant && h("p.small.muted.flavour", entry.description), !entry.fault && buttons(entry.name, (adjusting) => use(written, { adjusting })));
    const ready = builtIn.map(([word, name]) =>
      h("li.entry", entryText({ name, text: "As in the rules" }), button("Add", () => use(word), "", { "aria-label": `Add ${name}` })));
    const shelfPane = (shelf) => async () => {
      const entries = await scope.campaign.get(`shelves/${shelf}`);
      const rows = entries.map((entry) => row(entry, entry.id));
      const own = entries.filter((entry) => entry.own).length;
      return searchable([...rows.slice(0, own), ...ready, ...rows.slice(own)]);
    };
    const recipes = words.recipes.filter((one) => one.shelf === shelves[0]);
    const all = [
      ...tabs.map(([label, make]) => [label, () => make(close)]),
      ...shelves.map((shelf) => [TABS[shelf] ?? "Ready-made", shelfPane(shelf)]),
      words.word_examples[shelves[0]] && ["In words", () => wordsPane(scope, shelves[0], use, buttons)],
      recipes.length > 0 && ["Recipes", () => searchable(recipes.map((one) => row({ name: one.name, text: one.summary }, structuredClone(one.entry))))],
      isCombatant && ["Paste a sheet", () => sheetPane(scope, (data, how) => use(data, { ...how, last: true }))],
    ].filter(Boolean);
    const [pane, made] = [h(".pane"), {}];
    let shown = all.some(([label]) => label === first) ? first : all[0][0];
    let edits = 0;
    extras?.addEventListener("input", () => (edits += 1));
    async function show(label) {
      shown = label;
      const before = edits;
      fill(pane);
      const content = await (made[label] ??= Promise.resolve(all.find(([own]) => own === label)[1]()).catch((error) => h("p.fault", error.message)));
      if (shown !== label) return;
      fill(pane, content);
      if (edits === before) pane.querySelector("input, textarea")?.focus(); // else the GM is typing beside it
    }
    show(shown);
    return [
      extras,
      h(".row.spread", segments("Where from", all.map(([label]) => [label, label]), shown, show),
        button(isCombatant ? "Make a new one…" : `New ${noun}…`, () => use(undefined, { adjusting: true }), "", { title: `${capital(noun)} from a blank form` })),
      pane,
    ];
  }, "wide.picker");
}

/** Enter presses the last button of the first row that is left. */
export function searchable(rows) {
  const list = h("ul.entries.scroller", rows, h("li.empty", { hidden: rows.length > 0 }, "Nothing here."));
  const search = searchBox("Search", rows, (found) => (list.lastChild.hidden = found > 0));
  search.onkeydown = ({ key }) => key === "Enter" && search.value && rows.find((row) => !row.hidden)?.querySelector("button:last-of-type")?.click();
  return h(".stack", search, list);
}

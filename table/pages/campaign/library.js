// The GM's own monsters, spells, statuses and the rest.

import { edit } from "../builder/editor.js";
import { entryText } from "../builder/entry-text.js";
import { pick } from "../builder/picker.js";
import { button, capital, h } from "../common/dom.js";
import { draftRows, emptyState, section, thingMenu } from "./lists.js";

const FIRST = ["monsters", "spells", "skills", "passives", "statuses"];

export async function libraryTab(campaign, shelf = "monsters") {
  const own = await campaign.get(`shelves/${encodeURIComponent(shelf)}`, { own: true });
  const all = Object.keys(campaign.words.shelves);
  const shelves = [...FIRST.filter((one) => all.includes(one)), ...all.filter((one) => !FIRST.includes(one))];
  const link = (one) => h("a", { href: campaign.link("library", one), "aria-current": one === shelf ? "page" : undefined },
    capital(one), campaign.about.shelves[one] > 0 && h("span.chip", campaign.about.shelves[one]));
  const resume = async ({ key }) => editEntry(campaign, { ...(await campaign.get("draft", { id: key })).page, key });
  const row = (entry) => h("li.entry", entryText(entry),
    button("Edit", () => editEntry(campaign, { shelf, written: entry.id, replaces: entry.id }), "compact", { "aria-label": `Edit ${entry.name}` }),
    thingMenu(campaign, shelf, own, entry));
  return h(".library",
    h("nav.shelves", { "aria-label": "Shelves" }, shelves.map(link)),
    section(`Your ${shelf}`, button(`New ${nounOf(campaign, shelf)}…`, () => newEntry(campaign, shelf), "primary"),
      draftRows(campaign, "entry/", resume),
      own.length ? h("ul.entries.panel", own.map(row))
        : emptyState("What you make here can be used in every encounter. Change it once, and it changes everywhere.")));
}

function nounOf(campaign, shelf) {
  const form = campaign.words.shelves[shelf];
  return form === campaign.combatantForm ? shelf.slice(0, -1) : campaign.words.forms[form].noun;
}

function newEntry(campaign, shelf) {
  const form = campaign.words.shelves[shelf];
  // Under its own name, a copy of a ready-made entry would replace that one everywhere.
  const adjust = (written, done) =>
    editEntry(campaign, { shelf, done, written: typeof written === "string" ? { use: written, name: `My ${written}` } : written });
  pick({ campaign, key: `new/${shelf}`, apart: true }, { title: `New ${nounOf(campaign, shelf)}`, form, adjust, first: "In words" });
}

function editEntry(campaign, { shelf, written, replaces, key, done = () => {} }) {
  key ??= `entry/${shelf}/${replaces ? `saved/${replaces}` : `new/${written?.name ?? ""}`}`;
  const save = (data, from) => campaign.change("save_entry", { shelf, replaces, data, ...from }).then(done);
  return edit({ campaign, apart: true },
    { form: campaign.words.shelves[shelf], written, key, save, label: "Save", page: { shelf, replaces }, inLibrary: true });
}

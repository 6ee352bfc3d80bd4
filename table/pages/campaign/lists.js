// What the lists of a campaign share.

import { button, h } from "../common/dom.js";
import { menu } from "../common/menu.js";

export const when = (seconds) => new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" }).format(1000 * seconds);

export const section = (title, tools, ...content) =>
  h("section.stack", { "aria-label": title }, h(".row.spread", h("h2", title), h(".row", tools)), content);

export const emptyState = (...text) => h("p.empty-state", text);

/** Copy, move and remove, after any `more` items. */
export function thingMenu(campaign, within, all, thing, ...more) {
  const at = all.indexOf(thing);
  const change = (type, fields) => () => campaign.change(type, { within, subject: thing.id, ...fields }, { quiet: type === "reorder" });
  return menu(`More for ${thing.name}`, [
    ...more,
    !(thing.fault || thing.error) && ["Make a copy", change("copy")],
    at > 0 && ["Move up", change("reorder", { by: -1 })],
    at < all.length - 1 && ["Move down", change("reorder", { by: 1 })],
    ["Remove", change("remove")],
  ]);
}

/** A row for each unsaved draft whose key starts so. `open` gets the draft. */
export function draftRows(campaign, start, open) {
  const drafts = campaign.about.drafts.filter(({ key }) => key.startsWith(start));
  return drafts.length > 0 && h("ul.drafts", drafts.map((draft) =>
    h("li.entry",
      h(".grow", h(".entry-name", h("b", draft.title), h("span.chip.notable", "Not saved yet")), h("p.small.muted", when(draft.when))),
      button("Continue", () => open(draft), "compact", { "aria-label": `Continue ${draft.title}` }),
      button("Discard", () => campaign.change("remove", { within: "drafts", subject: draft.key }), "quiet.compact", { "aria-label": `Discard ${draft.title}` }))));
}

export function tile({ href, title, text, error, foot, tools }) {
  const content = error ? h(".tile", h("h3", title), h("p.fault", error)) : h("a.tile", { href }, h("h3", title), h("p", text), h(".row", foot));
  return h("li", content, tools && h(".tile-tools", tools));
}

export const tiles = (all) => h("ul.tiles", all);

export const gameTile = (game, remove, ...chips) =>
  tile({
    href: `#game/${game.id}`, title: game.title, text: game.status, error: game.error,
    foot: [chips, h("span.muted.small", when(game.saved))],
    tools: menu(`More for ${game.title}`, [["Remove", remove]]),
  });

// What was removed and what was changed, and taking either back.

import { button, h } from "../common/dom.js";
import { emptyState, section, when } from "./lists.js";

/** Each thing has `back`, which restores it. */
export const removedRows = (things) =>
  h("ul.entries.panel", things.map((one) =>
    h("li.entry", h(".grow.entry-name", h("b", one.name), h("span.muted.small", one.noun)),
      button("Bring back", one.back, "compact", { "aria-label": `Bring back ${one.name}` }))));

export async function historyTab(campaign) {
  const { changes, removed } = await campaign.get("history");
  const things = removed.map((one) => ({ ...one, back: () => campaign.change("restore", { subject: one.id }) }));
  const row = (one) =>
    h("li.entry", h(".grow", h("p", one.said), h("p.small.muted", when(one.when))),
      one.can_undo && button("Undo", () => campaign.change("undo", { change: one.id }), "compact", { "aria-label": `Undo: ${one.said}` }));
  return [
    section("Removed", null, things.length ? removedRows(things) : emptyState("Whatever you remove waits here.")),
    section("Changes", null, changes.length ? h("ul.entries.panel", changes.map(row)) : emptyState("Nothing has happened yet.")),
    h("p.muted.small", `This campaign's files are in ${campaign.about.folder}`),
  ];
}

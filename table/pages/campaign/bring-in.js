// Reusing what was made in another campaign, or outside any.

import { searchable } from "../builder/picker.js";
import { dialog } from "../common/dialog.js";
import { button, h } from "../common/dom.js";
import { emptyState } from "./lists.js";

export async function bringIn(campaign) {
  const sources = await campaign.get("elsewhere");
  const rows = sources.flatMap((source) => source.things.map((thing) => {
    const take = button(thing.within === "games" ? "Move here" : "Copy here", async () => {
      await campaign.change("bring_in", { source: source.id, within: thing.within, subject: thing.id });
      take.replaceWith(h("span.chip.boost", "Done"));
    }, "", { "aria-label": `Bring in ${thing.name}` });
    return h("li.entry",
      h(".grow", h(".entry-name", h("b", thing.name), h("span.muted.small", `${thing.noun} · ${source.name}`)), h("p.small.muted", thing.text)), take);
  }));
  dialog("Bring in from elsewhere", () =>
    rows.length ? searchable(rows) : emptyState("What you save in other campaigns of this ruleset, or in one-off fights, can be brought in here."), "wide");
}

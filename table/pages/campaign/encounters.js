// A campaign's encounters, and the fights that were played.

import { searchable } from "../builder/picker.js";
import { randomId } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { button, h } from "../common/dom.js";
import { draftRows, emptyState, gameTile, section, thingMenu, tile, tiles } from "./lists.js";
import { uploader } from "./upload.js";

export async function encountersTab(campaign) {
  const { own, bundled } = await campaign.get("encounters");
  const fresh = (...source) => campaign.link("setup", "new", randomId(), ...source);
  const readyMade = () => dialog("Start from a ready-made encounter", () => [
    campaign.about.party.length > 0 && h("p.muted", "Your party takes the place of its heroes."),
    searchable(bundled.map((one) =>
      h("li.entry", h(".grow", h(".entry-name", h("b", one.name), h("span.muted.small", one.enemies)), h("p.small.muted", one.description)),
        button("Use it", () => (location.hash = fresh(one.id)), "", { "aria-label": `Use ${one.name}` })))),
  ], "wide");
  const edited = (one) => campaign.about.drafts.some(({ key }) => key === `setup/saved/${one.id}`);
  return section("Encounters",
    [uploader(campaign.id), button("Start from a ready-made one…", readyMade), h("a.button.primary", { href: fresh() }, "New encounter")],
    draftRows(campaign, "setup/new/", ({ key }) => (location.hash = campaign.link(...key.split("/")))),
    own.length ? tiles(own.map((one) => tile({
      href: campaign.link("setup", "saved", one.id), title: one.name, text: one.enemies, error: one.error,
      foot: [h("span.muted.small", one.sizes?.join(" against ")), edited(one) && h("span.chip.notable", "Has unsaved changes")],
      tools: thingMenu(campaign, "encounters", own, one),
    }))) : emptyState("An encounter is a fight that you have prepared. The party joins it as they are on the day."));
}

export function fightsTab(campaign) {
  const { games } = campaign.about;
  const listed = (title, own) => own.length > 0 && section(title, null,
    tiles(own.map((game) => gameTile(game, () => campaign.change("remove", { within: "games", subject: game.file })))));
  if (!games.length) return section("Fights", null, emptyState("Start an encounter, and its fight is kept here with its whole log."));
  return [listed("Going on", games.filter((game) => !game.over)), listed("Past fights", games.filter((game) => game.over))];
}

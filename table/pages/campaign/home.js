// The first screen: the GM's campaigns, and fights outside any.

import { call, get, insist, post } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { brand, button, capital, counted, field, fill, h, toast } from "../common/dom.js";
import { menu } from "../common/menu.js";
import { Campaign } from "./context.js";
import { gameTile, section, tile, tiles } from "./lists.js";
import { removedRows } from "./history.js";
import { setUp, uploader } from "./upload.js";

const rulesetChip = (ruleset) => ruleset && h(`span.chip.${ruleset}-rules`, capital(ruleset));

export async function homeScreen() {
  const main = h("main.page");
  const draw = async () => fill(main, sections(await get("home"), draw));
  await draw();
  return [h("header.top", brand("#"), h("span.muted", "The GM's table")), main];
}

/** `ruleset` and `house_rules` are given where they are settled already. `then` gets the campaign. */
export function newCampaign(rulesets, { name = "", house_rules = {}, then = () => {} } = {}) {
  const title = h("input", { required: true, maxLength: 80, value: name, placeholder: "The Sunken Crown" });
  const choices = rulesets.map((one, at) => h("input", { type: "radio", name: "ruleset", value: one.name, checked: at === 0 }));
  let id;
  dialog("New campaign", () =>
    form("Start the campaign", async () => {
      const ruleset = choices.find((one) => one.checked).value;
      id ??= (await insist("campaigns", { name: title.value, ruleset, house_rules })).id;
      const campaign = await Campaign.open(id);
      await then(campaign);
      location.hash = campaign.link();
    },
    field("Name", title),
    rulesets.length > 1 && h(".two-columns", { role: "radiogroup", "aria-label": "Ruleset" }, rulesets.map((one, at) =>
      h("label.option", choices[at], h("span", h("b", capital(one.name)), h("small.muted", one.about)))))));
}

function sections(home, redraw) {
  const change = (ruleset, type, fields) => async () => {
    const oneOff = await Campaign.open(ruleset ?? home.rulesets[0].name);
    oneOff.onchange = redraw;
    await oneOff.change(type, fields);
  };
  const remove = (thing, within, subject = thing.id) => change(thing.ruleset, "remove", { within, subject });
  const restore = async (id) => (await post(`campaigns/${id}/restore`), redraw());
  const removeCampaign = ({ id, name }) => async () => {
    await call("DELETE", `campaigns/${id}`);
    await redraw();
    toast(`Removed ${name}.`, "", ["Undo", async () => restore((await get("home")).removed_campaigns.findLast((one) => one.name === name).id)]);
  };
  const campaigns = home.campaigns.map((one) => tile({
    href: `#campaign/${one.id}`, title: one.name, error: one.error, text: one.party?.join(", ") || "Nobody in the party yet",
    foot: [rulesetChip(one.ruleset), h("span.muted.small", counted(one.fights, "fight"))],
    tools: menu(`More for ${one.name}`, [["Remove", removeCampaign(one)]]),
  }));
  const encounter = (one, href, tools) => tile({
    href, title: one.name, text: one.description || one.enemies, error: one.error, tools,
    foot: [rulesetChip(one.ruleset), h("span.muted.small", one.sizes?.join(" against "))],
  });
  const saved = home.encounters.map((one) => encounter(one, `#campaign/${one.ruleset}/setup/saved/${encodeURIComponent(one.id)}`,
    menu(`More for ${one.name}`, [
      !one.error && ["Make a copy", change(one.ruleset, "copy", { within: "encounters", subject: one.id })],
      ["Remove", remove(one, "encounters")],
    ])));
  const drafts = home.drafts.filter(({ key }) => key.startsWith("setup/")).map((one) => tile({
    href: `#campaign/${one.ruleset}/${one.key.split("/").map(encodeURIComponent).join("/")}`, title: one.title, text: "Go on setting it up",
    foot: [rulesetChip(one.ruleset), h("span.chip.notable", "Not saved yet")],
    tools: menu(`More for the draft ${one.title}`, [["Discard", remove(one, "drafts", one.key)]]),
  }));
  const removed = [
    ...home.removed_campaigns.map((one) => ({ ...one, noun: "Campaign", back: () => restore(one.id) })),
    ...home.removed.map((one) => ({ ...one, back: change(one.ruleset, "restore", { subject: one.id }) })),
  ];
  const listed = (title, all) => all.length > 0 && section(title, null, tiles(all));
  return [
    h("section.hero",
      h("h1", "Run your campaign"),
      h("p.muted", "You tell the story. The table keeps the party, the rules, the dice and the monsters."),
      h(".row", button("New campaign…", () => newCampaign(home.rulesets), "primary"))),
    listed("Your campaigns", campaigns),
    section("One-off fights", [
      home.rulesets.map(({ name }) => h("a.button", { href: `#setup/new-${name}` }, `Build a ${capital(name)} encounter`)),
      uploader(),
    ], drafts.length + saved.length + home.games.length > 0 &&
      tiles([home.games.map((one) => gameTile(one, remove(one, "games", one.file), rulesetChip(one.ruleset))), drafts, saved])),
    listed("Saved parties", home.parties.map((one) => partyTile(one, home, remove(one, "parties")))),
    listed("Ready to play", home.bundled.map((one) => encounter(one, `#setup/${one.id}`))),
    removed.length > 0 && h("details", h("summary", `Removed (${removed.length})`), removedRows(removed)),
    h("p.muted.small", `Everything you save is in ${home.folder}`),
  ];
}

function partyTile(party, home, remove) {
  const { id, name, ruleset, members, error } = party;
  const bringIn = (campaign) => campaign.change("bring_in", { source: ruleset, within: "parties", subject: id });
  const fight = async () => {
    const found = (await get(`campaigns/${ruleset}/parties`)).find((one) => one.name === name);
    await setUp(ruleset, { name: "New encounter", party: found.as_they_are, enemies: [] });
  };
  return h("li",
    h(".tile", h("h3", name), h(error ? "p.fault" : "p.muted", error ?? members.join(", ")),
      !error && h(".row",
        button("Start a campaign", () => newCampaign(home.rulesets.filter((one) => one.name === ruleset), { name, then: bringIn }), "compact"),
        button("Set up a fight", fight, "compact"))),
    h(".tile-tools", menu(`More for ${name}`, [["Remove", remove]])));
}

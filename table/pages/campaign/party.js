// The party at a glance, and adding to it.

import { edit } from "../builder/editor.js";
import { formView } from "../builder/form.js";
import { pick } from "../builder/picker.js";
import { get } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { bar, button, h } from "../common/dom.js";
import { ask } from "./question.js";
import { Draft } from "./drafts.js";
import { draftRows, emptyState, section, thingMenu } from "./lists.js";

export function partyTab(campaign) {
  const { party, party_offers } = campaign.about;
  const add = button("Add a character…", () => addMember(campaign), party.length ? "" : "primary");
  const here = party.some((one) => !one.absent);
  return section("The party", [here && party_offers.map((offer) => offerButton(campaign, undefined, offer)), add],
    draftRows(campaign, "member/", ({ key }) => editMember(campaign, key.slice("member/".length))),
    party.length ? h("ul.tiles.members", party.map((one) => memberTile(campaign, one)))
      : emptyState("Paste your players' sheets, pick ready-made heroes, or make them in a form."),
    party.length > 0 && h("div", h("a.button.primary", { href: campaign.link("encounters") }, "On to the encounters")));
}

function memberTile(campaign, member) {
  return h("li",
    h(`a.tile.${member.absent ? "absent" : ""}`, { href: campaign.link("party", member.id) }, h("h3", member.name), memberFacts(member)),
    h(".tile-tools", thingMenu(campaign, "party", campaign.about.party, member,
      ["Edit", () => editMember(campaign, member.id)], absenceItem(campaign, member))));
}

export const absenceItem = (campaign, { id, absent }) =>
  [absent ? "Is back" : "Is absent", () => campaign.change("absent", { member: id, absent: !absent })];

export const memberFacts = ({ fault, summary, health, text, earned, waiting, absent }) =>
  fault ? h("p.fault", fault) : [
    h("div.small", summary),
    bar(health, health < 0.3 ? "bad" : health < 0.7 ? "warn" : ""),
    h("p.small.muted", text),
    earned.length > 0 && h("div.small.muted", earned.join(" · ")),
    (absent || waiting.length > 0) && h(".row", absent && h("span.chip", "Absent"), waiting.map((one) => h("span.chip.boost", one))),
  ];

function addMember(campaign) {
  async function add(written, posted) {
    const known = posted && campaign.about.party.find(({ name }) => name.toLowerCase() === written.name.toLowerCase());
    if (known && (await isNewerSheet(known.name))) return (await sheetSaver(campaign, known.id))(written, posted);
    return campaign.change("join", { characters: [written], posted }, { quiet: true });
  }
  pick({ campaign, key: "joining", apart: true }, { title: "Add to the party", form: campaign.combatantForm, first: "Paste a sheet", add });
}

const isNewerSheet = (name) =>
  ask(`${name} is in the party already`, h("p", `Is this ${name}'s newer sheet? Updating takes everything from it, and History can undo that.`),
    [["Add as somebody else", false], [`Update ${name}`, true]], new Error("Nothing was changed."));

/** Gives a function that saves a pasted sheet over the member. How they are played is not on a sheet, and stays. */
export async function sheetSaver(campaign, member) {
  const { base } = await campaign.post("edit", { form: campaign.combatantForm, written: { member }, draft: "" });
  const { persona, dial, tactics } = base.data;
  return async (data, posted) =>
    campaign.change("save_member", { member, base, data: { persona, dial, tactics, ...data, ...(await keptEarnings(campaign, base.data, data)) }, posted });
}

/** A sheet with no funds on it may only have left them out. */
async function keptEarnings({ about: { earnings } }, old, data) {
  const missing = Object.keys(earnings).filter((key) => Number(old[key]) && !Number(data[key]));
  const content = [h("p", `${old.name} has these, and the sheet has none:`), h(".row", missing.map((key) => h("span.chip", `${earnings[key]}: ${old[key]}`)))];
  const keeps = missing.length && (await ask("Keep what was earned?", content, [["They are spent", false], ["Keep them", true]], new Error("Nothing was changed.")));
  return keeps ? Object.fromEntries(missing.map((key) => [key, old[key]])) : {};
}

export function editMember(campaign, member) {
  const save = (data, from) => campaign.change("save_member", { member, data, ...from });
  return edit({ campaign, apart: true }, { form: campaign.combatantForm, written: { member }, key: `member/${member}`, save, label: "Save", page: {} });
}

/** Without a `member`, everybody who is here does it. */
export function offerButton(campaign, member, { label, activity, values, fields, possible, needs_engine }, style = "", about = "") {
  async function act(typed) {
    if (needs_engine && !(await get(`engine/${campaign.about.ruleset}`)).ready) throw new Error("The engine is still being prepared. Try again in a minute.");
    await campaign.change("act", { member, activity, values: { ...values, ...typed } });
  }
  async function fillIn() {
    const draft = new Draft(campaign, `activity/${member ?? ""}/${label}/${about}`);
    const typed = (await draft.load())?.data ?? {};
    const changed = () => draft.keep({ data: typed, title: label, listed: false });
    dialog(label, (close) =>
      form(label, async () => (await act(typed), close(), draft.forget()), formView({ fields }, typed, { campaign, key: activity, changed })));
  }
  const name = about ? `${label}: ${about}` : label;
  return button(fields.length ? `${label}…` : label, fields.length ? fillIn : () => act(), style,
    { disabled: !possible, "aria-label": about ? name : undefined, "data-key": name });
}

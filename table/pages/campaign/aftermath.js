// After the fight: the awards, and the party brought up to date.

import { entryText } from "../builder/entry-text.js";
import { get, latestOnly, post } from "../common/api.js";
import { button, check, fill, guarded, h, number } from "../common/dom.js";
import { menu } from "../common/menu.js";
import { Campaign, openCampaign } from "./context.js";
import { Draft } from "./drafts.js";
import { newCampaign } from "./home.js";

export function aftermathPanel(table) {
  const element = h(".stack.aftermath");
  let step;
  const draw = () => {
    if (step !== table.view.step) {
      const body = h(".stack");
      fill(element, h("h2.actor", table.view.ending), body);
      guarded(show)(table, body);
    }
    step = table.view.step;
    return element;
  };
  return { draw };
}

async function show(table, element) {
  const campaign = openCampaign();
  const game = table.path.split("/").pop();
  const draft = new Draft(campaign, `awards/${game}`);
  const ask = latestOnly(120);
  const kept = (await draft.load())?.data;
  const first = await post(`${table.path}/aftermath`);
  const [awards, { titles }] = [kept ?? first.awards, first];
  const [enemies, total, party, footer, fault] = [h("tbody"), h("tfoot"), h("ul.entries"), h("footer.row.end"), h("p.fault", { role: "alert" })];
  const row = (head, cells) => h("tr", h("th", { scope: "row" }, head), cells.map((cell) => h("td", cell)));
  const keys = Object.keys(titles);

  async function refresh() {
    try {
      const result = await ask(() => post(`${table.path}/aftermath`, awards));
      if (result) draw(result);
    } catch (error) {
      fault.textContent = error.message;
    }
  }

  const changed = () => (draft.keep({ data: awards, title: `Awards for ${table.view.title}`, listed: false }), refresh());
  const amounts = (held, whose) => keys.map((key) =>
    number(held()[key] || "", {
      min: -9999, placeholder: "0", "aria-label": `Extra ${titles[key]} for ${whose}`,
      oninput: ({ target }) => ((held()[key] = Math.trunc(Number(target.value))), changed()),
    }));

  function draw(result) {
    const toggled = (all, id) => (all.includes(id) ? all.filter((one) => one !== id) : [...all, id]);
    const count = ({ id }) => ((awards.defeated = toggled(awards.defeated ?? result.enemies.filter((one) => one.counts).map((one) => one.id), id)), changed());
    const join = ({ id }) => ((awards.joining = toggled(awards.joining ?? result.party.filter((one) => one.joins).map((one) => one.id), id)), changed());
    fault.textContent = "";
    fill(enemies, result.enemies.map((one) =>
      row(check(h("span", one.name, h("small.muted", `${one.state}. ${one.why}`)), one.counts, () => count(one), { "data-key": one.id }),
        keys.map((key) => (one.counts && key in one.gives ? one.gives[key] : "–")))));
    fill(total, row("Each party member earns", keys.map((key) => result.earned[key])));
    fill(party, result.party.map((one) =>
      h("li.entry", entryText({ ...one, text: one.earned.join(" · ") }, one.changes.map((text) => h("span.chip", text)), one.waiting.map((text) => h("span.chip.boost", text))),
        !campaign.about.one_off && !one.member && check("Joins the party", one.joins, () => join(one), { "data-key": `join ${one.id}` }))));
    if (!campaign.about.one_off) fill(footer, inCampaign(result));
  }

  const give = (into, id) => into.change("results", { game: id, awards });
  const inCampaign = ({ up_to_date, given }) => up_to_date
    ? [h("span.chip.boost", "The party is up to date"), h("a.button.primary", { href: campaign.link("party") }, "Back to the party")]
    : button(given ? "Update the party again" : "Update the party", () => give(campaign, game), "primary");

  async function outsideAny() {
    const { ruleset } = campaign.about;
    const moveInto = async (into) => give(into, await into.change("bring_in", { source: ruleset, within: "games", subject: game }, { quiet: true }));
    const own = (await get("home")).campaigns.filter((one) => one.ruleset === ruleset).map(({ id, name }) => [name, async () => {
      const into = await Campaign.open(id);
      await moveInto(into);
      location.hash = into.link();
    }]);
    const start = () => newCampaign([{ name: ruleset }], { name: table.view.title, house_rules: first.house_rules, then: moveInto });
    return [own.length > 0 && menu("Add to a campaign", own, "Add to a campaign…"), button("Keep this party in a new campaign…", start, "primary")];
  }

  campaign.onchange = refresh;
  draw(first);
  if (kept) await refresh();
  fill(element,
    keys.length > 0 && first.party.length > 0 && [
      h("table.awards",
        h("thead", h("tr", ["Counts as defeated", ...Object.values(titles)].map((title) => h("th", { scope: "col" }, title)))),
        enemies, h("tbody", row("Extra, from you", amounts(() => awards.extra, "everybody"))), total),
      h("details", { open: Object.values(awards.own).flatMap(Object.values).some(Boolean) }, h("summary", "Extra for single characters"),
        h("table.awards", h("tbody", first.party.map((one) => row(one.name, amounts(() => (awards.own[one.id] ??= {}), one.name)))))),
    ],
    party, fault, footer);
  if (campaign.about.one_off && first.party.length) fill(footer, await outsideAny());
}

// After the fight: experience, updated sheets, and the party saved for next time.

import { post } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, check, copy, counted, field, fill, guarded, h, number, segments } from "../common/dom.js";
import { STYLES, forumStyle } from "../fight/sharing.js";

export function aftermathPanel(table) {
  const element = h(".stack");
  let step;
  const draw = () => {
    if (step !== table.view.step) fill(element, content(table));
    step = table.view.step;
    return element;
  };
  return { draw };
}

function content(table) {
  const [earnings, party, saved] = [h(".stack"), h("ul.entries"), h("p.saved", { role: "status" })];
  let defeated = null;
  let latest = 0;
  const reckoning = () => ({ defeated, experience: Number(extra.value), skill_experience: Number(extraSkill.value) });
  const reckon = () => post(`${table.path}/aftermath`, { ...reckoning(), style: forumStyle() });
  const refresh = guarded(async () => {
    const mine = ++latest;
    const result = await reckon();
    if (mine !== latest) return;
    defeated = result.enemies.filter((one) => one.counts).map((one) => one.id);
    const toggle = ({ id }) => ((defeated = defeated.includes(id) ? defeated.filter((one) => one !== id) : [...defeated, id]), refresh());
    fill(earnings, result.award && experienceTable(result, toggle, extra, extraSkill));
    fill(party, result.party.map((member, at) => memberRow(member, () => showSheet(member, async () => (await reckon()).party[at].sheet))));
  });
  const [extra, extraSkill] = ["Extra experience", "Extra skill experience"].map((label) =>
    number(0, { "aria-label": label, "data-key": label, onchange: refresh }));
  const name = h("input", { value: `${table.view.title} party`.slice(0, 80), required: true, maxLength: 80 });
  refresh();
  return [
    h("h2.actor", table.view.ending),
    earnings,
    party,
    form("Save the party", async () => {
      const { file, id } = await post(`${table.path}/party`, { ...reckoning(), name: name.value });
      fill(saved, h("a.button", { href: `#setup/party-${id}`, title: file }, "Saved. Set up their next fight")).scrollIntoView({ block: "nearest" });
    }, field("Keep them, wounds and all, for the next fight as", name)),
    saved,
  ];
}

function experienceTable({ enemies, award }, toggle, extra, extraSkill) {
  const row = (first, ...cells) => h("tr", h("th", { scope: "row" }, first), cells.map((cell) => h("td", cell)));
  return h("table.awards",
    h("thead", h("tr", ["Counts as defeated", "Level", "Threat rank", "EXP", "Skill EXP"].map((title) => h("th", { scope: "col" }, title)))),
    h("tbody",
      enemies.map((one) =>
        row(check([one.name, h("small.muted", one.fate)], one.counts, () => toggle(one), { "data-key": one.id }),
          one.level, one.rank, one.counts ? one.experience : "–", one.counts ? one.skill_experience : "–")),
      row("Extra, from you", "", "", extra, extraSkill)),
    h("tfoot", row("Each party member earns", "", "", award.experience, award.skill_experience)));
}

function memberRow(member, open) {
  const facts = [member.summary, "experience" in member && `${member.experience} EXP`, member.practice > 0 && `revealed a hidden foe ${counted(member.practice, "time")}`];
  return h("li.entry",
    h(".grow", h("b", member.name), " ", h("span.muted.small", facts.filter(Boolean).join(" · "))),
    member.levels_due > 0 && h("span.chip.boost", `${counted(member.levels_due, "level")} to take`),
    member.sheet && button("Sheet", open, "quiet.compact", { "aria-label": `${member.name}'s sheet` }));
}

function showSheet(member, read) {
  const text = h("textarea", { rows: 16, readOnly: true, value: member.sheet, "aria-label": "The sheet" });
  const restyle = async (style) => (localStorage.setItem("style", style), (text.value = await read()));
  restyle(forumStyle());
  dialog(`${member.name}'s sheet`, () => [
    segments("Markup", STYLES, forumStyle(), restyle),
    text,
    h("footer", button("Copy", () => copy(text), "primary")),
  ]);
}

// One member of the party between fights.

import { sheetPane } from "../builder/words.js";
import { edit } from "../builder/editor.js";
import { latestOnly } from "../common/api.js";
import { dialog } from "../common/dialog.js";
import { button, copy, fill, guarded, h, searchBox, segments } from "../common/dom.js";
import { menu } from "../common/menu.js";
import { STYLES, forumStyle } from "../fight/sharing.js";
import { absenceItem, editMember, memberFacts, offerButton, sheetSaver } from "./party.js";

const LONG_LIST = 10;
// What is open outlasts the redrawing after each change.
const open = { panel: null, search: "" };

export async function memberTab(campaign, id) {
  const member = await campaign.get("member", { id });
  const body = h(".stack");
  const titles = member.panels.map(({ title }) => title);
  const show = (title) => fill(body, panelView(campaign, member, member.panels[titles.indexOf(title)]));
  if (!titles.includes(open.panel)) Object.assign(open, { panel: titles[0], search: "" });
  if (titles.length) show(open.panel);
  return h(".member",
    h("aside.panel.stack",
      h("a.small", { href: campaign.link("party") }, "← The party"),
      h(".row.spread", h("h2.member-name", member.name),
        menu(`More for ${member.name}`, [["Replace with a pasted sheet", () => pasteOver(campaign, member)], absenceItem(campaign, member)])),
      memberFacts(member),
      h(".row", button("Edit", () => editMember(campaign, id)), !member.fault && button("Sheet to post", () => showSheet(campaign, member)))),
    titles.length > 0 && h("section.panel.stack",
      segments("Between fights", titles.map((title) => [title, title]), open.panel, (panel) => (Object.assign(open, { panel, search: "" }), show(panel))),
      body));
}

function panelView(campaign, member, { note, offers, rows }) {
  const views = rows.map((row) =>
    h("li.entry", h(".grow", h("b", row.title), row.detail && h("p.small.muted", row.detail)),
      h(".row.end", row.offers.map((offer) => offerButton(campaign, member.id, offer, "compact.repeats", row.title)))));
  const search = rows.length > LONG_LIST && searchBox("Search", views, (_, text) => (open.search = text), open.search);
  return [
    h("p.muted", note),
    offers.length > 0 && h(".row", offers.map((offer, at) => offerButton(campaign, member.id, offer, at === 0 && offer.possible ? "primary" : ""))),
    search,
    h("ul.entries", views),
  ];
}

function showSheet(campaign, member) {
  const text = h("textarea", { rows: 18, readOnly: true, "aria-label": "The sheet" });
  const note = h("p.small.caution", { role: "status" });
  const styles = member.posted ? [["posted", "As the player wrote it"], ...STYLES] : STYLES;
  const first = member.posted ? "posted" : forumStyle();
  const newest = latestOnly(0);
  const restyle = guarded(async (style) => {
    if (style !== "posted") localStorage.setItem("style", style);
    const sheet = await newest(() => campaign.get("sheet", { id: member.id, style }));
    if (sheet) [text.value, note.textContent] = [sheet.text, sheet.note];
  });
  restyle(first);
  dialog(`${member.name}'s sheet`, () => [segments("Markup", styles, first, restyle), note, text, h("footer", button("Copy", () => copy(text), "primary"))]);
}

async function pasteOver(campaign, { id, name }) {
  const [scope, form] = [{ campaign, key: `posted/${id}`, apart: true }, campaign.combatantForm];
  const saveSheet = await sheetSaver(campaign, id);
  const pane = await sheetPane(scope, async (read, { posted, adjusting, done }) => {
    const save = async (data) => (await saveSheet(data, posted), await done(), box.close());
    await (adjusting ? edit(scope, { form, written: read, key: `${scope.key}/form`, save, label: "Save" }) : save(read));
  }, "Replace the character");
  const box = dialog(`A new sheet for ${name}`, () => pane, "wide.picker");
}

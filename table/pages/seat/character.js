// A player's characters between fights: the sheet, their points and the shop.

import { randomId } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { bar, button, fill, guarded, h, searchBox, segments, toast } from "../common/dom.js";

const LONG_LIST = 10;

export function characterTab(link) {
  const element = h(".stack");
  let characters, member;
  let open = "Sheet";

  const load = guarded(async () => {
    ({ characters } = await link.get(""));
    member = (characters.find(({ id }) => id === member) ?? characters[0])?.id;
    if (!member) return fill(element, h("p.empty", "Your GM has not given you a character yet."));
    const asked = member;
    const page = await link.get(`/character?${new URLSearchParams({ id: member })}`);
    if (asked === member) draw(page);
  });

  function draw(page) {
    const { name, summary, health, earned, waiting, sheet, panels, is_fighting, can_spend } = page;
    const panel = panels.find(({ title }) => title === open);
    const titles = ["Sheet", ...panels.map(({ title }) => title)].map((title) => [title, title]);
    fill(element,
      characters.length > 1 && segments("Character", characters.map((one) => [one.id, one.name]), member, (id) => ((member = id), load())),
      h("section.panel.stack.character-head",
        h(".row.spread", h("h2.actor", name), h("p.small", summary)),
        bar(health, health < 0.3 ? "bad" : health < 0.7 ? "warn" : ""),
        earned.length > 0 && h("p.small.muted", earned.join(" · ")),
        waiting.length > 0 && h(".row", waiting.map((text) => h("span.chip.boost", text))),
        is_fighting && h("p.small.caution", "This leaves out what has happened in the fight.", can_spend && " Spending waits until that is over.")),
      panels.length > 0 && segments("Between fights", titles, panel ? open : "Sheet", (title) => ((open = title), draw(page))),
      h("section.panel.stack", panel ? panelView(panel) : h(".sheet", filledIn(sheet).map(sheetLine))));
  }

  function panelView({ note, offers, rows }) {
    const views = rows.map(({ title, detail, offers }) =>
      h("li.entry", h("div", h("b", title), detail && h("p.small.muted", detail)), h(".row.end", offers.map((offer) => offerButton(offer, title)))));
    return [
      h("p.muted", note),
      offers.map((offer) => offerButton(offer)),
      rows.length > LONG_LIST && searchBox("Search", views, () => {}),
      h("ul", views),
    ];
  }

  /** Only the GM can undo it, so it is asked about first. */
  function offerButton({ id: offer, label, possible }, about) {
    const ask = () => dialog(about ?? label, (close) => form(label, async () => {
      try {
        toast((await link.request("POST", "/spend", { id: randomId(), member, offer })).said);
        close();
      } finally {
        await load();
      }
    }, h("p.muted", "Only your GM can undo this.")));
    return button(label, ask, about ? "" : "primary", { disabled: !possible, "aria-label": about ? `${label}: ${about}` : label });
  }

  return { element, opened: load };
}

/** Without a forum form's blank fields and empty sections. */
const filledIn = (sheet) => sheet.replace(/^(Sheet format:.*|[^:\n]*:(?!\n[- ] ))\n/gm, "").replace(/^--.*\n(?=--|$(?!\n))/gm, "").split("\n");

/** The sheet is written for a forum, with dashes around its headings. */
function sheetLine(line) {
  const heading = line.match(/^-{2,}(.*?)-*$/)?.[1].trim();
  if (heading !== undefined) return heading && h("h2", heading);
  const [, label, value] = line.match(/^([^:]*:)?(.*)$/);
  return h("p", label && h("span.muted", label), value);
}

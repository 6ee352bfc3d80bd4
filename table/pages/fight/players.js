// The players' page. It can only watch, and is sent only what they may know.

import { call } from "../common/api.js";
import { chip, fighterCard, orderStrip, showWhoActs, standingFirst } from "./cards.js";
import { SIDES, brand, fill, h, pause } from "../common/dom.js";
import { logLines, logPanel } from "./log.js";

const app = document.getElementById("app");
const log = logPanel();
const [top, strip, offline] = [h("header.top"), h(".strip"), h("span.chip.status", { hidden: true }, "Reconnecting…")];
const notes = h(".row.notes");
const prompt = h("h2.actor", { "aria-live": "polite" });
const sides = SIDES.map(([side, title]) => h(`section.side.${side}`, { "aria-label": title }));
const page = h(".fight", top, strip, notes, h("main.board", sides[0], h(".centre", h("section.panel.stage", prompt), log.element), sides[1]));

function draw(view) {
  if (!page.isConnected) fill(app, page);
  document.title = `${view.title} · Foecraft`;
  fill(top, brand(), h("h1", view.title), h("span.chip", "Players' view"), offline);
  fill(strip, h("b.round", `Round ${view.round}`), orderStrip(view.order));
  showWhoActs(strip);
  fill(prompt, view.prompt);
  fill(notes, view.notes.map((text) => chip({ kind: "note", text })));
  SIDES.forEach(([side, title], at) =>
    fill(sides[at], h("h2.side-name", title), h("ul.cards", standingFirst(view.fighters).filter((one) => one.side === side).map((one) => fighterCard(one)))));
  log.show(logLines(view.log));
}

for (let shown; ; await pause(1000)) {
  try {
    const view = await call("GET", "watch", undefined, location.hash.slice(1));
    offline.hidden = true;
    if (shown !== (shown = JSON.stringify(view))) draw(view);
  } catch (error) {
    offline.hidden = false;
    if (!page.isConnected) fill(app, h("main.notice", brand(), h("h1", "Nothing to show"), h("p", error.message)));
  }
}

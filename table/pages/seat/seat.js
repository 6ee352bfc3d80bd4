// A player's own page. Its address holds the seat's key.

import { brand, button, fill, guarded, h, pause, segments } from "../common/dom.js";
import { characterTab } from "./character.js";
import { fightTab } from "./fight.js";
import { Link } from "./link.js";
import { ordersTab } from "./orders.js";

const app = document.getElementById("app");
const link = new Link();
let revoked = false;

const notice = (title, text) => fill(app, h("main.notice", brand(), h("h1", title), h("p", text)));
link.onrevoked = (cause) => ((revoked = true), notice("This link does not work", cause));
link.onchange = () => link.offline && notice("The table is not answering", "It may be switched off. This page keeps trying.");
addEventListener("hashchange", () => location.reload());

function seatPage(about) {
  const tabs = { Fight: fightTab(link), Orders: ordersTab(link, about), Character: characterTab(link) };
  const offline = h("span.chip.status", { role: "status" }, "Reconnecting…");
  const [main, chooser, nav] = [h("main"), h(".chooser"), h("nav.bottom", { "aria-label": "Pages" })];
  let open, chosen, wasUp;
  let hadFight = link.fights.some((one) => !one.is_over);

  const current = () => link.fights.find(({ id }) => id === chosen) ?? link.fights.find((one) => one.decision) ?? link.fights[0];

  function show(name) {
    open = name;
    fill(main, tabs[name].element);
    tabs[name].opened?.();
    scrollTo(0, 0);
    draw();
  }

  function draw() {
    const fight = current();
    const isUp = link.fights.some(({ decision }) => decision && !decision.proposal);
    if (isUp && wasUp === false && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    wasUp = isUp;
    document.title = `${isUp ? "● Your move · " : ""}${about.campaign} · Foecraft`;
    offline.hidden = !link.offline;
    const titles = link.fights.map(({ id, title, decision }) => [id, `${decision ? "● " : ""}${title}`]);
    fill(chooser, titles.length > 1 && open !== "Character" && segments("Fight", titles, fight.id, (id) => ((chosen = id), draw())));
    for (const [name, tab] of Object.entries(buttons)) tab.ariaCurrent = name === open ? "page" : null;
    buttons.Fight.classList.toggle("calls", isUp && open !== "Fight");
    tabs[open].draw?.(fight);
    const fighting = link.fights.some((one) => !one.is_over);
    if (hadFight === (hadFight = fighting) || open !== "Character") return;
    if (fighting && !document.querySelector("dialog")) show("Fight");
    else tabs.Character.opened();
  }

  const buttons = Object.fromEntries(Object.keys(tabs).map((name) => [name, button(name, () => show(name), "quiet")]));
  fill(nav, Object.values(buttons));
  fill(app, h(".seat", h("header.top", brand(), h("h1", about.campaign), offline, h("span.muted", about.name)), chooser, main, nav));
  link.onchange = draw;
  show(link.fights.length ? "Fight" : "Character");
}

async function start() {
  const [about] = await Promise.all([link.get(""), link.refresh()]);
  seatPage(about);
  const refresh = guarded(() => revoked || link.refresh());
  document.addEventListener("visibilitychange", refresh);
  for (let tick = 1; !revoked; tick += 1) {
    await pause(1000);
    if (!document.hidden || tick % 15 === 0) await refresh();
  }
}

start().catch((error) => revoked || notice("That did not open", error.message));

// The screen of a fight.

import { aftermathPanel } from "../campaign/aftermath.js";
import { get, stock } from "../common/api.js";
import { fighterCard, orderStrip, standingFirst } from "./cards.js";
import { dieForm, overrideRoll } from "./dice.js";
import { bar, brand, button, capital, fill, guarded, h } from "../common/dom.js";
import { SIDES } from "../campaign/draft.js";
import { editCombatant } from "./edit.js";
import { logLines, logPanel } from "./log.js";
import { preferences, seatLabel, shortcuts } from "./preferences.js";
import { endFight, improvise, reinforce } from "./rulings.js";
import { playersLink, roundPost } from "./sharing.js";
import { Table } from "./table.js";
import { turnPanel } from "./turn.js";

export async function fightScreen(id, signal) {
  const first = await get(`games/${id}`);
  const table = new Table(id, first, await stock(first.ruleset), signal);
  // A dialog is about the fight as it stands, so the autopilot stops first.
  const opener = (open, ...given) => async () => (await table.stop(), open(table, ...given));
  const [top, strip, chance] = [h("header.top"), h(".strip"), h(".chance-meter", { role: "status" })];
  const sides = SIDES.map(([side, title]) => h(`section.side.${side}`, { "aria-label": title }));
  const stage = h("section.panel.stage", { "aria-label": "Turn" });
  const whispers = h(".whispers", { role: "status" });
  const log = logPanel(button("Narrate…", opener(improvise, null), "quiet.compact"));
  const drawSides = () => SIDES.forEach(([side, title], at) => fill(sides[at], sideColumn(table, side, title, opener, turn.aimAt)));
  const turn = turnPanel(table, opener, drawSides);
  const aftermath = aftermathPanel(table);
  const dismissed = new Set();
  let judged;

  async function weigh() {
    const { step, outcome, settings, fighters } = table.view;
    const matter = JSON.stringify([step, settings.sides, fighters.map((one) => one.seat)]);
    if (matter === judged) return;
    judged = matter;
    fill(whispers);
    if (outcome) return fill(chance);
    const outlook = await get(`${table.path}/outlook`);
    if (matter !== judged) return;
    fill(chance, h("span", "Party's win chance ", h("b", outlook.win.text)), bar(outlook.win.chance, "chance"));
    fill(whispers, outlook.morale.filter(({ who }) => !dismissed.has(who)).map((hint) => whisper(table, hint, dismissed)));
  }

  table.onchange = () => {
    const { view } = table;
    document.title = `${view.title} · Foecraft`;
    fill(top, topBar(table, opener));
    const order = view.order.map(({ id, place }) => ({ ...table.fighter(id), place }));
    fill(strip, h("b.round", `Round ${view.round}`), orderStrip(order), chance);
    stage.classList.toggle("over", Boolean(view.outcome && !view.pending));
    if (view.pending) fill(stage, dieForm(table)).querySelector("input").focus();
    else if (view.outcome) fill(stage, aftermath.draw());
    else if (turn.draw() !== stage.firstChild) fill(stage, turn.element);
    if (!view.turn) drawSides();
    followActor(sides);
    const earlier = !view.log_is_whole && button("Show the whole fight", () => ((table.wholeLog = true), table.reload()), "quiet");
    log.show(earlier, logLines(view.log, view.pending ? null : (die) => opener(overrideRoll, die)()));
    weigh().catch(() => {}); // a command will say if the table is gone
  };

  addEventListener("keydown", guarded((event) => onKey(event, table, turn)), { signal });
  table.onchange();
  requestAnimationFrame(() => stage.querySelector(".die-form input")?.focus());
  return h(".fight", top, strip, h("main.board", sides[0], h(".centre", stage, whispers, log.element), sides[1]));
}

/** Only a side that scrolls by itself moves, and never the page. */
function followActor(sides) {
  for (const side of sides.filter((one) => one.scrollHeight > one.clientHeight)) {
    side.querySelector(".acting")?.scrollIntoView({ block: "nearest" });
  }
}

function topBar(table, opener) {
  const { view } = table;
  const tool = (label, action, more) => button(label, action, "quiet", { "data-key": label, ...more });
  const travel = (type, allowed, title) => tool(capital(type), () => table.send({ type }), { disabled: !allowed, title });
  return [
    brand("#"),
    h("h1", view.title),
    view.field && h("span.chip", view.field),
    h("nav", { "aria-label": "Tools" },
      travel("undo", view.can_undo, "Ctrl+Z"),
      travel("redo", view.can_redo, "Ctrl+Shift+Z"),
      h("span.divider"),
      tool("Forum post", opener(roundPost)),
      tool(view.settings.curtain ? "Players' view (paused)" : "Players' view", opener(playersLink)),
      tool("Dice and autopilot", opener(preferences)),
      tool("End fight", opener(endFight), { disabled: Boolean(view.outcome || view.pending) }),
      tool("?", shortcuts, { "aria-label": "Keyboard shortcuts" })),
  ];
}

function sideColumn(table, side, title, opener, aimAt) {
  const { fighters, turn, pending, order } = table.view;
  const card = (one) => {
    const aim = turn && aimAt(one.id);
    const edit = aim ? button("Target", aim, "quiet.compact.cover.aim", { "aria-label": `Target ${one.name}` }) : button("Edit", opener(editCombatant, one.id), "quiet.compact.cover", {
      "aria-label": `Edit ${one.name}`, "data-key": `edit ${one.id}`, disabled: Boolean(pending),
    });
    const marks = [...one.marks, ...(one.concealed ? [{ kind: "secret", text: "Hidden from players" }] : [])];
    return fighterCard({ ...one, marks, acting: one.id === (turn?.who ?? order.find(({ place }) => place === "now")?.id) }, edit, seatLabel(one));
  };
  const own = fighters.filter((one) => one.side === side);
  return [
    h(".row.spread", h("h2.side-name", title),
      button("+ Add", opener(reinforce, side), "quiet.compact", { "aria-label": `Add to the ${side}`, "data-key": side, disabled: Boolean(pending) })),
    h("ul.cards", standingFirst(own).map(card)),
  ];
}

/** A persona's morale has broken. It is only ever a suggestion. */
function whisper(table, { who, text, label, presence }, dismissed) {
  const note = h(".whisper", h("span.grow", text),
    button(label, async () => (await table.stop(), table.send({ type: "edit", who, presence })), "compact"),
    button("Fights on", () => (dismissed.add(who), note.remove()), "quiet.compact"));
  return note;
}

function onKey(event, table, turn) {
  if (event.repeat || event.altKey || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  const typing = event.target.matches("input, textarea, select");
  if (event.ctrlKey || event.metaKey) {
    const type = key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : null;
    if (!type || (typing && !table.view.pending)) return;
    event.preventDefault();
    return table.view[`can_${type}`] && table.send({ type });
  }
  if (key === "escape" && table.view.pending) return table.send({ type: "cancel" });
  if (typing) return;
  if (key === "?") return shortcuts();
  // Space still presses a button that was reached with Tab.
  if (key === " " && event.target.matches("button") && tabbed) return;
  const shortcut = table.view.turn && turn.element.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
  if (!shortcut) return;
  event.preventDefault();
  document.activeElement.blur();
  shortcut.click();
}

let tabbed = false;
addEventListener("keydown", (event) => (tabbed ||= event.key === "Tab"));
addEventListener("pointerdown", () => (tabbed = false));

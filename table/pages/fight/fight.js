// The screen of a fight.

import { aftermathPanel } from "../campaign/aftermath.js";
import { get } from "../common/api.js";
import { SIDES, bar, button, fill, h } from "../common/dom.js";
import { seatsPanel } from "../seat/gm-fight.js";
import { explainMeter } from "./briefing.js";
import { chip, fighterCard, orderStrip, showWhoActs, standingFirst } from "./cards.js";
import { debrief } from "./debrief.js";
import { dieForm, overrideRoll } from "./dice.js";
import { editCombatant } from "./edit.js";
import { listenForKeys } from "./keys.js";
import { logLines, logPanel } from "./log.js";
import { editNotes } from "./notes.js";
import { notices } from "./notices.js";
import { postsPanel } from "./posts.js";
import { controllerLabel } from "./preferences.js";
import { improvise, reinforce, reorder } from "./rulings.js";
import { Table } from "./table.js";
import { topBar } from "./top-bar.js";
import { turnPanel } from "./turn.js";
import { webhook } from "./webhook.js";

export async function fightScreen(id, signal) {
  const [first, options] = await Promise.all([get(`games/${id}`), get(`games/${id}/options`)]);
  const table = new Table(id, first, options, signal);
  // A dialog is about the fight as it stands, so the autopilot stops first.
  const opener = (open, ...given) => async () => (await table.stop(), open(table, ...given));
  const channel = webhook(table);
  const top = topBar(table, opener, channel.open);
  const [strip, notes, meter] = [h(".strip"), h(".row.notes"), winMeter(table)];
  const changeOrder = button("Order…", opener(reorder), "quiet.compact", { "aria-label": "Change the order" });
  const howItWent = button("How it went…", opener(debrief), "compact");
  const sides = SIDES.map(([side, title]) => sideColumn(table, side, title, opener));
  const drawSides = () => sides.forEach((side) => side.draw(turn.aimAt));
  const turn = turnPanel(table, opener, drawSides);
  const stage = h("section.panel.stage", { "aria-label": "Turn" });
  const posts = h("ul.posts", { "aria-label": "Pasted posts" });
  const waiting = h(".notices", { role: "status" });
  const log = logPanel(h(".row", button("Notes…", opener(editNotes), "quiet.compact"), button("Narrate…", opener(improvise, null), "quiet.compact")));
  const aftermath = aftermathPanel(table);
  let waitedFor;

  table.onchange = () => {
    const { view } = table;
    document.title = `${view.title} · Foecraft`;
    top.draw();
    const order = view.order.map(({ id, place }) => ({ ...table.fighter(id), place }));
    fill(strip, h("b.round", `Round ${view.round}`), orderStrip(order), view.turn && changeOrder, view.outcome && howItWent, meter.element);
    fill(notes, view.notes.map(chip));
    stage.classList.toggle("over", Boolean(view.outcome && !view.pending));
    // A die that is half typed outlasts a change that is not about it.
    const asked = JSON.stringify([view.step, view.pending]);
    const sameDie = waitedFor === (waitedFor = asked);
    if (view.pending) sameDie || fill(stage, dieForm(table)).querySelector(".die-form input")?.focus();
    else if (view.outcome) fill(stage, aftermath.draw());
    else if (turn.draw() !== stage.firstChild) fill(stage, turn.element);
    if (!view.turn) drawSides();
    fill(posts, postsPanel(table, opener));
    fill(waiting, channel.warning, notices(table));
    showWhoActs(strip);
    followActor(sides.map((side) => side.element));
    const earlier = !view.log_is_whole && button("Show the whole fight", () => ((table.wholeLog = true), table.reload()), "quiet");
    log.show(earlier, logLines(view.log, (die) => !view.pending && opener(overrideRoll, die), view.unreviewed));
    meter.update().catch(() => {}); // a command will say if the table is gone
  };

  const page = h(".fight", top.element, strip, notes,
    h("main.board", sides[0].element, h(".centre", posts, stage, waiting, seatsPanel(table, signal), log.element), sides[1].element));
  listenForKeys(table, page, signal);
  table.onchange();
  requestAnimationFrame(() => (showWhoActs(strip), stage.querySelector(".die-form input")?.focus()));
  return page;
}

function winMeter(table) {
  let measured, found;
  let busy = false;
  const element = button("", () => explainMeter(found), "quiet.chance-meter", { hidden: true });
  // One request at a time, so that a fast autopilot never queues trial fights behind it.
  async function update() {
    const { step, outcome, fighters } = table.view;
    const matter = JSON.stringify([step, fighters.map((one) => one.controller)]);
    element.hidden = Boolean(outcome) || !found;
    if (busy || outcome || matter === measured) return;
    busy = true;
    found = await get(`${table.path}/meter`).finally(() => (busy = false));
    measured = matter;
    element.title = [found.method, ...found.differences].join(" ");
    fill(element, h("span", "Party's win chance ", h("b", found.text)), bar(found.chance, "chance"));
    await update();
  }
  return { element, update };
}

/** Only a side that scrolls by itself moves, and never the page. */
function followActor(sides) {
  for (const side of sides.filter((one) => one.scrollHeight > one.clientHeight)) {
    side.querySelector(".acting")?.scrollIntoView({ block: "nearest" });
  }
}

function sideColumn(table, side, title, opener) {
  const add = button("+ Add", opener(reinforce, side), "quiet.compact", { "aria-label": `Add to the ${side}` });
  const cards = h("ul.cards");
  const element = h(`section.side.${side}`, { "aria-label": title }, h(".row.spread", h("h2.side-name", title), add), cards);

  function draw(aimAt) {
    const { fighters, turn, pending, order } = table.view;
    const acting = turn?.who ?? order.find(({ place }) => place === "now")?.id;
    const card = (one) => {
      const aim = turn && aimAt(one.id);
      const tool = aim
        ? button("Target", aim, "quiet.compact.cover.aim", { "aria-label": `Target ${one.name}` })
        : button("Edit", opener(editCombatant, one.id), "quiet.compact.cover", {
          "aria-label": `Edit ${one.name}`, "data-key": `edit ${one.id}`, disabled: Boolean(pending),
        });
      return fighterCard({ ...one, marks: [...one.marks, ...marksForTheGm(one)], acting: one.id === acting }, tool, controllerLabel(one));
    };
    add.disabled = Boolean(pending);
    fill(cards, standingFirst(fighters.filter((one) => one.side === side)).map(card));
  }
  return { element, draw };
}

const marksForTheGm = ({ name, public_name, public_card, concealed, stand_in }) => [
  concealed && { kind: "secret", text: "Hidden from players" },
  public_name !== name && { kind: "secret", text: `Players see “${public_name}”`, about: "Its own number would give away somebody unseen." },
  public_card && { kind: "secret", text: `Players see: ${public_card}`, about: "What somebody unseen has done to it is left out." },
  stand_in && { kind: "status", text: "Stand-in agent", about: stand_in },
].filter(Boolean);

// The decision at hand: an action and a target, a suggestion, or the autopilot.

import { get } from "../common/api.js";
import { button, counted, fill, h, kbd, select, toast } from "../common/dom.js";
import { sentences } from "./log.js";
import { onChosen } from "./menus.js";
import { CONTROLS, PACES } from "./preferences.js";
import { improvise } from "./rulings.js";

const KEYS = "1234567890acdfjklmnoqruvwxyz";
const PLAIN_KEYS = { hold: "h", guard: "g", block: "b", evade: "e", tension: "t" };

/** `ondraw` lets the cards follow, since a target can be chosen on them too. */
export function turnPanel(table, opener, ondraw) {
  const [top, below] = [h(".stack"), h(".stack")];
  const element = h(".stack", top, below);
  let step, chosen, byHand, advice;

  function draw() {
    const { turn } = table.view;
    if (!turn) return element;
    const actor = table.fighter(turn.who);
    const now = JSON.stringify([table.view.step, actor.controller]);
    if (step !== now) {
      [step, chosen, byHand, advice] = [now, null, false, null];
      if (actor.controller.control === "suggest") ask();
    }
    const manual = byHand || actor.controller.control === "manual";
    const body = chosen ? targets : manual ? moves : actor.controller.control === "suggest" ? suggestions : autopilot;
    fill(below, body());
    element.className = `stack ${actor.side}`;
    fill(top, heading(table, actor));
    ondraw();
    return element;
  }

  async function ask() {
    const asked = step;
    const options = await get(`${table.path}/advice`).then((answer) => answer.options, (error) => (toast(error.message, "bad"), []));
    if (asked !== step) return;
    advice = options;
    draw();
  }

  /** A click counts only for the step that its button was drawn for. */
  const acting = (move, target, drawnAt = table.view.step) => () =>
    drawnAt === table.view.step && table.send({ type: "act", who: table.view.turn.who, move, target });
  const tool = (label, key, action, style = "quiet") =>
    button([label, kbd({ " ": "Space", escape: "Esc" }[key] ?? key.toUpperCase())], action, style, { "data-shortcut": key, "data-key": label });
  const chooseByHand = () => tool("Choose for it", "c", async () => (await table.stop(), (byHand = true), draw()));
  const improviser = () => tool("Improvise…", "i", () => opener(improvise, table.view.turn.who)());

  function moves() {
    let next = 0;
    const one = (move) => {
      const key = PLAIN_KEYS[move.kind] ?? KEYS[next++];
      if (move.refusal) return choice(move.name, key, [move.refusal], () => toast(move.refusal), "refused", move.about);
      const [first] = move.targets;
      const onclick = first.id ? () => ((chosen = move), draw()) : acting(move.move, null);
      return choice(move.name, key, [first.id ? chances(move.targets) : first.odds.join(" · "), move.note], onclick, PLAIN_KEYS[move.kind] && "plain", move.about);
    };
    const back = byHand && tool("Back", "escape", () => ((byHand = false), draw()));
    return [h(".choices", { role: "group", "aria-label": "Actions" }, table.view.turn.moves.map(one)), h(".row.end", back, improviser())];
  }

  function targets() {
    const one = ({ id, odds }, at) => {
      const target = table.fighter(id);
      const health = target.standing ? `${target.hp}/${target.max_hp} ${target.unit}` : target.health;
      return choice(target.name, KEYS[at], [health, odds.join(" · ")], acting(chosen.move, id), `target.${target.side}`);
    };
    return [
      h(".row.spread", h("p", h("b", chosen.name), ": choose a target"), tool("Back", "escape", () => ((chosen = null), draw()))),
      chosen.about && h("p.muted.small", chosen.about),
      h(".choices.wide", { role: "group", "aria-label": "Targets" }, chosen.targets.map(one)),
    ];
  }

  function suggestions() {
    const one = (option, at) =>
      h("li", button([
        kbd(at + 1),
        h("span.grow", h("b", option.label), h("span.why", option.reason)),
      ], acting(option.move, option.target), `suggestion.${at ? "" : "best"}`, { "data-shortcut": at + 1, "data-key": `option ${at}` }));
    return [
      h("ol.stack.suggestions", { "aria-label": "Suggestions" }, advice ? advice.map(one) : h("li.muted", "Thinking…")),
      h(".row.end", advice?.length > 0 && tool("Take the first", " ", acting(advice[0].move, advice[0].target)), chooseByHand(), improviser()),
    ];
  }

  function autopilot() {
    const pace = onChosen(select(PACES, table.view.settings.pace, { "data-key": "pace" }), (pace) => table.send({ type: "prefer", pace }));
    const controls = table.playingOn
      ? [tool("Stop", " ", () => table.stop(), "primary.large"), h("span.muted", "Playing on…")]
      : [tool("Play one action", " ", () => Promise.all([table.send({ type: "auto" }), table.stop()]), "primary.large.repeats"),
         tool("Play on until a player is up", "p", () => table.playOn(), "large")];
    return [h(".row", controls), h(".row.spread", h("label.row.muted", "Pace", pace), h(".row", chooseByHand(), improviser()))];
  }

  const aimAt = (id) => chosen?.targets.some((target) => target.id === id) && acting(chosen.move, id);
  return { element, draw, aimAt };
}

function heading(table, actor) {
  const { turn, log } = table.view;
  const control = select(CONTROLS, actor.controller.control, { "aria-label": `${actor.name} is played`, "data-key": "control" });
  onChosen(control, (chosen) => table.send({ type: "controller", who: actor.id, control: chosen }));
  const strike = turn.striking && log.findLast((line) => line.strike);
  const cause = strike ? sentences(strike) : `Before ${table.fighter(turn.of)?.name ?? "the next"}'s turn.`;
  return [
    h(".row.spread",
      h(".row.grow",
        h("h2.actor", { "aria-live": "polite" }, turn.reacting ? `${actor.name} may interrupt` : `${actor.name}'s turn`),
        h("span.actions", h("span.pips", { "aria-hidden": "true" }, "◆".repeat(Math.min(turn.actions, 8))), `${counted(turn.actions, "action")} left`)),
      control),
    turn.reacting && h("p.interrupt", cause),
  ];
}

/** "85% to hit", or "60–85% to hit" and "heals 20–23" where it depends on the target. */
function chances(targets) {
  const told = [...new Set(targets.map(({ odds }) => odds[0] ?? ""))];
  const [words] = told.map((text) => text.replace(/\d+/, "#"));
  if (told.length === 1) return told[0];
  if (told.some((text) => text.replace(/\d+/, "#") !== words)) return null;
  const numbers = told.map((text) => Number(text.match(/\d+/)));
  return words.replace("#", `${Math.min(...numbers)}–${Math.max(...numbers)}`);
}

const choice = (name, key, notes, onclick, style = "", about = "") =>
  button([h("span.row.spread.tight", h("b", name), key && kbd(key.toUpperCase())), notes.filter(Boolean).map((note) => h("small", note))], onclick, `choice.${style}`, {
    title: about || null, "data-shortcut": key, "data-key": `choice ${key}`, "aria-keyshortcuts": key, "aria-disabled": style === "refused" ? "true" : null,
  });

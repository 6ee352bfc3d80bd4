// Who plays whom, whose dice are real, and how fast the autopilot goes.

import { dialog } from "../common/dialog.js";
import { SIDES, capital, field, fill, guarded, h, select } from "../common/dom.js";
import { onChosen } from "./menus.js";

export const CONTROLS = [["manual", "By hand"], ["suggest", "With suggestions"], ["automatic", "On autopilot"]];
export const DICE = [["page", "Page rolls"], ["real", "Real dice"]];
export const PACES = [["wait", "Wait for my click"], ["slow", "Go by itself, slowly"], ["brisk", "Go by itself, briskly"], ["instant", "Go by itself, at once"]];

export function controllerLabel({ controller: { control, agent, dial }, own, side }) {
  if (control === "manual") return side === "enemies" && "By hand";
  const [persona, skill] = agent === "auto" ? [own.persona, dial ?? own.dial] : [agent, dial];
  const words = [control === "suggest" ? "Suggests" : "Autopilot", persona && capital(persona), skill];
  return words.filter(Boolean).join(" · ");
}

/** `change` gets the one field that was changed. If it throws, the menu goes back. */
export function controllerFields(options, controller, change) {
  const about = (name) => options.agents.find((agent) => agent.name === name)?.description ?? "";
  const hint = h("p.muted.small", about(controller.agent));
  const names = new Set([...options.agents.map(({ name }) => name), controller.agent]);
  const agents = [...names].map((name) => [name, name === "auto" ? "Its own" : capital(name)]);
  const dial = [["", "Its own"], ...options.dial.map((step) => [step, capital(step)])];
  function menu(key, entries) {
    let before = controller[key] ?? "";
    const control = onChosen(select(entries, before), async (value) => {
      try {
        await change({ [key]: value || null });
        before = value;
      } finally {
        control.value = before;
        if (key === "agent") fill(hint, about(before));
      }
    });
    return control;
  }
  return [h(".fields", field("Played", menu("control", CONTROLS)), field("Persona", menu("agent", agents)), field("Skill", menu("dial", dial))), hint];
}

export function preferences(table) {
  const { settings } = table.view;
  const dice = SIDES.map(([side]) =>
    select(DICE, settings.real_dice.includes(side) ? "real" : "page", {
      onchange: guarded(() =>
        table.send({ type: "prefer", real_dice: SIDES.map(([one]) => one).filter((_, at) => dice[at].value === "real") })),
    }));
  const pace = select(PACES, settings.pace, {
    onchange: guarded(() => Promise.all([table.send({ type: "prefer", pace: pace.value }), table.stop()])),
  });
  dialog("Dice and autopilot", () => [
    h(".fields", field("Party's dice", dice[0]), field("Enemies' dice", dice[1]), h(".double", field("Autopilot's pace", pace))),
    SIDES.toReversed().map(([side]) =>
      h("fieldset.stack", h("legend", side === "party" ? "The whole party" : "All enemies"),
        controllerFields(table.options, settings.sides[side], (change) => table.send({ type: "controller", side, ...change })))),
    h("p.muted.small", "Changes apply at once. To set one combatant apart, choose Edit on its card."),
  ]);
}

const SHORTCUTS = [
  ["1 … 9", "Choose an action, a target or a suggestion"],
  ["G B E T H", "Guard, Block, Evade, Tension, Hold or Pass"],
  ["Space", "Play one monster's action, take the first suggestion, or stop"],
  ["P", "Play on until a player is up"],
  ["C", "Choose for a monster"],
  ["I", "Record an improvised action"],
  ["S", "Show the players what you have looked over"],
  ["Esc", "Go back, or cancel a roll"],
  ["Ctrl+Z", "Undo, or take back the last real die"],
  ["Ctrl+Shift+Z", "Redo"],
];

export function shortcuts() {
  dialog("Keyboard shortcuts", () =>
    h("dl.shortcuts", SHORTCUTS.map(([keys, meaning]) => [h("dt", h("kbd", keys)), h("dd", meaning)])));
}

// What waits for the GM beside the turn: rolls to look over, broken morale, and stand-in agents.

import { button, h, kbd } from "../common/dom.js";

export function notices(table) {
  const { unreviewed, players_lag, morale, turn, settings } = table.view;
  const rule = (command) => async () => (await table.stop(), table.send(command));
  const actor = turn && table.fighter(turn.who);
  return [
    table.lost && h(".notice-line.warning", `This page may be behind. ${table.lost}`),
    unreviewed.length > 0 && !settings.paused_at && h(".notice-line.review",
      h("span.grow", "The players have not seen the marked lines. Click a die to change it first."),
      button(["Show the players", kbd("S")], () => table.send({ type: "show" }), "compact", { "data-shortcut": "s", "data-key": "show" })),
    players_lag && h(".notice-line", "The players see the last move after this one, so that the wait gives nobody away."),
    actor?.stand_in && actor.controller.control !== "manual" && h(".notice-line.warning", `${actor.name}: ${actor.stand_in}`),
    morale.map(({ who, text, label, presence }) => h(".notice-line",
      h("span.grow", text),
      button(label, rule({ type: "edit", who, presence }), "compact"),
      button("Fights on", rule({ type: "fight_on", who }), "quiet.compact"))),
  ];
}

// A list of tactics as rows of menus: "If Kain is below half: Heal on Kain".

import { button, fill, h, select } from "../common/dom.js";

const MOST = 6;
const STATES = [["hp < 100%", "hurt"], ["hp < 75%", "below ¾"], ["hp < 50%", "below half"], ["hp < 25%", "below ¼"], ["down", "down"]];
const PICKS = {
  foe: [["weakest foe", "on the weakest foe"], ["strongest foe", "on the strongest foe"], ["first foe", "on the first foe"]],
  ally: [["weakest ally", "on the weakest ally"], ["self", "on myself"]],
};
const SIDE = { foe: "enemies", ally: "party" };

/** `others` are the fighters who can be named. */
export function rulesEditor(given, moves, others, adds) {
  const rows = given.map(({ if: condition, do: action, target }) => {
    const [subject, state] = condition?.split(".") ?? [""];
    return { subject, state, action, target };
  });
  const element = h(".stack.rules");

  function targetsOf(action) {
    const aims = moves.find((move) => move.do === action)?.aims;
    const named = (whom) => others.filter(({ side }) => side === SIDE[whom]).map(({ id, name }) => [id, `on ${name}`]);
    return (aims === "anybody" ? ["foe", "ally"] : aims ? [aims] : []).flatMap((whom) => [...PICKS[whom], ...named(whom)]);
  }

  function rowView(row, at) {
    const menu = (key, label, options) => {
      // Whoever has gone stays named, so that saving never changes an order unasked.
      const gone = options.some(([value]) => value === row[key]) ? [] : [[row[key], key === "action" ? row[key] : "somebody who has gone"]];
      const onchange = ({ target }) => (choose(row, key, target.value), draw());
      return select([...options, ...gone], row[key], { onchange, "aria-label": `${label} ${at + 1}`, "data-key": `${adds} ${label} ${at}` });
    };
    const subjects = [
      ["", at ? "Otherwise" : "Always"], ["self", "If I am"], ["ally", "If an ally is"], ["target", "If the target is"],
      ...others.map(({ id, name }) => [id, `If ${name} is`]),
    ];
    const remove = button("✕", () => (rows.splice(at, 1), draw()), "quiet.adds", { "aria-label": `Remove ${at + 1}` });
    return h("li",
      h(".menus", h("b.number", at + 1), menu("subject", "When", subjects), row.subject && menu("state", "State", STATES), remove),
      h(".menus.deed", menu("action", "Action", moves.map((move) => [move.do, move.name])), row.target && menu("target", "Target", targetsOf(row.action))));
  }

  function choose(row, key, value) {
    row[key] = value;
    row.state ??= "hp < 50%";
    if (key === "target" || key === "state") return;
    const targets = targetsOf(row.action).map(([target]) => target);
    row.target = [row.subject, row.target, ...targets].find((target) => targets.includes(target)) ?? null;
  }

  function add() {
    rows.push({ subject: "" });
    choose(rows.at(-1), "action", moves[0].do);
    draw();
  }

  const draw = () => fill(element, rows.length > 0 && h("ol.stack", rows.map(rowView)), rows.length < MOST && button(`+ ${adds}`, add, "adds"));
  const rules = () => rows.map(({ subject, state, action, target }) => ({ if: subject ? `${subject}.${state}` : null, do: action, target }));
  draw();
  return { element, rules };
}

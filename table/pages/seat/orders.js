// What happens while a player is away: orders, answers to interrupts, and the stand-in.

import { form } from "../common/dialog.js";
import { capital, check, field, fill, guarded, h, select, toast } from "../common/dom.js";
import { rulesEditor } from "./rules.js";
import { duration } from "./time.js";

export function ordersTab(link, about) {
  const [plans, timing, slots] = [h(".stack"), h("p.small.muted"), new Map()];

  function draw(fight) {
    const going = fight && !fight.is_over;
    timing.textContent = going && fight.stand_in_after
      ? `In this fight it plays for you after ${duration(fight.stand_in_after)}.`
      : "It plays for you only if your GM sets a time limit, and that runs out.";
    if (!going) return fill(plans, h("p.empty", "Orders are left during a fight."));
    const shown = fight.characters.flatMap((character) => [ordersForm, answersForm].map((build) => {
      const key = `${fight.id} ${character.id} ${build.name}`;
      if (!slots.has(key)) slots.set(key, formSlot(link, build));
      return slots.get(key)(fight, character);
    }));
    if (shown.length !== plans.children.length || shown.some((one, at) => one !== plans.children[at])) fill(plans, shown);
  }
  return { element: h(".stack", plans, standIn(link, about, timing)), draw };
}

/** Gives a function that keeps a form up to date, except while it is half filled in. */
function formSlot(link, build) {
  let edited, drawn, latest;
  const element = h(".stack");
  element.addEventListener("input", () => (edited = true));
  element.addEventListener("click", ({ target }) => (edited ||= target.matches(".adds")));

  async function keep(path, body, said) {
    await link.change("PUT", path, latest[0], body);
    [edited, drawn] = [false, null];
    draw(...latest);
    toast(said(latest[0]));
  }

  function draw(fight, character) {
    latest = [fight, character];
    const matter = JSON.stringify([character, fight.fighters.map(({ id, name }) => [id, name])]);
    return edited || drawn === (drawn = matter) ? element : fill(element, build(fight, character, keep));
  }
  return draw;
}

const nameOf = (fight, { id }) => fight.fighters.find((one) => one.id === id).name;
const panel = (title, ...content) => h("section.panel.stack", { "aria-label": title }, h("h3", title), content);

function ordersForm(fight, character, keep) {
  const { id: who, orders, repertoire } = character;
  const editor = rulesEditor(orders?.rules ?? [], repertoire, fight.fighters.filter((one) => one.id !== who), "Add an order");
  const lasting = check("Every turn, until I change them", orders?.every_turn ?? false);
  const prose = h("textarea", { rows: 2, maxLength: 500, value: orders?.prose ?? "", placeholder: "What they say or do" });
  function save() {
    const rules = editor.rules();
    const isUp = ({ fighters }) => fighters.some(({ id, acting }) => id === who && acting);
    const said = (now) => (!rules.length ? "You will be asked as usual." : isUp(now) ? "Saved, for the turn after this one." : "Saved.");
    return keep("/orders", { who, orders: { rules, every_turn: lasting.control.checked, prose: prose.value } }, said);
  }
  return panel(`${nameOf(fight, character)}'s next turn`,
    h("p.small.muted", "The first order that applies is followed. If it cannot be, you are asked."),
    form("Save orders", save, editor.element, h(".stack.with-rules", lasting, field("A line of your own, if you like", prose))));
}

function answersForm(fight, character, keep) {
  const { id: who, answers, repertoire } = character;
  const interrupts = repertoire.filter((move) => move.interrupts);
  if (!interrupts.length) return null;
  const editor = rulesEditor(answers.rules, interrupts, [], "Add an answer");
  const otherwise = select([["ask", "Ask me"], ["pass", "Pass"]], answers.otherwise);
  const save = () => keep("/answers", { who, answers: { rules: editor.rules(), otherwise: otherwise.value } }, () => "Saved, for every fight.");
  return panel(`When ${nameOf(fight, character)} may interrupt`, form("Save answers", save, editor.element, field("Otherwise", otherwise)));
}

function standIn(link, { styles, preferences }, timing) {
  const meaning = h("small", styles[preferences.style]);
  const save = guarded(async () => {
    meaning.textContent = styles[style.value];
    await link.request("PUT", "/preferences", { style: style.value, table_rolls: rolls.control.checked });
    toast("Saved.");
  });
  const names = Object.keys(styles).map((name) => [name, name === "auto" ? "Their own" : capital(name)]);
  const style = select(names, preferences.style, { onchange: save, "aria-label": "Its style" });
  const rolls = check("Always roll my dice for me", preferences.table_rolls, save);
  return panel("Your stand-in", timing, h("label.field", h("span", "Its style"), style, meaning), rolls);
}

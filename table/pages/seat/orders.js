// What happens while a player is away: orders, answers to interrupts, and the stand-in.

import { form } from "../common/dialog.js";
import { capital, check, field, fill, guarded, h, select, toast } from "../common/dom.js";
import { rulesEditor } from "./rules.js";
import { duration } from "./time.js";

export function ordersTab(link, about) {
  const [plans, timing] = [h(".stack"), h("p.small.muted")];
  const element = h(".stack", plans, standIn(link, about, timing));
  let drawn;
  let edited = false;
  for (const type of ["input", "click"]) plans.addEventListener(type, ({ target }) => target.matches("input, select, textarea, .adds") && (edited = true));

  function draw(fight) {
    const going = fight && !fight.is_over;
    timing.textContent = going && fight.stand_in_after
      ? `In this fight it plays for you after ${duration(fight.stand_in_after)}.`
      : "It plays for you only if your GM sets a time limit, and that runs out.";
    const matter = JSON.stringify(going && [fight.id, fight.characters, fight.fighters.map(({ id, name }) => [id, name])]);
    // A form that is half filled in is left alone.
    if ((edited && going) || drawn === (drawn = matter)) return;
    edited = false;
    const keep = async (path, body, said) => {
      await link.change("PUT", path, fight, body);
      [edited, drawn] = [plans.querySelectorAll("form").length > 1 && edited, null];
      toast(said);
    };
    fill(plans, going
      ? fight.characters.map((one) => [ordersForm(fight, one, keep), answersForm(fight, one, keep)])
      : h("p.empty", "Orders are left during a fight."));
  }
  return { element, draw, opened: () => (edited = false) };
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
    const said = !rules.length ? "You will be asked as usual." : fight.decision?.who === who ? "Saved, for the turn after this one." : "Saved.";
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
  const save = () => keep("/answers", { who, answers: { rules: editor.rules(), otherwise: otherwise.value } }, "Saved, for every fight.");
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

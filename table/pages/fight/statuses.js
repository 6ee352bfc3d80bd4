// The rows in which a GM sets Tension's statuses and boosts.

import { button, field, h, number, select } from "../common/dom.js";

const DEGREES = [["light", "Light"], ["normal", "Normal"], ["severe", "Severe"]];
const REDUCES = { stun: "SPD lost", shock: "DEX lost", dim: "Mind lost", illusion: "Accuracy lost" };
const TIMED = ["stun", "charm"];

/** A list with one row at most for each of `words`. `build` gives a row's controls and reader. */
function rows(noun, words, present, build) {
  const element = h(".stack");
  const readers = new Map();
  function add(key, value) {
    if (!key || readers.has(key)) return;
    const title = words.find(([word]) => word === key)[1];
    const { controls, read } = build(key, value);
    const remove = button("✕", () => (readers.delete(key), row.remove()), "quiet", { "aria-label": `Remove ${title}` });
    const row = h(".row.status-row", { role: "group", "aria-label": title }, h("b", title), controls, h("span.grow"), remove);
    readers.set(key, read);
    element.append(row);
  }
  for (const [key, value] of Object.entries(present)) add(key, value);
  const adder = select([["", `Add a ${noun}…`], ...words], "", {
    "aria-label": `Add a ${noun}`,
    onchange: () => (add(adder.value), (adder.value = "")),
  });
  return { element, adder, read: () => Object.fromEntries([...readers].map(([key, read]) => [key, read()])) };
}

export function statusRows(table, one) {
  const others = table.view.fighters.filter((other) => other.standing && other.id !== one.id);
  const charmer = select(others.map(({ id, name }) => [id, name]), one.state.charmer ?? others.find(({ side }) => side !== one.side)?.id);
  const list = rows("status", table.words.statuses, one.state.statuses, (key, status = { degree: "light" }) => {
    const amount = number(status.amount || "", { placeholder: "Roll it" });
    const turns = number(status.turns || "", { placeholder: "As usual" });
    const degree = select(DEGREES, status.degree, { onchange: () => (amount.value = turns.value = "") });
    return {
      controls: [field("Degree", degree), REDUCES[key] && field(REDUCES[key], amount), TIMED.includes(key) && field("Turns left", turns), key === "charm" && field("Charmed by", charmer)],
      read: () => ({ degree: degree.value, amount: Number(amount.value), turns: Number(turns.value) }),
    };
  });
  return { ...list, charmer: () => (list.read().charm && charmer.value) || null };
}

export const boostRows = (attributes, boosts) =>
  rows("boost", attributes, boosts, (key, boost = { amount: 5, turns: 3 }) => {
    const amount = number(boost.amount, { min: -9999, required: true });
    const turns = number(boost.turns, { min: 1, required: true });
    return {
      controls: [field("Change", amount), field("Turns left", turns)],
      read: () => ({ amount: amount.valueAsNumber, turns: turns.valueAsNumber }),
    };
  });

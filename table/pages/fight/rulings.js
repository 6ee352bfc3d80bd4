// The GM's word: an improvised action, damage to several, reinforcements, and the end of the fight.

import { dialog, form } from "../common/dialog.js";
import { SIDES, button, check, field, h, number, segments, select } from "../common/dom.js";
import { pickCombatant } from "../campaign/picker.js";

/** Without `who` it is only narration, and takes nobody's action. */
export function improvise(table, who, words = "") {
  const text = h("input", { value: words.replace(/\s+/g, " ").slice(0, 1000), required: true, maxLength: 1000, placeholder: who ? "Swings from the chandelier." : "The torches gutter out." });
  const hint = who
    ? "It takes one action, and the players can read it. For its effects, choose Edit on a combatant's card."
    : "It goes in the log, where the players can read it.";
  dialog(who ? `${table.fighter(who).name} improvises` : "Narrate", (close) =>
    form("Record it", async () => {
      await table.send({ type: "improvise", who, text: text.value });
      close();
    }, field("What happens", text, hint)));
}

const SHARES = [[0, "Spared"], [0.5, "Half"], [1, "Full"]];

/** A trap, a cave-in or a blessing: one amount, of which each takes all, half or none. */
export function adjustSeveral(table) {
  let sign = -1;
  const amount = number("", { min: 1, required: true, autofocus: true });
  const text = h("input", { maxLength: 1000, placeholder: "The ceiling caves in." });
  const correction = check("Only correct the numbers: nobody wakes, and nothing is triggered", false);
  const shares = new Map();
  const row = (one) => {
    const choice = segments(one.name, SHARES, 0, (share) => shares.set(one.id, share));
    return h("li.row.spread", h("span.grow", one.name, " ", h("small.muted", `${one.hp}/${one.max_hp}`)), choice);
  };
  const column = ([side, title]) => {
    const own = table.view.fighters.filter((one) => one.side === side && ["standing", "down"].includes(one.presence));
    const rows = own.map(row);
    const all = () => rows.forEach((line, at) => own[at].standing && line.querySelector("button:last-child").click());
    return h(`section.${side}`, h(".row.spread", h("h3.side-name", title), button("All", all, "compact", { "aria-label": `All of the ${side}` })), h("ul", rows));
  };
  dialog("Damage or heal several", (close) =>
    form("Apply", async () => {
      const hp = [...shares].filter(([, share]) => share).map(([who, share]) => [who, sign * Math.floor(share * amount.valueAsNumber)]);
      if (!hp.length) throw new Error("Choose who is affected.");
      await table.send({ type: "adjust", hp: Object.fromEntries(hp), text: text.value, correction: correction.control.checked });
      close();
    },
    h(".row.bottom", segments("Effect", [[-1, "Damage"], [1, "Heal"]], sign, (chosen) => (sign = chosen)), field("Amount", amount),
      h(".grow.story", field("What the players read, if anything", text))),
    h(".affected", SIDES.map(column)), correction), "wide");
}

export function reinforce(table, side) {
  const count = number(1, { min: 1, max: 32 });
  const hidden = check("Hidden from the players", false);
  const extras = h(".row", h("label.row", "How many", count), hidden, h("span.muted.small", "They act from the next round."));
  const add = ({ data }) =>
    table.send({ type: "add", side, combatant: { ...data, count: count.value || 1 }, concealed_on_arrival: hidden.control.checked });
  return pickCombatant(`Reinforce the ${side}`, side, add, { once: true, extras });
}

export function reorder(table) {
  const { fighters, order, turn } = table.view;
  const named = (ids) => ids.map((id) => [id, table.fighter(id).name]);
  const who = select(named(fighters.filter(({ standing }) => standing).map(({ id }) => id)));
  const later = named(order.filter(({ place }) => place === "next").map(({ id }) => id));
  const when = select([[turn.of, `Now, before ${table.fighter(turn.of).name} goes on`], ...later.map(([id, name]) => [id, `Just before ${name}`]), ["", "Last"]]);
  who.value = later[0]?.[0] ?? turn.of;
  when.selectedIndex = 0;
  dialog("Change the order", (close) =>
    form("Apply", async () => {
      await table.send({ type: "reorder", who: who.value, before: when.value || null });
      close();
    },
    h(".fields", field("Who", who), field("Has its turn", when)),
    h("p.muted.small", "It holds for this round. One who has acted already, or has only just joined, gets one more turn.")));
}

export function endFight(table) {
  const endings = [["party", "The party wins"], ["enemies", "The enemies win"], ["draw", "Call it a draw"]];
  dialog("End the fight", (close) => [
    h("p.muted", "Everyone stays as they are. Undo takes this back."),
    h(".row", endings.map(([outcome, label]) => button(label, async () => (await table.send({ type: "end", outcome }), close()), "large"))),
  ]);
}

// For the GM: opening a fight to the seats, whom it waits for, and moves to approve.

import { call, get, post } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, check, field, fill, h, select } from "../common/dom.js";
import { duration } from "./time.js";

const WAITS = [30, 120, 600, 3600, 8 * 3600, 86400, 3 * 86400, 7 * 86400];
const SOURCES = { player: "", orders: ", by orders", "stand-in": ", by the stand-in" };

export function seatsPanel(table, signal) {
  const [element, path] = [h(".notices", { role: "status", "aria-label": "Players" }), `${table.path}/seats`];
  let about, drawn;
  let asked = 0;

  async function update(ask = () => get(path)) {
    const mine = ++asked;
    const answer = await ask();
    if (mine !== asked) return;
    about = answer;
    if (about === null) clearInterval(watch); // a one-off fight has no seats
    table.playsItself = Boolean(about?.is_open && about.terms.monsters_answer);
    const lines = about?.seats.length ? [status(), proposal(), stopped()].filter(Boolean) : [];
    const matter = JSON.stringify([lines.map((line) => line.textContent), about?.proposal]);
    if (drawn !== (drawn = matter)) fill(element, lines);
  }

  const send = async (route, body) => (await update(() => post(`${path}/${route}`, body)), table.reload());
  const line = (style, text, ...tools) => h(`.notice-line.${style}`, h("span.grow", text), tools);
  const named = (who) => `${about.seats.find(({ id }) => id === about.holders[who])?.name ?? "Nobody"} (${table.fighter(who)?.name})`;

  function status() {
    const { is_open, waits_for, seconds_left, with_orders } = about;
    const open = (label) => button(label, async () => (await table.stop(), termsDialog(table, about, (body) => update(() => call("PUT", path, body)))), "compact");
    if (table.view.outcome) return null;
    if (!is_open) return line("", "The players cannot see this fight from their seats.", open("Let them play…"));
    const told = [
      waits_for && !about.proposal ? `Waiting for ${named(waits_for)}.` : "The players take their own turns.",
      seconds_left !== null && `The stand-in takes over in ${duration(seconds_left)}.`,
      with_orders.length > 0 && `Orders left for ${with_orders.map((who) => table.fighter(who)?.name).join(", ")}.`,
    ];
    return line("", told.filter(Boolean).join(" "), open("Seats…"));
  }

  function proposal() {
    if (!about.proposal) return null;
    const { id, who, label, prose, by } = about.proposal;
    const sendBack = () => dialog("Send the move back", (close) => {
      const note = h("input", { maxLength: 500 });
      return form("Send it back", async () => (await send("verdict", { proposal: id, approved: false, note: note.value }), close()), field("Tell them why", note));
    });
    return line("review", [`${named(who)}${SOURCES[by]}: `, h("b", label), prose && h("i", ` “${prose}”`)],
      button("Approve", () => send("verdict", { proposal: id, approved: true }), "primary.compact"), button("Send back…", sendBack, "quiet.compact"));
  }

  const stopped = () =>
    about.failure ? line("warning", `The fight cannot play on by itself: ${about.failure}`)
    : about.stopped && line("review", about.stopped, button("Go on", () => send("resume"), "compact"));

  const look = () => document.hidden || update().catch(() => {}); // a command will say if the table is gone
  const watch = setInterval(look, 1000);
  signal.addEventListener("abort", () => clearInterval(watch));
  look();
  return element;
}

function termsDialog(table, { is_open, terms, seats, holders }, save) {
  const { fighters, settings } = table.view;
  const approval = select([["", "Apply at once"], ["wait", "Wait for my approval"]], terms.approval ? "wait" : "");
  const waits = [...new Set([...WAITS, terms.stand_in_after])].filter(Boolean).map((seconds) => [seconds, `After ${duration(seconds)}`]);
  const standIn = select([["", "Never"], ...waits], terms.stand_in_after ?? "");
  const monsters = check("Monsters answer by themselves, even with this page closed", terms.monsters_answer);
  const morale = check("They flee or surrender when their morale breaks", terms.morale);
  const dice = check("Players may type real dice", settings.real_dice.includes("party"));
  const party = fighters.filter(({ id }) => id in holders);
  const players = party.map(({ id }) => select([["", "You"], ...seats.map((seat) => [seat.id, seat.name])], holders[id] ?? ""));
  const waitsForYou = [
    fighters.some((one) => one.side === "enemies" && one.standing && one.controller.control !== "automatic") && "enemies that are not on autopilot (see Dice and autopilot)",
    settings.real_dice.includes("enemies") && "the enemies' real dice",
    settings.review && "rolls that you look over",
  ].filter(Boolean);

  async function keep(open) {
    if (dice.control.checked !== settings.real_dice.includes("party")) {
      const others = settings.real_dice.filter((side) => side !== "party");
      await table.send({ type: "prefer", real_dice: dice.control.checked ? ["party", ...others] : others });
    }
    const changed = party.map(({ id }, at) => [id, players[at].value]).filter(([id, seat]) => seat !== (holders[id] ?? ""));
    const lent = { ...terms.lent, ...Object.fromEntries(changed) };
    const ticked = { monsters_answer: monsters.control.checked, morale: morale.control.checked };
    await save({ is_open: open, terms: { ...ticked, approval: Boolean(approval.value), stand_in_after: Number(standIn.value) || null, lent } });
  }

  dialog("Players' seats", (close) =>
    form(is_open ? "Save" : "Open the fight to them", async () => (await keep(true), close()),
      h(".fields", field("Players' moves", approval), field("The autopilot stands in", standIn)),
      h(".stack.tight", monsters, morale, dice),
      waitsForYou.length > 0 && h("p.small.caution", `The fight still waits for you at ${waitsForYou.join(", and at ")}.`),
      fighters.some((one) => one.side === "enemies" && one.concealed) &&
        h("p.small.caution", "A hidden enemy fights on while you are away, and the players cannot go after it until you show it."),
      h("fieldset", h("legend", "Who plays whom in this fight"), h(".fields", party.map(({ name }, at) => h(".double", field(name, players[at]))))),
      is_open && h("div", button("Close the fight to the players", async () => (await keep(false), close()), "compact"))));
}

// What a player is asked: an action, an interrupt or a die. Nothing is sent before its last button.

import { button, capital, counted, field, fill, guarded, h, number } from "../common/dom.js";
import { sentences } from "../fight/log.js";
import { duration } from "./time.js";

const MOST_FACES = 20;
const DOUBLE_TAP = 300;
const PLAIN = ["hold", "guard", "block", "evade", "tension", "escape"];

export function decisionPanel(link) {
  const [top, body, clock] = [h(".stack.tight"), h("fieldset.stack.bare"), h("p.small.caution")];
  const element = h("section.panel.stack.decision", { "aria-label": "Turn" }, top, body, clock);
  // It is never drawn afresh, so what is typed outlasts a change in the fight.
  const prose = h("textarea", { rows: 2, maxLength: 500, placeholder: "What they say or do" });
  let fight, drawn, settling;

  function draw(latest) {
    fight = latest;
    const { decision } = fight;
    element.classList.toggle("mine", Boolean(decision && !decision.proposal));
    fill(top, decision ? heading(fight) : waiting(fight));
    tick();
    const matter = JSON.stringify([decision?.id, decision?.proposal]);
    if (drawn === (drawn = matter)) return;
    show(decision && (decision.proposal ? proposal() : decision.kind === "die" ? die() : moves()));
  }

  function tick() {
    const deadline = fight?.decision?.deadline;
    clock.textContent = deadline ? `Your stand-in takes over in ${duration(link.secondsUntil(deadline))}.` : "";
  }

  /** The second half of a double tap would land on whatever the first half brought up. */
  function show(content) {
    fill(body, content).classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => body.classList.remove("settling"), DOUBLE_TAP);
    if (element.getBoundingClientRect().top < 0 && content) element.scrollIntoView();
  }

  async function send(path, fields) {
    if (body.disabled) return;
    body.disabled = true;
    await link.decide(path, fight, fields).finally(() => (body.disabled = false));
  }

  function moves() {
    const { moves, kind } = fight.decision;
    const isPlain = (move) => PLAIN.includes(move.kind);
    const one = (move) => {
      const passes = kind === "interrupt" && move.kind === "hold";
      const onclick = passes ? () => send("/move", { option: move.options[0].id }) : () => show(confirmation(move));
      return isPlain(move) ? button(move.name, onclick) : choice(move.name, [[move.odds[0], move.note].filter(Boolean).join(" · ") || move.about], onclick);
    };
    const [legal, refused] = [moves.filter((move) => !move.refusal), moves.filter((move) => move.refusal && !isPlain(move))];
    return [
      h(".stack.actions", { role: "group", "aria-label": "Actions" },
        h(".choices", legal.filter((move) => !isPlain(move)).map(one)),
        h(".plain", legal.filter(isPlain).map(one))),
      refused.length > 0 && h("details.small",
        h("summary", `Not now: ${refused.map(({ name }) => name).join(", ")}`),
        refused.map(({ name, refusal }) => h("p.muted", h("b", name), `: ${refusal}`))),
    ];
  }

  const atAFoe = ({ target }) => fight.fighters.find(({ id }) => id === target)?.side !== "party";

  function confirmation({ name, about, note, odds, options }) {
    const [targets, go] = [h(".choices.targets", { role: "group", "aria-label": "Targets" }), h("button.primary.large.grow")];
    function pick(chosen) {
      const one = (option) => {
        const target = fight.fighters.find(({ id }) => id === option.target) ?? { name: capital(option.target), side: "enemies" };
        const health = target.max_hp && target.standing ? `${target.hp}/${target.max_hp} ${target.unit}` : target.health;
        return choice(target.name, [health], () => pick(option), target.side, { "aria-pressed": String(option === chosen), "data-key": option.id });
      };
      fill(targets, options.filter((option) => option.target).map(one));
      go.disabled = !chosen;
      go.textContent = chosen ? `${fight.approval ? "Ask the GM: " : ""}${chosen.label}` : "Choose a target";
      go.onclick = guarded(async () => (await send("/move", { option: chosen.id, prose: prose.value }), (prose.value = "")));
    }
    pick(options.length === 1 ? options[0] : null);
    return [
      h("div", h("h3", name), h("p.small.muted", about || note),
        odds.length > 0 && h("p.small", capital(odds.join(" · ")), options.some(atAFoe) && `, ${fight.decision.about_odds}`)),
      targets,
      field("A line of your own, if you like", prose),
      h(".row.tight.send", button("Back", () => show(moves()), "large"), go),
    ];
  }

  function proposal() {
    const { label, prose: words, by } = fight.decision.proposal;
    const source = { orders: "By your orders: ", "stand-in": "Your stand-in chose: " }[by];
    return [
      h("p", source, h("b", label), words && h("i", ` “${words}”`)),
      h(".row.spread", h("p.muted", "It waits for your GM."), button("Take it back", async () => (await send("/take-back"), (prose.value = words)))),
    ];
  }

  function die() {
    const { sides } = fight.decision;
    const tapped = sides <= MOST_FACES;
    const [faces, go] = [h(".faces", { role: "group", "aria-label": "Faces of the die" }), h("button.primary.large.grow")];
    function pick(result) {
      const face = (_, at) => button(String(at + 1), () => pick(at + 1), "", { "aria-pressed": String(at + 1 === result), "data-key": `face ${at}` });
      if (tapped) fill(faces, Array.from({ length: sides }, face));
      go.disabled = !result;
      go.textContent = result ? `I rolled ${result}` : "What does it show?";
      go.onclick = guarded(() => send("/die", { result }));
    }
    pick(null);
    const typed = number("", { min: 1, max: sides, inputMode: "numeric", oninput: () => pick(typed.valueAsNumber) });
    return [tapped ? faces : field(`The d${sides} shows`, typed), h(".row.tight.send", button("Roll for me", () => send("/die"), "large"), go)];
  }

  setInterval(tick, 1000);
  return { element, draw };
}

function waiting({ prompt, fighters, characters }) {
  const isMine = ({ id, name }) => characters.some((one) => one.id === id) && prompt.startsWith(`${name} is up`);
  return [h("h2.waiting", { "aria-live": "polite" }, prompt), fighters.some(isMine) && h("p.muted", "The table is not ready for your move yet.")];
}

function heading({ decision, fighters, log, order }) {
  const { kind, actions, prompt, striking, asks_again, sent_back, proposal } = decision;
  const me = fighters.find(({ id }) => id === decision.who);
  const title = { turn: `${me.name}'s turn`, interrupt: `${me.name} may interrupt`, die: prompt }[kind];
  const facts = [`${me.hp}/${me.max_hp} ${me.unit}`, actions > 1 && `${counted(actions, "action")} left`, ...me.marks.map(({ text }) => text)];
  const next = order.find(({ place }) => place === "now");
  const strike = striking && log.findLast((line) => line.kind === "action");
  const cause = strike ? sentences(strike) : `Before ${next?.name ?? "the next"}'s turn.`;
  return [
    h("h2.actor", { "aria-live": "polite" }, title),
    kind !== "die" && h("p.muted", facts.filter(Boolean).join(" · ")),
    kind === "interrupt" && h("p.callout", cause),
    !proposal && asks_again && h("p.callout", asks_again),
    !proposal && sent_back && h("p.callout", h("b", "Your GM sent your move back. "), sent_back),
  ];
}

const choice = (name, notes, onclick, style = "", more = {}) =>
  button([h("b", name), notes.filter(Boolean).map((note) => h("small", note))], onclick, `choice.${style}`, more);

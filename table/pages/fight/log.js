// The log.

import { button, fill, h } from "../common/dom.js";

export function logPanel(tool) {
  const lines = h(".lines", { tabIndex: 0, role: "group", "aria-label": "What has happened" });
  let following = true;
  const follow = () => following && (lines.scrollTop = lines.scrollHeight);
  // Only a reader's own scrolling leaves the end; the panel also moves when the turn's size changes.
  for (const type of ["wheel", "touchmove", "keyup", "pointerup"]) {
    const look = () => (following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40);
    lines.addEventListener(type, () => setTimeout(look, 200), { passive: true });
  }
  new ResizeObserver(follow).observe(lines);
  return {
    element: h("section.panel.log", { "aria-label": "Log" }, h(".row.spread", h("h2", "Log"), tool), lines),
    show: (...content) => (fill(lines, content), follow()),
  };
}

export const sentences = (line) => line.parts.filter((part) => typeof part === "string").join(" ");

/** `actionFor` gives what a click on a die does, if anything. Lines of the `unreviewed` steps are marked. */
export const logLines = (lines, actionFor = () => null, unreviewed = []) =>
  lines.map((line) =>
    h(`p.line.${line.kind}.${line.side ?? ""}.${line.secret ? "secret" : ""}.${unreviewed.includes(line.step) ? "unreviewed" : ""}`,
      line.kind === "ruling" && h("span.tag", "Ruling"),
      line.secret && line.kind !== "ruling" && h("span.tag", "Unseen"),
      line.parts.map((part, at) => [typeof part === "string" ? part : die(part, line.parts[at - 1], actionFor(part)), " "])));

export const dieName = ({ who, sides, purpose, against }) => `${who}'s d${sides} ${purpose}${against ? ` (${against})` : ""}`;

function die(roll, before, action) {
  const source = roll.was ? `, overridden from ${roll.was}` : roll.by_hand ? ", a real die" : "";
  const title = `${dieName(roll)}: ${roll.result}${source}`;
  const purpose = before?.purpose !== roll.purpose && ` ${roll.purpose.replace(/^for (the status's )?/, "")}`;
  const face = [h("small", `d${roll.sides}`, purpose), roll.was && h("s", roll.was), h("b", roll.result)];
  const style = `die.${roll.was ? "overridden" : ""}`;
  if (!action) return h(`span.${style}`, { title }, face);
  return button(face, action, style, { title: `${title}. Click to override.`, "aria-label": `Override ${title}` });
}

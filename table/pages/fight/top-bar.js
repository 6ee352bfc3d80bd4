// The bar above a fight.

import { openCampaign } from "../campaign/context.js";
import { brand, button, counted, fill, h } from "../common/dom.js";
import { briefing } from "./briefing.js";
import { pastePosts } from "./posts.js";
import { preferences, shortcuts } from "./preferences.js";
import { adjustSeveral, endFight } from "./rulings.js";
import { playersLink, roundPost } from "./sharing.js";

export function topBar(table, opener, openWebhook) {
  const tool = (label, open, more) => button(label, opener(open), "quiet", more);
  const travel = (label, type, title) => button(label, () => table.send({ type }), "quiet.repeats", { title });
  const [undo, redo] = [travel("Undo", "undo", "Ctrl+Z"), travel("Redo", "redo", "Ctrl+Shift+Z")];
  const [several, players, end] = [tool("Damage or heal", adjustSeveral), tool("Players' view", playersLink), tool("End fight", endFight)];
  const about = button("", opener(briefing), "compact.about", { title: "Goals, house rules and the field" });
  const tools = h(".tools", several, tool("Paste posts", pastePosts), tool("Forum post", (one) => roundPost(one, openWebhook)), players, tool("Dice and autopilot", preferences), end,
    button("?", shortcuts, "quiet.keys", { "aria-label": "Keyboard shortcuts" }));
  const more = button("More", () => showTools(!tools.classList.contains("open")), "quiet.more", { "aria-expanded": "false" });
  const showTools = (open) => (tools.classList.toggle("open", open), more.setAttribute("aria-expanded", open));
  tools.addEventListener("click", () => showTools(false));
  const element = h("header.top", brand(openCampaign().link("fights")), h("h1", table.view.title), about,
    h("nav", { "aria-label": "Tools" }, undo, redo, h("span.divider"), more, tools));

  function draw() {
    const { can_undo, can_redo, outcome, pending, settings, briefing: { place, goals, house_rules } } = table.view;
    [undo.disabled, redo.disabled] = [!can_undo, !can_redo];
    several.disabled = Boolean(pending);
    end.disabled = Boolean(outcome || pending);
    players.textContent = settings.paused_at ? "Players' view (paused)" : "Players' view";
    const facts = [place, goals.length > 0 && counted(goals.length, "goal"), house_rules.length > 0 && counted(house_rules.length, "house rule")];
    fill(about, facts.filter(Boolean).join(" · ") || "About");
  }
  return { element, draw };
}

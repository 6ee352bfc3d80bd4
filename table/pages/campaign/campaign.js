// A campaign's screen, and its tabs.

import { dialog, form } from "../common/dialog.js";
import { brand, button, capital, field, fill, guarded, h } from "../common/dom.js";
import { seatsTab } from "../seat/gm-seats.js";
import { bringIn } from "./bring-in.js";
import { Campaign } from "./context.js";
import { encountersTab, fightsTab } from "./encounters.js";
import { historyTab } from "./history.js";
import { rulesTab } from "./house-rules.js";
import { libraryTab } from "./library.js";
import { memberTab } from "./member.js";
import { partyTab } from "./party.js";
import { setupScreen } from "./setup.js";
import { waitingResults } from "./waiting-results.js";

const TABS = {
  party: ["Party", (campaign, member, panel) => (member ? memberTab(campaign, member, panel) : partyTab(campaign))],
  players: ["Players", seatsTab],
  encounters: ["Encounters", encountersTab],
  library: ["Library", libraryTab],
  fights: ["Fights", fightsTab],
  rules: ["House rules", rulesTab],
  history: ["History", historyTab],
};

export async function campaignScreen([id, tab, ...rest], signal) {
  const campaign = await Campaign.open(id);
  if (tab === "setup") return setupScreen(campaign, rest, signal);
  if (campaign.about.one_off) return location.replace("#");
  tab = tab in TABS ? tab : "party";
  const [top, main] = [h("header.top.of-campaign"), h("main.page")];
  let latest = 0;

  async function draw() {
    const mine = ++latest;
    const content = await TABS[tab][1](campaign, ...rest);
    if (mine !== latest || signal.aborted) return;
    document.title = `${campaign.about.name} · Foecraft`;
    fill(top, brand("#"), heading(campaign), h("nav", button("Bring in…", () => bringIn(campaign), "quiet")));
    fill(main, waitingResults(campaign), content);
  }

  campaign.onchange = draw;
  // Another tab or device may have changed it meanwhile.
  const refresh = async () => !document.hidden && !document.querySelector("dialog") && (await campaign.reload(), campaign.onchange());
  document.addEventListener("visibilitychange", guarded(refresh), { signal });
  await draw();
  const links = Object.entries(TABS).map(([key, [label]]) => h("a", { href: campaign.link(key), "aria-current": key === tab ? "page" : undefined }, label));
  return [top, h("nav.tabs", { "aria-label": "Campaign" }, links), main];
}

function heading(campaign) {
  const { name, ruleset } = campaign.about;
  const rename = () => dialog("Rename the campaign", (close) => {
    const input = h("input", { value: name, required: true, maxLength: 80 });
    return form("Rename", async () => (await campaign.change("rename", { name: input.value }), close()), field("Name", input));
  });
  return [h("h1", button(name, rename, "quiet.title", { title: "Rename the campaign" })), h(`span.chip.${ruleset}-rules`, capital(ruleset))];
}

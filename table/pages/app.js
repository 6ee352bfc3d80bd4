// The GM's page: which screen the address asks for.

import { campaignScreen } from "./campaign/campaign.js";
import { Campaign } from "./campaign/context.js";
import { sendUnsent } from "./campaign/drafts.js";
import { engineReady } from "./campaign/engine.js";
import { homeScreen } from "./campaign/home.js";
import { changesSent, get, randomId } from "./common/api.js";
import { brand, fill, h, pause } from "./common/dom.js";
import { fightScreen } from "./fight/fight.js";

const app = document.getElementById("app");
let leaving = new AbortController();

async function gameScreen([key], signal) {
  const { campaign, ruleset } = await get(`games/${key}/campaign`);
  const { about } = await Campaign.open(campaign);
  const progress = h("div");
  const waiting = h("main.notice", brand(`#${about.one_off ? "" : `campaign/${campaign}`}`), h("h1", "The fight opens in a moment"), progress);
  await engineReady(ruleset, progress, signal, () => fill(app, waiting));
  return signal.aborted || fightScreen(key, signal);
}

/** `#setup/NAME` begins a one-off fight from a bundled encounter, and `#setup/new-RULESET` from none. */
async function oneOffScreen([source]) {
  const blank = source.match(/^new-(.+)/);
  const ruleset = blank ? blank[1] : await get(`ruleset-of/${source}`);
  location.replace(`#campaign/${ruleset}/setup/new/${randomId()}${blank ? "" : `/${source}`}`);
}

async function route() {
  const link = location.hash.match(/^#token=([\w-]+)&?(.*)$/);
  if (link) {
    localStorage.setItem("token", link[1]);
    history.replaceState(null, "", `#${link[2]}`);
  }
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  document.querySelector(".menu:popover-open")?.hidePopover();
  for (const old of app.querySelectorAll("main")) old.inert = true; // what was begun on it would be cut off
  const [name, ...rest] = location.hash.slice(1).split("/");
  const screen = { game: gameScreen, setup: oneOffScreen, campaign: campaignScreen }[name] ?? homeScreen;
  let content;
  try {
    document.title = "Foecraft";
    await Promise.race([Promise.all([sendUnsent(), changesSent()]), pause(3000)]);
    content = await screen(rest.map(decodeURIComponent), signal);
  } catch (error) {
    const back = error.status !== 401 && name && h("a", { href: "#" }, "Back to the start");
    content = h("main.notice", brand(), h("h1", "That did not open"), h("p", error.message), back);
  }
  if (content && !signal.aborted) fill(app, content);
}

// The second half of a double click would land on whatever the first half brought up.
addEventListener("click", (event) => {
  const second = event.detail > 0 && event.detail % 2 === 0;
  if (second && event.target.closest("button:not(.repeats)")) {
    event.stopPropagation();
    event.preventDefault();
  }
}, true);

// Nor does a key that is held down press anything again.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
}, true);

addEventListener("hashchange", route);
route();

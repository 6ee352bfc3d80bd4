// The GM's page: which screen the address asks for.

import { brand, fill, h } from "./common/dom.js";
import { fightScreen } from "./fight/fight.js";
import { homeScreen } from "./campaign/home.js";
import { setupScreen } from "./campaign/setup.js";

const app = document.getElementById("app");
let leaving = new AbortController();

async function route() {
  const link = location.hash.match(/^#token=([\w-]+)&?(.*)$/);
  if (link) {
    localStorage.setItem("token", link[1]);
    history.replaceState(null, "", `#${link[2]}`);
  }
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  const [name, key] = location.hash.slice(1).split("/");
  const screen = { game: fightScreen, setup: setupScreen }[name] ?? homeScreen;
  let content;
  try {
    document.title = "Foecraft";
    content = await screen(key, signal);
  } catch (error) {
    const back = error.status !== 401 && name && h("a", { href: "#" }, "Back to the start");
    content = h("main.notice", brand(), h("h1", "That did not open"), h("p", error.message), back);
  }
  if (!signal.aborted) fill(app, content);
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

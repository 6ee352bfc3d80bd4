// Waiting for the engine, which is compiled in the background on the first start.

import { get } from "../common/api.js";
import { bar, fill, h, pause } from "../common/dom.js";

/** Resolves when fights can be played. Until then `element` shows how far that is, and `waiting` is called. */
export async function engineReady(ruleset, element, signal, waiting = () => {}) {
  while (!signal.aborted) {
    const { ready, step, steps, doing } = await get(`engine/${ruleset}`);
    if (ready) return;
    waiting();
    fill(element, h(".stack.preparing", { role: "status" },
      h("p", `Preparing ${doing}, step ${step} of ${steps}…`),
      bar((step - 0.5) / steps, "working"),
      h("p.muted.small", "The first start takes up to a minute. Everything but the fight itself works meanwhile.")));
    await pause(700);
  }
}

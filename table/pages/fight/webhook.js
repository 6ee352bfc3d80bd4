// Posting the fight to a chat channel.

import { get, post } from "../common/api.js";
import { dialog, form } from "../common/dialog.js";
import { button, field, fill, h } from "../common/dom.js";

const state = ({ host, trouble, stopped }) =>
  !trouble ? `The fight is being posted to ${host}.`
    : stopped ? `Posting to ${host} has stopped. ${trouble}`
    : `Posting to ${host} is held up. ${trouble} It will be tried again, and nothing is lost.`;

/** The line that warns of a failing webhook, and the dialog that sets one. */
export function webhook(table) {
  const [path, warning] = [`${table.path}/webhook`, h(".notice-line.warning", { hidden: true })];
  let hook = {};
  function show(now) {
    hook = now;
    warning.hidden = !hook.trouble;
    fill(warning, hook.trouble && state(hook));
  }
  const look = () => get(path).then(show, () => {});
  const watch = setInterval(() => hook.host && !document.hidden && look(), 5000);
  table.signal.addEventListener("abort", () => clearInterval(watch));
  look();

  async function open() {
    await look();
    const address = h("input", { type: "url", required: true, autocomplete: "off" });
    dialog("Post to a channel", (close) => {
      const change = async (body) => (show(await post(path, body)), close());
      return [
        h("p", hook.host ? state(hook) : "The table can post what the players may see, and whose turn it is, to a Discord channel. It pings nobody."),
        h(".row",
          hook.stopped && button("Try it again", () => change({ again: true })),
          hook.can_reuse && button("Use the last fight's channel", () => change({ again: true })),
          hook.host && button("Stop posting", () => change({}))),
        form("Post there", () => change({ address: address.value }),
          field(hook.host ? "Another webhook's address" : "The webhook's address", address, "In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.")),
      ];
    });
  }
  return { warning, open };
}

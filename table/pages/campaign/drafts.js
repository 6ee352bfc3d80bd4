// Unsaved work. The server keeps it, and the browser holds each change until the server has it.

import { Refusal, call, randomId } from "../common/api.js";
import { pause, toast } from "../common/dom.js";

const TAB = randomId();
const UNSENT = "unsent ";
const sending = new Map();
let writes = 0;

export class Draft {
  /** `seen` is the stamp of the draft as it was loaded, if there was one. */
  constructor(campaign, key, seen = "") {
    Object.assign(this, { campaign, key, seen, slot: `${UNSENT}${campaign.id} ${key}` });
  }

  /** What was kept, or null. */
  async load() {
    await this.sent();
    const kept = await this.campaign.get("draft", { id: this.key });
    this.seen = kept?.stamp ?? "";
    return kept;
  }

  keep(content) {
    const stamp = `${TAB} ${String(++writes).padStart(9, "0")}`;
    const body = { draft: { ...content, key: this.key, tab: TAB, stamp }, seen: this.seen };
    localStorage.setItem(this.slot, JSON.stringify({ path: this.campaign.path, body }));
    this.seen = stamp;
    send(this.slot);
  }

  /** Resolves once the server has all that was kept. */
  sent() {
    return sending.get(this.slot);
  }

  async forget() {
    await this.sent();
    await call("DELETE", `${this.campaign.path}/draft?${new URLSearchParams({ id: this.key, seen: this.seen })}`);
  }

  /** Unlike a forgotten draft, a discarded one can be brought back. */
  async discard() {
    await this.sent();
    await this.campaign.change("remove", { within: "drafts", subject: this.key });
  }
}

function send(slot) {
  if (!sending.has(slot)) sending.set(slot, deliver(slot).finally(() => sending.delete(slot)));
  return sending.get(slot);
}

async function deliver(slot) {
  for (let text; (text = localStorage.getItem(slot)); ) {
    const { path, body } = JSON.parse(text);
    try {
      const { clashed } = await call("PUT", `${path}/draft`, body);
      if (clashed) toast("Another tab was working on this too. Its version is under History.");
    } catch (error) {
      if (!(error instanceof Refusal)) {
        await pause(1000);
        continue;
      }
      // It stays in the browser, to be sent when the page is next opened.
      if (error.status !== 404) return error.status === 401 || toast(`The draft is not saved yet. ${error.message}`, "bad");
    }
    if (localStorage.getItem(slot) === text) localStorage.removeItem(slot);
  }
}

/** Sends what an earlier page could not. */
export const sendUnsent = () => Promise.all(Object.keys(localStorage).filter((slot) => slot.startsWith(UNSENT)).map(send));

/** Makes a text box keep what is typed in it. Show it only afterwards, when it has its earlier text. */
export async function keptText(campaign, key, box) {
  const draft = new Draft(campaign, key);
  box.value = (await draft.load())?.data ?? "";
  box.addEventListener("input", () => draft.keep({ data: box.value, title: "Typed text", listed: false }));
  return draft;
}

// A seat's link to the table: its requests, and the fights as they were last heard of.

import { Refusal, call, randomId } from "../common/api.js";
import { pause } from "../common/dom.js";

const TOO_OFTEN = 429;
const PATIENCE = 20_000;

const passes = (error) => !(error instanceof Refusal) || error.status === TOO_OFTEN;

export class Link {
  fights = [];
  offline = false;
  onchange = () => {};
  onrevoked = () => {};
  #version = "";
  #asked = 0;
  #skew = 0;

  /** Sent until it is answered. An id in `body` lets the table apply it only once. */
  async request(method, path, body) {
    for (;;) {
      try {
        const answer = await call(method, `seat${path}`, body, location.hash.slice(1), AbortSignal.timeout(PATIENCE));
        this.#setOffline(false);
        return answer;
      } catch (error) {
        if (error.status === 401) this.onrevoked(error.message);
        if (!passes(error)) throw error;
        this.#setOffline(true);
        await pause(1000);
      }
    }
  }

  get(path) {
    return this.request("GET", path);
  }

  refresh() {
    return this.#update("GET", `/fights?seen=${this.#version}`);
  }

  async change(method, path, fight, body) {
    try {
      await this.#update(method, path, { fight: fight.id, ...body });
    } catch (error) {
      if (error.status === 409) await this.refresh();
      throw error;
    }
  }

  decide(path, fight, body) {
    return this.change("POST", path, fight, { id: randomId(), decision: fight.decision.id, ...body });
  }

  /** By the table's clock, since a phone's may be wrong. */
  secondsUntil(time) {
    return Math.max(0, time - this.#skew - Date.now() / 1000);
  }

  async #update(method, path, body) {
    const mine = ++this.#asked;
    const { version, now, fights } = await this.request(method, path, body);
    this.#skew = now - Date.now() / 1000;
    // A poll that left before a move was answered may tell of the fight before it.
    if (body) this.#asked += 1;
    else if (mine !== this.#asked) return;
    if (!fights || version === this.#version) return;
    [this.#version, this.fights] = [version, fights];
    this.onchange();
  }

  #setOffline(offline) {
    if (this.offline !== (this.offline = offline)) this.onchange();
  }
}

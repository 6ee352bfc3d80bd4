// One open game: its latest view, the commands sent to it, and the autopilot's clock.

import { get, insist } from "../common/api.js";
import { toast } from "../common/dom.js";

const DELAYS = { wait: 500, slow: 2500, brisk: 900, instant: 0 };
const MOVES_ON = ["act", "auto", "die", "improvise"];
// These answer what is on the screen, so a second one is dropped while the first is under way.
const DECISIONS = ["act", "die"];

export class Table {
  #queue = Promise.resolve();
  #busy = 0;
  #timer;
  playingOn = false;
  /** Whether the server plays the autopilot, for the players at their seats. */
  playsItself = false;
  wholeLog = false;
  /** Why the page cannot follow the game, as after a restart of the table. */
  lost = "";
  onchange = () => {};

  constructor(id, view, options, signal) {
    Object.assign(this, { id, view, options, signal, path: `games/${id}` });
    const lose = (cause) => this.lost === (this.lost = cause) || signal.aborted || this.onchange();
    const watch = setInterval(() => this.#catchUp().then(() => lose(""), (error) => lose(error.message)), 2000);
    signal.addEventListener("abort", () => (clearInterval(watch), clearTimeout(this.#timer)));
  }

  fighter(id) {
    return this.view.fighters.find((one) => one.id === id);
  }

  get onAutopilot() {
    return Boolean(this.view.turn) && this.fighter(this.view.turn.who).controller.control === "automatic";
  }

  send(command) {
    if (this.#busy && DECISIONS.includes(command.type)) return Promise.resolve();
    clearTimeout(this.#timer);
    if (!["controller", "prefer", "show", "paste", "assign", ...MOVES_ON].includes(command.type)) this.playingOn = false;
    const stops = this.#stops;
    this.#busy += 1;
    const sent = this.#queue.then(() => this.#deliver(command, stops)).finally(() => (this.#busy -= 1));
    this.#queue = sent.catch(() => {});
    return sent;
  }

  playOn() {
    this.playingOn = true;
    return this.send({ type: "auto" });
  }

  #stops = 0;
  /** Resolves once no command is under way. */
  stop() {
    this.#stops += 1;
    clearTimeout(this.#timer);
    if (this.playingOn) {
      this.playingOn = false;
      this.onchange();
    }
    return this.#queue;
  }

  async reload() {
    const view = await get(`${this.path}?whole_log=${this.wholeLog}`);
    if (view.revision >= this.view.revision) this.#show(view);
  }

  async #deliver(command, stops) {
    if (this.view[`can_${command.type}`] === false) return; // one quick Undo too many
    if (command.type === "auto" && !this.onAutopilot) return; // and one quick click too many
    let view;
    try {
      view = await insist(`${this.path}/commands?whole_log=${this.wholeLog}`, { revision: this.view.revision, command });
    } catch (error) {
      this.playingOn = false;
      this.#show(error.view ?? this.view);
      throw error;
    }
    if (view.notice) toast(view.notice);
    const { pace } = view.settings;
    const starts = pace !== "wait" && (MOVES_ON.includes(command.type) || command.pace);
    if (starts && stops === this.#stops) this.playingOn = true;
    if (["undo", "redo"].includes(command.type) || command.pace === "wait") this.playingOn = false;
    if (this.#moraleStops(view)) this.playingOn = false;
    // Passing up an interrupt leaves nothing to read, so it earns no pause.
    const quiet = JSON.stringify(view.log.at(-1)) === JSON.stringify(this.view.log.at(-1)) && view.log.length === this.view.log.length;
    this.#show(view);
    clearTimeout(this.#timer);
    if (this.playingOn && this.onAutopilot && !this.playsItself && !this.signal.aborted) {
      const next = () => this.send({ type: "auto" }).catch((error) => toast(error.message, "bad"));
      this.#timer = setTimeout(next, quiet ? 0 : DELAYS[pace]);
    }
  }

  /** Somebody's morale has just broken, or the one who is up would rather run. */
  #moraleStops({ morale, turn }) {
    return morale.some(({ who }) => who === turn?.who || !this.view.morale.some((one) => one.who === who));
  }

  #show(view) {
    this.view = view;
    if (!view.pending && !this.onAutopilot) this.playingOn = false;
    if (!this.signal.aborted) this.onchange();
  }

  /** Another tab may have played. */
  async #catchUp() {
    if (this.#busy || document.hidden) return;
    const revision = await get(`${this.path}/revision`);
    if (this.#busy || revision <= this.view.revision) return;
    this.stop();
    await this.reload();
  }
}

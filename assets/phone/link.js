// The WebSocket to the computer, which comes back by itself. docs/phones.md describes the messages.
import { phoneMemory, tabMemory } from "./memory.js";

/** @import { Slide } from "./fingers.js" */
/** @import { State } from "./state.js" */
/**
 * @typedef {{type: "welcome", pass: string} | {type: "refused", why: string} | {type: "beat"}
 *   | {type: "state", state: State}} Message
 * @typedef {object} Listener
 * @property {() => void} connected
 * @property {() => void} lost
 * @property {(why: string) => void} refused
 * @property {(state: State) => void} state
 */

// The keys are repeated at every tick, which also keeps the radio from dozing. Silence is counted in ticks, so a
// page that was itself held up does not blame the computer.
const TICK_MS = 50;
const SILENT_TICKS = 40;
const RETRY_TICKS = 6;
/** A few messages. */
const BACKLOG_BYTES = 400;

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.isWanted = false;
    this.isWelcome = false;
    this.quietTicks = 0;
    this.held = 0;
    this.isPressed = false;
    /** @type {{secret?: string, code?: string}} */
    this.invitation = {};
    // Scanning again opens a new tab. It takes over the pass that the hidden one left, and so its piglet.
    this.pass = tabMemory.get("pass") || phoneMemory.get("pass");
    phoneMemory.set("pass", "");

    setInterval(() => this.tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.sleep() : this.wake()));
    window.addEventListener("pagehide", () => this.sleep());
    window.addEventListener("pageshow", () => this.wake());
  }

  /** @param {{secret?: string, code?: string}} invitation */
  open(invitation) {
    this.invitation = invitation;
    this.isWanted = true;
    this.connect();
  }

  /** @param {number} held */
  setKeys(held) {
    this.held = held;
    this.send({ type: "keys", held, pressed: this.isPressed ? 1 : undefined });
  }

  /** @param {boolean} isPressed the touchpad */
  setPressed(isPressed) {
    this.isPressed = isPressed;
    this.setKeys(this.held);
  }

  /** @param {Slide} slide */
  slide(slide) {
    this.send({ type: "slide", ...slide });
  }

  /** Whether the network has fallen behind. */
  isBackedUp() {
    return (this.socket?.bufferedAmount ?? 0) > BACKLOG_BYTES;
  }

  /**
   * @param {string} what
   * @param {{text?: string, number?: number}} [details]
   * @returns {boolean} whether there was a connection to send it on
   */
  command(what, details) {
    return this.send({ type: "command", what, ...details });
  }

  /**
   * @private
   * @param {object} message
   */
  send(message) {
    if (!this.isWelcome || this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** @private */
  connect() {
    this.drop();
    const socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.invitation, pass: this.pass || undefined }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.socket = socket;
  }

  /** @private */
  drop() {
    this.quietTicks = 0;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
    this.isWelcome = false;
    this.listener.lost();
  }

  /**
   * @private
   * @param {Message} message
   */
  receive(message) {
    this.quietTicks = 0;
    if (message.type === "welcome") {
      this.keepPass(message.pass);
      this.isWelcome = true;
      this.setKeys(this.held);
      this.listener.connected();
    } else if (message.type === "state") {
      this.listener.state(message.state);
    } else if (message.type === "refused") {
      this.drop();
      if (message.why === "flood") return;  // a backlog after a stall; a new connection has none
      if (["secret", "code", "removed"].includes(message.why)) this.keepPass("");
      this.isWanted = false;
      this.listener.refused(message.why);
    }
  }

  /**
   * @private
   * @param {string} pass
   */
  keepPass(pass) {
    this.pass = pass;
    tabMemory.set("pass", pass);
  }

  /** @private */
  tick() {
    this.quietTicks += 1;
    if (!this.socket) {
      if (this.isWanted && !document.hidden && this.quietTicks >= RETRY_TICKS) this.connect();
    } else if (this.quietTicks >= SILENT_TICKS) {
      this.drop();  // Without Wi-Fi a socket can look open for minutes.
    } else if (this.socket.bufferedAmount === 0) {
      this.setKeys(this.held);
    }
  }

  /**
   * A hidden page's timers crawl or stop, so it says goodbye while it can.
   * @private
   */
  sleep() {
    this.setKeys(0);
    this.drop();
    phoneMemory.set("pass", this.pass);
  }

  /** @private */
  wake() {
    if (phoneMemory.get("pass") === this.pass) phoneMemory.set("pass", "");
    if (this.isWanted && !this.socket) this.connect();
  }
}

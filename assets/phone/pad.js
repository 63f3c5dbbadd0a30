// The screen that is played on: the keys, the piglet, emotes, votes and a line of news.
import { buzzer } from "./buzzer.js";
import { element, onTap, pictureButton, say, typed } from "./dom.js";
import { BITS, watchKeys } from "./keys.js";
import { text } from "./strings.js";

/** @import { Art } from "./art.js" */
/** @import { Link } from "./link.js" */
/** @import { State, Vote } from "./state.js" */

const EMOTES = 4;
const TOAST_MS = 4000;

/**
 * Keeps a right-to-left name from turning the sentence around it.
 * @param {string} name
 */
const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Vote} vote */
function motionOf({ motion, by, level, title }) {
  const id = level || "playground";
  return text(`vote.${motion}`, isolated(by), text(`mode.${id}`) || title || id);
}

/** @param {Vote} vote */
const tallyOf = (vote) => text("vote.tally", vote.yes, vote.no, vote.voters);

/** @param {State} state */
function statusOf({ status, place, menu, vote, touchpad }) {
  if (vote && !vote.asked) return `${motionOf(vote)} ${tallyOf(vote)}`;
  if (menu) return text("status.menu");
  if (touchpad && status === "sitting_out") return text("status.sitting_out_touchpad");
  if (status !== "waiting") return text(`status.${status}`);
  return place > 1 ? text("status.waiting", place) : text(place === 1 ? "status.next" : "status.watching");
}

export class PadScreen {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.piglet = typed("piglet", SVGSVGElement);
    this.drawnLook = "";
    this.toastTimer = 0;
    this.releaseKeys = watchKeys(element("play"), (held, before) => {
      link.setKeys(held);
      if (held & ~before) buzzer.buzz("key");
      this.mimic(held);
    });
    for (const what of ["where", "swap", "back"]) onTap(element(what), () => this.send(what));
    onTap(element("yes"), () => this.send("vote", 1));
    onTap(element("no"), () => this.send("vote", 0));
  }

  /** @param {Art} art */
  draw(art) {
    for (let index = 0; index < EMOTES; index += 1) {
      const button = pictureButton(text(`emote.${index}`), art.emote(index));
      onTap(button, () => this.send("emote", index));
      element("emotes").append(button);
    }
  }

  /**
   * @param {State} state
   * @param {boolean} isOnline
   * @param {Art | undefined} art
   */
  show(state, isOnline, art) {
    element("play").classList.toggle("offline", !isOnline);
    element("play").classList.toggle("resting", !isOnline || state.status === "sitting_out");
    say(element("name"), state.name);
    say(element("status"), isOnline ? statusOf(state) : text("status.offline"));
    say(element("jump-word"), text(state.menu ? "accept" : "jump"));
    typed("jump-icon", SVGUseElement).setAttribute("href", state.menu ? "#i-yes" : "#i-jump");
    element("swap").hidden = !state.can.includes("swap");
    element("back").hidden = !state.menu;

    element("vote").hidden = !isOnline || !state.vote?.asked;
    if (state.vote) {
      say(element("motion"), motionOf(state.vote));
      say(element("tally"), tallyOf(state.vote));
    }

    const look = `${state.colour} ${state.hat}`;
    if (art && state.joined && look !== this.drawnLook) {
      this.drawnLook = look;
      this.piglet.replaceChildren(art.piglet(state.colour, state.hat));
    }
  }

  /**
   * @param {"chat" | "notice"} kind
   * @param {...(Node | string)} content
   */
  toast(kind, ...content) {
    const toast = element("toast");
    toast.className = kind;
    toast.replaceChildren(...content);
    toast.hidden = false;
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => { toast.hidden = true; }, TOAST_MS);
  }

  /**
   * @private
   * @param {string} what
   * @param {number} [number]
   */
  send(what, number) {
    if (this.link.command(what, { number })) buzzer.buzz("key");
  }

  /**
   * @private
   * @param {number} held
   */
  mimic(held) {
    if (held & (BITS.left | BITS.right)) this.piglet.classList.toggle("facing-left", !(held & BITS.right));
    this.piglet.classList.toggle("jumping", (held & BITS.jump) !== 0);
  }
}

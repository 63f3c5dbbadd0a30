// What a stray thumb must not set off, and this phone's own settings.
import { buzzer } from "./buzzer.js";
import { all, element, onClick, say, setPressed } from "./dom.js";
import { phoneMemory } from "./memory.js";
import { closeSheets, setUpSheet } from "./sheets.js";
import { text } from "./strings.js";

/** @import { Link } from "./link.js" */
/** @import { State } from "./state.js" */

/** @param {boolean} isLeft */
function setHand(isLeft) {
  element("play").classList.toggle("left-handed", isLeft);
  setPressed(element("left-handed"), isLeft);
  phoneMemory.set("hand", isLeft ? "left" : "right");
}

function setUpSettings() {
  setHand(phoneMemory.get("hand") === "left");
  onClick("left-handed", () => {
    setHand(!element("play").classList.contains("left-handed"));
    closeSheets();
  });

  element("buzzing").hidden = !buzzer.isPossible;
  setPressed(element("buzzing"), buzzer.isOn);
  onClick("buzzing", () => {
    buzzer.toggle();
    setPressed(element("buzzing"), buzzer.isOn);
  });

  element("full-screen").hidden = !document.fullscreenEnabled;  // An iPhone has none.
  document.addEventListener("fullscreenchange", () => setPressed(element("full-screen"), !!document.fullscreenElement));
  onClick("full-screen", () => {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    closeSheets();
  });
}

export class Menu {
  /**
   * @param {Link} link
   * @param {() => void} leave
   */
  constructor(link, leave) {
    this.sitsOut = false;
    setUpSheet("menu");
    setUpSettings();
    onClick("leave", leave);
    /** @type {(...command: Parameters<Link["command"]>) => void} */
    const choose = (...command) => {
      link.command(...command);
      closeSheets();
    };
    onClick("levels", () => choose("levels"));
    onClick("versus", () => choose("versus"));
    onClick("sit-out", () => choose("sit_out", { number: this.sitsOut ? 0 : 1 }));
    for (const button of all("[data-ask]")) {
      button.addEventListener("click", () => choose("ask", { text: button.dataset.ask }));
    }
  }

  /** @param {State} state */
  show({ can, status }) {
    this.sitsOut = status === "sitting_out";
    element("open-profile").hidden = !can.includes("profile");
    element("levels").hidden = element("versus").hidden = !can.includes("levels");
    element("sit-out").hidden = !can.includes("sit_out");
    say(element("sit-out-word"), text(this.sitsOut ? "come_back" : "sit_out"));
    for (const button of all("[data-ask]")) button.hidden = !can.includes(button.dataset.ask ?? "");
  }
}

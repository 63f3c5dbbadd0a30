// The player's name, colour and hat.
import { COLOURS, framed } from "./art.js";
import { all, element, onSubmit, pictureButton, setPressed, typed } from "./dom.js";
import { phoneMemory } from "./memory.js";
import { setUpSheet } from "./sheets.js";
import { text } from "./strings.js";

/** @import { Art } from "./art.js" */
/** @import { Link } from "./link.js" */
/** @import { State } from "./state.js" */

export class Profile {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.name = "";
    this.drawnHats = "";
    const field = typed("rename", HTMLInputElement);
    setUpSheet("profile", () => {
      field.value = this.name;
      this.note("");
    });
    field.addEventListener("change", () => {
      this.note("");
      if (field.value.trim()) link.command("name", { text: field.value.trim() });
      else field.value = this.name;
    });
    onSubmit("rename-form", () => field.blur());
  }

  /** @param {Art} art */
  draw(art) {
    COLOURS.forEach((colour, number) => {
      const button = pictureButton(text(`colour.${number}`), art.marking(number));
      button.style.background = colour;
      button.addEventListener("click", () => this.pick("colour", number));
      element("colours").append(button);
    });
  }

  /**
   * @param {State} state
   * @param {Art | undefined} art
   */
  show({ name, colour, hat, hats, prices, truffles }, art) {
    this.name = name;
    if (art && this.drawnHats !== `${colour} ${hats} ${truffles}`) {
      this.drawnHats = `${colour} ${hats} ${truffles}`;
      element("hats").replaceChildren(...Array.from({ length: hats + 1 }, (_, number) => {
        const picture = framed("0 -18 72 85", art.piglet(colour, number));
        const price = prices[number - 1 - hats + prices.length] ?? 0;
        if (price > truffles) return this.lockedHat(number, picture, price, truffles, art);
        const button = pictureButton(text(number ? "hat" : "hat.none", number), picture);
        button.addEventListener("click", () => this.pick("hat", number));
        return button;
      }));
    }
    all("#colours button").forEach((button, number) => setPressed(button, number === colour));
    all("#hats button").forEach((button, number) => setPressed(button, number === hat));
  }

  /**
   * @private
   * @param {number} number
   * @param {Element} picture
   * @param {number} price
   * @param {number} truffles
   * @param {Art} art
   */
  lockedHat(number, picture, price, truffles, art) {
    const button = pictureButton(text("hat.locked", number, price), picture);
    const tag = document.createElement("span");
    tag.append(art.truffle(), String(price));
    button.append(tag);
    button.className = "locked";
    button.addEventListener("click", () => this.note(text("hat.price", price, truffles)));
    return button;
  }

  /** The computer forgets a phone that is away for long. */
  repeatPicks() {
    for (const what of ["colour", "hat"]) {
      if (phoneMemory.get(what)) this.link.command(what, { number: Number(phoneMemory.get(what)) });
    }
  }

  /** @param {string} words */
  note(words) {
    element("profile-note").textContent = words;
  }

  /**
   * @private
   * @param {"colour" | "hat"} what
   * @param {number} number
   */
  pick(what, number) {
    this.note("");
    if (this.link.command(what, { number })) phoneMemory.set(what, String(number));
  }
}

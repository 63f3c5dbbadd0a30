// What takes the keys' place while the phone steers a cursor: the surface, Hold, and the buttons for building.
import { buzzer } from "./buzzer.js";
import { element, onTap, say } from "./dom.js";
import { Fingers } from "./fingers.js";
import { keepTouches, onInterruption } from "./gestures.js";

/** @import { Link } from "./link.js" */
/** @import { State } from "./state.js" */

export class Touchpad {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    /** The fingers on Hold. @type {Set<number>} */
    this.holding = new Set();
    /** @type {Fingers} */
    this.fingers = new Fingers(element("surface"), {
      slid: (slide) => link.slide(slide),
      pressed: () => this.updatePress(),
      isBusy: () => link.isBackedUp(),
    });

    element("hold").addEventListener("pointerdown", (event) => this.hold(event.pointerId, true));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      window.addEventListener(type, (event) => this.hold(event.pointerId, false));
    }
    // If the end of a pointer is ever missed, it still does not hold for ever.
    window.addEventListener("touchend", (event) => {
      if (event.touches.length === 0 && this.holding.size + this.fingers.down.size > 0) this.release();
    });
    for (const id of ["surface", "hold"]) keepTouches(element(id));
    onInterruption(() => this.release());

    for (const what of ["undo", "redo", "try", "build"]) {
      onTap(element(what), () => {
        this.release();
        if (link.command(what)) buzzer.buzz("key");
      });
    }
  }

  /**
   * @param {State} state
   * @param {boolean} isOnline
   */
  show(state, isOnline) {
    element("play").classList.toggle("touchpad", state.touchpad);
    element("build").hidden = !state.can.includes("build");
    say(element("builder"), state.name);
    if (!state.touchpad || !isOnline) this.release();
  }

  /** @private */
  release() {
    this.holding.clear();
    this.fingers.forget();
    this.updatePress();
  }

  /**
   * @private
   * @param {number} pointer
   * @param {boolean} isDown
   */
  hold(pointer, isDown) {
    if (isDown === this.holding.has(pointer)) return;
    this.fingers.flush();
    if (isDown) this.holding.add(pointer);
    else this.holding.delete(pointer);
    this.updatePress();
  }

  /** @private */
  updatePress() {
    const isPressed = this.holding.size > 0 || this.fingers.isPressed;
    if (isPressed === this.link.isPressed) return;
    this.link.setPressed(isPressed);
    if (isPressed) buzzer.buzz("key");
    element("play").classList.toggle("pressed", isPressed);
  }
}

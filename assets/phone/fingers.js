// Turns fingers on the touchpad into slides and a press, as a laptop's touchpad does.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{fingers: number, x: number, y: number, scale: number}} Slide
 * @typedef {object} Listener
 * @property {(slide: Slide) => void} slid
 * @property {(isPressed: boolean) => void} pressed
 * @property {() => boolean} isBusy whether slides had better be saved up
 */

/** A touch that is shorter and stiller than this is a tap, and does not move the cursor. */
const TAP_MS = 220;
const TAP_PX = 7;
/** A tap's press lasts this long, so that a finger that comes back drags with it and does not press twice. */
const DRAG_MS = 180;
/** Two fingers never lift together. The last is not followed for this long. */
const LIFT_MS = 150;
/** How much two fingers must spread or close before that counts, so that panning does not zoom. */
const PINCH_PX = 24;
const LEAST_SPREAD_PX = 20;
/** Widths of the computer's screen for a pixel of the finger, when it is slow and when it is fast. */
const SLOW_GAIN = 1 / 1000;
const FAST_GAIN = 1 / 360;
const PAN_GAIN = 1 / 500;
const SLOW_PX_PER_MS = 0.15;
const FAST_PX_PER_MS = 1.2;
/** Keeps the quickest screens well within the rate of messages. */
const LEAST_GAP_MS = 7;
/** The most that one message may say. */
const MOST_WIDTHS = 4;
const MOST_SCALE = 16;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number} speed in pixels a millisecond */
function gainAt(speed) {
  const along = clamp((speed - SLOW_PX_PER_MS) / (FAST_PX_PER_MS - SLOW_PX_PER_MS), 0, 1);
  return SLOW_GAIN + (FAST_GAIN - SLOW_GAIN) * along;
}

/** @param {PointerEvent} event */
const sampleOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });

export class Fingers {
  /**
   * @param {HTMLElement} surface
   * @param {Listener} listener
   */
  constructor(surface, listener) {
    this.listener = listener;
    /** At most two. @type {Map<number, ReturnType<typeof sampleOf>>} */
    this.down = new Map();
    /** Where a lone finger landed, while it may yet be a tap. @type {ReturnType<typeof sampleOf> | undefined} */
    this.tap = undefined;
    /** The middle and the spread of two fingers, as last sent. @type {Point & {spread: number} | undefined} */
    this.pair = undefined;
    this.isPinching = false;
    /** One finger's way that has yet to be sent. @type {Point} */
    this.unsent = { x: 0, y: 0 };
    this.speed = 0;
    this.followsFrom = 0;
    this.isPressed = false;
    this.releaseTimer = 0;
    this.frame = 0;
    this.sentAt = 0;

    surface.addEventListener("pointerdown", (event) => this.land(event));
    window.addEventListener("pointermove", (event) => this.move(event));
    window.addEventListener("pointerup", (event) => this.lift(event));
    window.addEventListener("pointercancel", (event) => { if (this.down.has(event.pointerId)) this.forget(); });
  }

  /** Ends the press, and ignores the fingers that are down until they land again. */
  forget() {
    this.down.clear();
    this.tap = this.pair = undefined;
    this.unsent = { x: 0, y: 0 };
    this.press(false);
  }

  /** Sends the way so far. A press or a release must not overtake it. */
  flush() {
    if (this.tap) return;
    const slide = this.pair ? this.takePairSlide(this.pair) : { fingers: 1, ...this.unsent, scale: 1 };
    this.unsent = { x: 0, y: 0 };
    if (slide.x === 0 && slide.y === 0 && slide.scale === 1) return;
    this.listener.slid({
      fingers: slide.fingers,
      x: clamp(slide.x, -MOST_WIDTHS, MOST_WIDTHS),
      y: clamp(slide.y, -MOST_WIDTHS, MOST_WIDTHS),
      scale: clamp(slide.scale, 1 / MOST_SCALE, MOST_SCALE),
    });
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  land(event) {
    if (this.down.size === 2) return;
    this.flush();
    this.down.set(event.pointerId, sampleOf(event));
    if (this.down.size === 1) {
      clearTimeout(this.releaseTimer);
      this.tap = sampleOf(event);
      this.speed = this.followsFrom = 0;
    } else {
      this.tap = undefined;
      this.pair = this.measurePair();
      this.isPinching = false;
      this.press(false);
    }
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  move(event) {
    const before = this.down.get(event.pointerId);
    if (!before) return;
    const now = sampleOf(event);
    this.down.set(event.pointerId, now);
    if (!this.pair && now.time >= this.followsFrom) {
      const [x, y] = [now.x - before.x, now.y - before.y];
      this.speed = (this.speed + Math.hypot(x, y) / Math.max(now.time - before.time, 1)) / 2;
      this.unsent.x += x * gainAt(this.speed);
      this.unsent.y += y * gainAt(this.speed);
      if (!this.isTap(event)) this.tap = undefined;
    }
    this.flushSoon();
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  lift(event) {
    if (!this.down.has(event.pointerId)) return;
    const wasTap = this.isTap(event);
    if (wasTap) this.unsent = { x: 0, y: 0 };
    this.tap = undefined;
    this.flush();
    this.down.delete(event.pointerId);
    this.pair = undefined;
    this.followsFrom = event.timeStamp + LIFT_MS;
    this.press(false);
    if (!wasTap) return;
    this.press(true);
    this.releaseTimer = setTimeout(() => this.press(false), DRAG_MS);
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  isTap({ clientX, clientY, timeStamp }) {
    const { tap } = this;
    return !!tap && timeStamp - tap.time < TAP_MS && Math.hypot(clientX - tap.x, clientY - tap.y) < TAP_PX;
  }

  /**
   * @private
   * @param {boolean} isPressed
   */
  press(isPressed) {
    clearTimeout(this.releaseTimer);
    if (isPressed === this.isPressed) return;
    this.isPressed = isPressed;
    this.listener.pressed(isPressed);
  }

  /** @private */
  flushSoon() {
    this.frame ||= requestAnimationFrame((time) => {
      this.frame = 0;
      if (time - this.sentAt < LEAST_GAP_MS || this.listener.isBusy()) return this.flushSoon();
      this.sentAt = time;
      this.flush();
    });
  }

  /** @private */
  measurePair() {
    const [a, b] = this.down.values();
    if (!a || !b) return undefined;
    const spread = Math.max(Math.hypot(a.x - b.x, a.y - b.y), LEAST_SPREAD_PX);
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
  }

  /**
   * Measured once a frame, since the two fingers are reported one after the other.
   * @private
   * @param {Point & {spread: number}} before
   * @returns {Slide}
   */
  takePairSlide(before) {
    const now = this.measurePair() ?? before;
    this.isPinching ||= Math.abs(now.spread - before.spread) > PINCH_PX;
    const spread = this.isPinching ? now.spread : before.spread;
    this.pair = { ...now, spread };
    return { fingers: 2, x: (now.x - before.x) * PAN_GAIN, y: (now.y - before.y) * PAN_GAIN, scale: spread / before.spread };
  }
}

// Turns fingers on the five keys into a mask of held keys.
import { all } from "./dom.js";
import { keepTouches, onInterruption } from "./gestures.js";

export const BITS = { left: 1, right: 2, jump: 4, up: 8, down: 16 };

/** How far past a key's edge a finger may land. It covers the gaps between keys and the margin of the screen. */
const REACH_PX = 64;

/**
 * @param {HTMLElement} key
 * @param {PointerEvent} event
 */
function distance(key, { clientX: x, clientY: y }) {
  const box = key.getBoundingClientRect();
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

/**
 * @param {HTMLElement[]} keys
 * @param {PointerEvent} event
 */
const nearest = (keys, event) => keys.reduce((a, b) => (distance(b, event) < distance(a, event) ? b : a));

/** @param {HTMLElement} key */
const bitOf = (key) => BITS[/** @type {keyof typeof BITS} */ (key.dataset.key)];

/**
 * A finger stays with the keys of the `data-thumb` on which it landed, and holds the nearest of them however far it
 * drifts. So it slides between left and right, but never off them, or from them onto jump.
 * @param {HTMLElement} pad
 * @param {(held: number, before: number) => void} changed
 * @returns {() => void} releases every key
 */
export function watchKeys(pad, changed) {
  const keys = all("[data-key]");
  /** @type {Map<number, HTMLElement>} */
  const fingers = new Map();
  let held = 0;

  function update() {
    const before = held;
    held = [...fingers.values()].reduce((mask, key) => mask | bitOf(key), 0);
    if (held === before) return;
    changed(held, before);
    for (const key of keys) key.classList.toggle("held", (held & bitOf(key)) !== 0);
  }

  function releaseAll() {
    fingers.clear();
    update();
  }

  /** @param {Event} event */
  const isOnKeys = ({ target }) => target === pad || keys.some((key) => target instanceof Node && key.contains(target));

  pad.addEventListener("pointerdown", (event) => {
    if (!isOnKeys(event)) return;
    const hit = keys.find((key) => event.target instanceof Node && key.contains(event.target));
    const key = hit ?? nearest(keys, event);
    if (!hit && (!key.offsetParent || distance(key, event) > REACH_PX)) return;  // A touchpad hides the keys.
    fingers.set(event.pointerId, key);
    update();
  });
  window.addEventListener("pointermove", (event) => {
    const thumb = fingers.get(event.pointerId)?.dataset.thumb;
    if (!thumb) return;
    fingers.set(event.pointerId, nearest(keys.filter((key) => key.dataset.thumb === thumb), event));
    update();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      update();
    });
  }

  keepTouches(pad, isOnKeys);
  // If the end of a pointer is ever missed, its key is still not left down.
  for (const type of /** @type {const} */ (["touchend", "touchcancel"])) {
    window.addEventListener(type, (event) => { if (event.touches.length === 0) releaseAll(); });
  }
  onInterruption(releaseAll);
  return releaseAll;
}

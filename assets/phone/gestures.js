// Keeps the browser's own gestures out of the game, where CSS cannot.

/** @param {() => void} wentBack */
export function stopGestures(wentBack) {
  // The menu of a long press on Android, and pinching on iOS.
  for (const type of ["contextmenu", "gesturestart", "dragstart"]) {
    document.addEventListener(type, (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  // A thumb that slides in from the edge means "back" to a phone. A spare entry in the history takes that, and each
  // touch puts it back, so going back twice in a row still leaves.
  window.addEventListener("pointerup", () => {
    if (!history.state?.isSpare) history.pushState({ isSpare: true }, "");
  });
  window.addEventListener("popstate", wentBack);
}

/**
 * Only this keeps iOS from its magnifier and its zoom on a double tap.
 * @param {HTMLElement} target
 * @param {(event: Event) => boolean} isKept
 */
export function keepTouches(target, isKept = () => true) {
  target.addEventListener("touchstart", (event) => {
    if (isKept(event) && event.cancelable) event.preventDefault();
  }, { passive: false });
}

/** @param {() => void} act when the page is hidden, loses the focus or turns round */
export function onInterruption(act) {
  for (const type of ["blur", "pagehide", "orientationchange"]) window.addEventListener(type, act);
  document.addEventListener("visibilitychange", act);
}

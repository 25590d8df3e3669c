// Taps, drags and pinches, by mouse or finger. Places are shares across a picture and down it.

import * as Dom from "page/dom.js";
/** @import { Spot } from "page/types.js" */

/**
 * @typedef {object} Handlers
 * @property {(at: Spot) => void} tap
 * @property {(from: Spot) => {move?: (to: Spot) => void, end?: (to: Spot) => void}} drag
 * @property {(from: Spot) => (to: Spot, magnification: number) => void} [pinch]
 */

/** A pointer that has moved fewer pixels than this has not begun to drag. */
const MOUSE_SLACK = 3;
const FINGER_SLACK = 10;

/** @param {PointerEvent} one @param {PointerEvent} other */
const distance = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/**
 * The style of `surface` says, by `touch-action`, which swipes of one finger scroll the page
 * instead. Those call no handler.
 * @param {HTMLElement} surface What takes the presses.
 * @param {Element} picture What places are measured on.
 * @param {Handlers} handlers
 */
export function listen(surface, picture, handlers) {
  /** The latest event of each pointer that is down. @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {{move: (event: PointerEvent) => void, end?: (event: PointerEvent) => void} | null} */
  let gesture = null;
  /** Whether the fingers that are down have begun a drag or a pinch, and so are not the browser's. */
  let isTaken = false;
  const place = (/** @type {PointerEvent} */ event) => Dom.share(picture, event);

  /** @param {PointerEvent} press @returns {typeof gesture} */
  function tapOrDrag(press) {
    const from = place(press);
    const isFinger = press.pointerType === "touch";
    /** @type {ReturnType<Handlers["drag"]> | undefined} */
    let drag;
    return {
      move(event) {
        if (!drag && distance(event, press) < (isFinger ? FINGER_SLACK : MOUSE_SLACK)) return;
        const isUpright =
          Math.abs(event.clientY - press.clientY) > Math.abs(event.clientX - press.clientX);
        // The browser is about to take this swipe for scrolling, but reports its first move.
        if (!drag && isFinger && isUpright && getComputedStyle(surface).touchAction === "pan-y") {
          return;
        }
        isTaken = true;
        drag ??= handlers.drag(from);
        drag.move?.(place(event));
      },
      end: (event) => (drag ? drag.end?.(place(event)) : handlers.tap(from)),
    };
  }

  /** The place midway between two fingers, and the pixels from one to the other. */
  function fingers() {
    const [one, other] = pointers.values();
    /** @type {Spot} */
    const middle = [(place(one)[0] + place(other)[0]) / 2, (place(one)[1] + place(other)[1]) / 2];
    return { middle, gap: Math.max(distance(one, other), 1) };
  }

  /** @returns {typeof gesture} */
  function pinch() {
    const before = fingers();
    const follow = handlers.pinch?.(before.middle);
    return {
      move() {
        const { middle, gap } = fingers();
        follow?.(middle, gap / before.gap);
      },
    };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    gesture = pointers.size === 1 ? tapOrDrag(event) : pinch();
    isTaken = pointers.size > 1 && Boolean(handlers.pinch);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, event);
    gesture?.move(event);
  });
  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") gesture?.end?.(event);
    gesture = null;
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  // Otherwise two fingers that move up or down together would scroll the page, and Chromium would
  // take a quick drag for a fling, and spend the next tap on stopping it.
  const keepFingers = (/** @type {TouchEvent} */ event) =>
    isTaken && event.cancelable && event.preventDefault();
  surface.addEventListener("touchmove", keepFingers, { passive: false });
}

/**
 * For `onTouchStart` on a surface that is drawn or swiped on. `touch-action: none` is not enough:
 * Chromium still takes a quick stroke for a fling, and spends the next tap on stopping it.
 */
export const keepTouch = (event: TouchEvent) => event.cancelable && event.preventDefault();

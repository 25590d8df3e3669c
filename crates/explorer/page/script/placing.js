"use strict";

/** The controls that size and place the close-up. */
class Placing {
  /** The slider's positions, which are spread evenly over the logarithm of the size. */
  static NOTCHES = 200;

  constructor() {
    const { el, button, field } = Dom;
    /** @type {Board | null} */
    this.board = null;
    this.slider = Inputs.number("range", "Close-up size, on a logarithmic scale", (notch) =>
      this.slide(notch),
    );
    this.span = Inputs.number("number", "Close-up size", (span) => this.board?.resizeCloseUp(span));
    this.x = Inputs.number("number", "Close-up x", (x) =>
      this.board?.placeCloseUp(x, this.board.closeUp.y),
    );
    this.y = Inputs.number("number", "Close-up y", (y) =>
      this.board?.placeCloseUp(this.board.closeUp.x, y),
    );
    this.jumps = ["start", "finish"].map((end, index) =>
      button(end[0].toUpperCase() + end.slice(1), () => this.jump(index), {
        "aria-label": `Go to ${end}`,
      }),
    );
    Dom.byId("placing").append(
      el(
        "span",
        { class: "group grow" },
        field("Size", this.span.input),
        button("−", () => this.board?.zoom(0.8), { "aria-label": "Fewer cells" }),
        this.slider.input,
        button("+", () => this.board?.zoom(1.25), { "aria-label": "More cells" }),
      ),
      el("span", { class: "group" }, field("x", this.x.input), field("y", this.y.input)),
      el("span", { class: "group" }, ...this.jumps, Inputs.checkbox("grid", "Grid")),
    );
  }

  /** @param {Board} board */
  show(board) {
    this.board = board;
    const { x, y, width: span } = board.closeUp;
    this.slider.show(this.notch(board), 0, Placing.NOTCHES);
    this.slider.input.ariaValueText = Numbers.some(span, "cell");
    this.span.show(span, 1, board.shorterSide);
    this.x.show(x, 0, board.whole.width - span);
    this.y.show(y, 0, board.whole.height - span);
    this.ends().forEach((end, index) => (this.jumps[index].disabled = !end));
  }

  /** @param {Board} board */
  notch({ closeUp, shorterSide }) {
    return Math.round(
      (Placing.NOTCHES * Math.log(closeUp.width)) / Math.log(Math.max(shorterSide, 2)),
    );
  }

  /** @param {number} notch */
  slide(notch) {
    const { board } = this;
    if (!board) return;
    const span = Math.round(board.shorterSide ** (notch / Placing.NOTCHES));
    // Small sizes lie many notches apart, and an arrow key must still reach the next.
    const nudge = notch - this.notch(board);
    const isStuck = span === board.closeUp.width && Math.abs(nudge) === 1;
    board.resizeCloseUp(isStuck && !this.slider.input.matches(":active") ? span + nudge : span);
  }

  ends() {
    const layers = this.board?.layers;
    return [layers?.route?.start ?? layers?.start, layers?.route?.finish ?? layers?.goals[0]];
  }

  /** @param {number} end */
  jump(end) {
    const spot = this.ends()[end];
    if (spot) this.board?.centreCloseUp(spot);
  }
}

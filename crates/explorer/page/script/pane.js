"use strict";

/** One picture of a board: the whole of it, or the close-up. */
class Pane {
  /** @param {"whole" | "close-up"} role */
  constructor(role) {
    const { el } = Dom;
    this.isWhole = role === "whole";
    /** @type {Board | null} */
    this.board = null;
    /** What is drawn or being drawn, so that it is not drawn twice and nothing older replaces it. */
    this.wanted = "";
    this.canvas = el("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": `${this.isWhole ? "Whole board" : "Close-up"}; the arrow keys move the close-up`,
    });
    /** On the whole board, a frame round the close-up; on the close-up, its coordinates. */
    this.badge = el("div", { class: this.isWhole ? "frame" : "range" });
    this.sheet = el("div", { class: "sheet" }, this.canvas, this.badge);
    this.stage = el("div", { class: "stage" }, this.sheet);
    this.caption = el("figcaption");
    this.element = el("figure", { class: role, hidden: true }, this.stage, this.caption);

    Dom.onDrag(this.canvas, (from) => this.drag(from));
    this.canvas.addEventListener("keydown", (event) => this.press(event));
    this.canvas.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(this.stage);
  }

  /** @param {Board | null} board */
  show(board) {
    if (board !== this.board) {
      this.wanted = "";
      this.canvas.width = 1;
    }
    this.board = board;
    this.element.hidden = !board;
    if (!board) this.canvas.ariaBusy = "false";
  }

  async draw() {
    const { board, isWhole, canvas } = this;
    const room = this.stage.clientWidth;
    if (!board || !room) return;
    const area = isWhole ? board.whole : board.closeUp;
    const view = Overlays.viewOf(board);
    Scene.fit(this.sheet, area);
    this.label(board, area, room);

    const { run, runs, layer, every } = State.now;
    const hasGrid = State.now.grid && !isWhole && board.layers.geometry !== null;
    const wanted = JSON.stringify([
      board.entry.id,
      area,
      room,
      view,
      run,
      runs,
      layer,
      every,
      hasGrid,
    ]);
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    canvas.ariaBusy = "true";
    const stage = Scene.stage(board, area, room);
    try {
      await Scene.paint(stage, Overlays.ALL[view]);
      if (hasGrid) Marks.lattice(stage, 1);
    } catch (error) {
      // An area that is left white would pass for open cells.
      stage.pen.clearRect(area.x, area.y, area.width, area.height);
      if (wanted === this.wanted) Dom.complain(error);
    }
    if (wanted !== this.wanted) return;
    Scene.present(stage, canvas);
    canvas.ariaBusy = "false";
  }

  /** @param {Board} board @param {Area} area @param {number} room */
  label(board, area, room) {
    const { x, y, width: span } = board.closeUp;
    const { width, height } = board.whole;
    if (this.isWhole) {
      const [left, top, wide, tall] = [x / width, y / height, span / width, span / height].map(
        (share) => `${100 * share}%`,
      );
      Object.assign(this.badge.style, { left, top, width: wide, height: tall });
      this.badge.hidden = span === width && span === height;
    } else {
      this.badge.textContent = `x ${x}–${x + span - 1} · y ${y}–${y + span - 1}`;
      this.badge.hidden = !board.layers.geometry;
    }
    const block = Scene.blockSide(board, area);
    const isReduced = Math.max(area.width, area.height) > room * devicePixelRatio;
    const name = this.isWhole ? "Whole board" : "Close-up";
    const scale =
      block > 1 ? `reduced ${block} to 1; overlays are sampled` : isReduced && "reduced";
    const words = [State.now.beside && this.isWhole ? board.entry.title : name, scale];
    this.caption.textContent = words.filter(Boolean).join(" · ");
  }

  /** @param {Spot} from */
  drag([fromX, fromY]) {
    const { board } = this;
    if (!board) return {};
    const { x, y, width: span } = board.closeUp;
    /** @type {(to: Spot) => void} */
    const move = this.isWhole
      ? ([across, down]) =>
          board.centreCloseUp([across * board.whole.width, down * board.whole.height])
      : ([across, down]) =>
          board.placeCloseUp(x + (fromX - across) * span, y + (fromY - down) * span);
    move([fromX, fromY]);
    return { move };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [heading, key] = [Dom.arrow(event), Dom.plainKey(event)];
    if (!this.board) return;
    const { x, y } = this.board.closeUp;
    const cells = event.shiftKey ? 10 : 1;
    if (heading) this.board.placeCloseUp(x + cells * heading[0], y + cells * heading[1]);
    else if (key === "+" || key === "=") this.board.zoom(0.8);
    else if (key === "-") this.board.zoom(1.25);
    else return;
    event.preventDefault();
  }

  /** @param {WheelEvent} event */
  roll(event) {
    if (event.deltaY === 0) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    const factor = Math.exp(Numbers.clamp(pixels, -200, 200) / 500);
    this.board?.zoom(factor, this.isWhole ? undefined : Dom.share(this.canvas, event));
  }
}

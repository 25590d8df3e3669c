"use strict";

/** The dialog in which a puzzle is played. */
class Play {
  /** A drag shorter than this share of the board is a tap. */
  static LEAST_SWIPE = 0.04;
  /** @type {Record<string, Spot | undefined>} */
  static LETTERS = {
    w: [0, -1],
    d: [1, 0],
    s: [0, 1],
    a: [-1, 0],
    q: [-1, -1],
    e: [1, -1],
    z: [-1, 1],
    c: [1, 1],
  };

  constructor() {
    this.dialog = /** @type {HTMLDialogElement} */ (Dom.byId("game"));
    this.canvas = /** @type {HTMLCanvasElement} */ (Dom.byId("game-board"));
    /** The game, and its board as painted before any move. @type {{game: Game, backdrop: Stage, room: number} | null} */
    this.current = null;
    Dom.byId("game-close").onclick = () => this.dialog.close();
    Dom.byId("game-undo").onclick = () => this.act((game) => game.undo());
    Dom.byId("game-restart").onclick = () => this.restart();
    this.dialog.onkeydown = (event) => this.press(event);
    this.dialog.onclose = () => (this.current = null);
    Dom.onDrag(this.canvas, (from) => this.drag(from));
  }

  /** @param {Board} board */
  async open(board) {
    this.dialog.ariaBusy = "true";
    await this.begin(board).catch(Dom.complain);
    this.dialog.ariaBusy = "false";
  }

  /** @param {Board} board */
  async begin(board) {
    const game = await (board.layers.maze ? MazeGame.of(board) : CoilGame.of(board));
    Dom.byId("game-title").textContent = board.entry.title;
    Dom.byId("game-help").textContent = game.help;
    Scene.fit(this.canvas, board.whole);
    if (!this.dialog.open) this.dialog.showModal();
    const room = Math.max(this.canvas.clientWidth, this.canvas.clientHeight);
    const backdrop = Scene.stage(board, board.whole, room);
    await Scene.paint(backdrop, Overlays.ALL.board);
    this.current = { game, backdrop, room };
    this.act(() => this.canvas.focus());
  }

  restart() {
    if (this.current) this.open(this.current.backdrop.board);
  }

  /** Makes a move, and shows what came of it. @param {(game: Game) => void} move */
  act(move) {
    if (!this.current) return;
    const { game, backdrop, room } = this.current;
    const { board, area } = backdrop;
    move(game);
    const stage = Scene.stage(board, area, room);
    stage.pen.drawImage(backdrop.pen.canvas, 0, 0, area.width, area.height);
    game.draw(stage);
    Scene.present(stage, this.canvas);
    Dom.byId("game-status").textContent = game.status();
    const solution = game.solution?.();
    Dom.fill(Dom.byId("game-result"), [solution && Dom.copyable(solution, "your solution")]);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = Dom.plainKey(event).toLowerCase();
    const heading = Dom.arrow(event) ?? Play.LETTERS[key];
    if (heading) this.act((game) => game.push(heading));
    else if (key === "u" || key === "backspace") this.act((game) => game.undo());
    else if (key === "r") this.restart();
    else if (event.target === this.canvas && (key === "enter" || key === " "))
      this.act((game) => game.confirm?.());
    else return;
    event.preventDefault();
  }

  /** @param {Spot} from */
  drag(from) {
    if (!this.current) return {};
    const { width, height } = this.current.backdrop.area;
    /** @type {(share: Spot) => Spot} */
    const spot = ([across, down]) => [across * width, down * height];
    return {
      move: (/** @type {Spot} */ to) => this.act((game) => game.drag?.(spot(to))),
      end: (/** @type {Spot} */ to) => {
        const swipe = spot([to[0] - from[0], to[1] - from[1]]);
        const isSwipe = Math.hypot(...swipe) > Play.LEAST_SWIPE * Math.max(width, height);
        this.act((game) => (isSwipe && !game.drag ? game.push(swipe) : game.tap(spot(to))));
      },
    };
  }
}

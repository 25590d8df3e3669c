import * as Address from "page/address.js";
import * as Dom from "page/dom.js";
import * as Gestures from "page/gestures.js";
import * as Overlays from "page/overlays.js";
import { CoilGame } from "page/play/coil-game.js";
import { MazeGame } from "page/play/maze-game.js";
import * as Scene from "page/scene.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Game, Spot, Stage } from "page/types.js" */

/**
 * @typedef {object} Session One visit to Play.
 * @property {() => Game} newGame
 * @property {Game} game
 * @property {Game[]} abandoned The games that Restart has put aside, which Undo brings back.
 * @property {Stage} backdrop The board as painted before any move.
 * @property {number} room The length of the board's longer side on the screen.
 */

/** The dialog in which a puzzle is played. It is open while the state's `play` is set. */
export class Play {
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

  /** Why a board cannot be played; empty if it can. @param {Board} board */
  static obstacle({ entry, layers }) {
    if (entry.unsolvable) return "This puzzle has no solution, so it cannot be won";
    return layers.playable ? "" : "Only a small puzzle with somewhere to start can be played here";
  }

  constructor() {
    this.dialog = /** @type {HTMLDialogElement} */ (Dom.byId("game"));
    this.canvas = /** @type {HTMLCanvasElement} */ (Dom.byId("game-board"));
    /** The selected board, once it has loaded. @type {Board | undefined} */
    this.board = undefined;
    /** @type {Session | null} */
    this.session = null;
    /** The solution that is offered for copying. @type {string | null} */
    this.offered = null;

    Dom.byId("play").onclick = () => Address.visit({ play: true });
    Dom.byId("game-close").onclick = () => this.dialog.close();
    Dom.byId("game-undo").onclick = () => this.undo();
    Dom.byId("game-restart").onclick = () => this.restart();
    this.dialog.onclose = () => {
      if (State.now.play && this.board && !this.dialog.open) Address.leave("play");
    };
    // On the window, so that the keys work wherever the focus has gone.
    addEventListener("keydown", (event) => this.dialog.open && this.press(event));
    Gestures.listen(this.canvas, this.canvas, {
      tap: (at) => this.act((game) => game.tap(this.spot(at))),
      drag: (from) => this.drag(from),
    });
    State.watch(["play"], () => this.update());
  }

  /** @param {Board | undefined} board None while the selected board is loading. */
  show(board) {
    const button = Dom.byId("play");
    button.title = board ? Play.obstacle(board) : "";
    button.toggleAttribute("disabled", !board || button.title !== "");
    if (board === this.board) return;
    this.board = board;
    this.update();
  }

  /** Opens or closes the dialog, as the state asks. */
  async update() {
    const { board } = this;
    this.session = null;
    if (!State.now.play || !board) return this.dialog.close();
    if (Play.obstacle(board)) return State.set({ play: false });
    this.dialog.ariaBusy = "true";
    try {
      await this.begin(board);
    } catch (error) {
      Dom.complain(error);
      State.set({ play: false });
    }
    this.dialog.ariaBusy = "false";
  }

  /** @param {Board} board */
  async begin(board) {
    const isWanted = () => State.now.play && board === this.board;
    const newGame = await (board.layers.maze ? MazeGame.load(board) : CoilGame.load(board));
    if (!isWanted()) return;
    const game = newGame();
    Dom.byId("game-title").textContent = board.entry.title;
    Dom.byId("game-help").textContent = game.help;
    Scene.fit(this.canvas, board.whole);
    if (!this.dialog.open) this.dialog.showModal();
    const room = Math.max(this.canvas.clientWidth, this.canvas.clientHeight);
    const backdrop = Scene.stage(board, board.whole, room);
    await Scene.paint(backdrop, Overlays.ALL.board);
    if (!isWanted()) return;
    this.session = { newGame, game, abandoned: [], backdrop, room };
    this.draw(this.session);
    this.canvas.focus();
  }

  restart() {
    const { session } = this;
    if (!session?.game.hasBegun()) return;
    session.abandoned.push(session.game);
    session.game = session.newGame();
    this.draw(session);
  }

  /** Takes back the last move, or else the last restart. */
  undo() {
    const { session } = this;
    if (!session) return;
    if (session.game.hasBegun()) session.game.undo();
    else session.game = session.abandoned.pop() ?? session.game;
    this.draw(session);
  }

  /** Makes a move, and shows what came of it. @param {(game: Game) => void} move */
  act(move) {
    if (!this.session) return;
    move(this.session.game);
    this.draw(this.session);
  }

  /** @param {Session} session */
  draw({ game, abandoned, backdrop, room }) {
    const { board, area } = backdrop;
    const stage = Scene.stage(board, area, room);
    stage.pen.drawImage(backdrop.pen.canvas, 0, 0, area.width, area.height);
    game.draw(stage);
    Scene.present(stage, this.canvas);

    const hint = abandoned.length > 0 && !game.hasBegun() ? " Undo takes back the restart." : "";
    Dom.byId("game-status").textContent = game.status() + hint;
    this.dialog.classList.toggle("won", game.isWon());
    const solution = game.solution?.() ?? null;
    if (solution !== this.offered) {
      this.offered = solution;
      Dom.fill(Dom.byId("game-result"), [solution && Dom.copyable(solution, "your solution")]);
    }
    // The button Copy may have just been taken away, with the focus on it.
    if (!this.dialog.contains(document.activeElement)) this.canvas.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = Dom.plainKey(event).toLowerCase();
    const heading = Dom.arrow(event) ?? Play.LETTERS[key];
    const isConfirming = event.target === this.canvas && (key === "enter" || key === " ");
    if (heading) this.act((game) => game.push(heading));
    else if (key === "u" || key === "backspace") this.undo();
    else if (key === "r") this.restart();
    else if (isConfirming) this.act((game) => game.confirm?.());
    else return;
    event.preventDefault();
  }

  /** A place on the picture, in cells. @param {Spot} shares @returns {Spot} */
  spot([across, down]) {
    const { width = 0, height = 0 } = this.board?.whole ?? {};
    return [across * width, down * height];
  }

  /** @param {Spot} from */
  drag(from) {
    const leastSwipe = Play.LEAST_SWIPE * (this.board?.longerSide ?? 0);
    return {
      move: (/** @type {Spot} */ to) => this.act((game) => game.drag?.(this.spot(to))),
      end: (/** @type {Spot} */ to) => {
        const swipe = this.spot([to[0] - from[0], to[1] - from[1]]);
        const isSwipe = Math.hypot(...swipe) > leastSwipe;
        this.act((game) => (isSwipe && !game.drag ? game.push(swipe) : game.tap(this.spot(to))));
      },
    };
  }
}

import * as Address from "page/address.js";
import { Board } from "page/board.js";
import { Catalogue } from "page/catalogue.js";
import * as Data from "page/data.js";
import * as Dom from "page/dom.js";
import * as Finder from "page/finder.js";
import * as Links from "page/links.js";
import { Play } from "page/play.js";
import { Shelf } from "page/shelf.js";
import * as State from "page/state.js";
import { Tabs } from "page/tabs.js";
import { Viewer } from "page/viewer.js";
/** @import { Link } from "page/address.js" */
/** @import { Entry, Index } from "page/data-types.js" */

/** Joins the parts of the page, and loads the boards that are selected. */
class Main {
  static THEMES = ["auto", "light", "dark"];

  /** @param {Index} index */
  constructor(index) {
    this.catalogue = new Catalogue(index);
    Finder.build(this.catalogue);
    this.shelf = new Shelf(this.catalogue);
    this.viewer = new Viewer(this.catalogue);
    this.tabs = new Tabs(this.catalogue);
    this.play = new Play();
    /** The boards that were last asked for. @type {Entry[] | null} */
    this.wanted = null;

    Dom.byId("pin").onclick = () => this.togglePair();
    this.offerThemes();
    addEventListener("keydown", (event) => this.press(event));
    State.watch([...Catalogue.LIST_KEYS, "board", "beside"], () => this.load());
    Address.start(
      (link) => this.follow(link),
      () => this.catalogue.selected?.id ?? "",
    );
  }

  /** Shows what a link asks for, and says what of it cannot be shown. @param {Link} link */
  follow(link) {
    const { state, notices } = Links.resolve(link, this.catalogue);
    const isFirst = this.wanted === null;
    State.set(state, isFirst);
    this.shelf.follow();
    Dom.fill(
      Dom.byId("notices"),
      notices.map((text) => Dom.el("p", { class: "notice" }, text)),
    );
  }

  async load() {
    const { selected } = this.catalogue;
    const wanted = selected ? [selected, this.catalogue.find(State.now.beside) ?? []].flat() : [];
    const ids = (/** @type {Entry[]} */ entries) => entries.map(({ id }) => id).join();
    if (this.wanted && ids(wanted) === ids(this.wanted)) return;
    this.wanted = wanted;
    Dom.byId("selection").ariaBusy = "true";
    Dom.byId("notices").replaceChildren();
    if (State.now.play) this.play.show(undefined);

    const held = (/** @type {Entry} */ entry) =>
      this.viewer.boards.find((board) => board.entry === entry);
    const loads = await Promise.allSettled(wanted.map((entry) => held(entry) ?? Board.load(entry)));
    if (wanted !== this.wanted) return;
    const boards = loads.flatMap((load) => (load.status === "fulfilled" ? load.value : []));
    Dom.byId("problems").replaceChildren();
    for (const load of loads) if (load.status === "rejected") Dom.complain(load.reason);
    boards.flatMap((board) => board.record.problems).forEach(Dom.complain);
    this.show(selected, boards[0]?.entry === selected ? boards : []);
    Dom.byId("selection").ariaBusy = "false";
  }

  /** @param {Entry | undefined} entry @param {Board[]} boards None if its record would not load. */
  show(entry, boards) {
    const { byId } = Dom;
    const board = boards.at(0);
    byId("nothing").hidden = Boolean(entry);
    byId("selection").hidden = !entry;
    document.title = entry ? `${entry.title} · daedal explorer` : "daedal explorer";
    byId("title").textContent = entry?.title ?? "";
    const facts = entry ? [entry.kind, entry.size, entry.source, entry.collection] : [];
    byId("subtitle").textContent = [...new Set(facts)].join(" · ");
    byId("pin").ariaPressed = String(Boolean(State.now.beside));
    const command = board?.record.command;
    Dom.fill(
      byId("remake"),
      command ? [Dom.note("Make it again"), Dom.copyable(command, "the command")] : [],
    );
    this.viewer.show(boards);
    this.tabs.show(board);
    this.play.show(board);
    if (!board) State.set({ play: false });
  }

  /** Keeps this board on the right, and moves on so that there is another to compare. */
  togglePair() {
    if (State.now.beside) return State.set({ beside: "" });
    State.set({ beside: this.catalogue.selected?.id });
    this.shelf.step(this.shelf.position + 1 < this.catalogue.listed.length ? 1 : -1);
  }

  offerThemes() {
    const { THEMES } = Main;
    const button = Dom.byId("theme");
    button.onclick = () =>
      State.set({ theme: THEMES[(THEMES.indexOf(State.now.theme) + 1) % THEMES.length] });
    State.allow("theme", THEMES);
    State.watch(["theme"], () => {
      document.documentElement.dataset.theme = State.now.theme;
      button.textContent = `Theme: ${State.now.theme}`;
    });
  }

  /** The keys that work wherever nothing else takes them. @param {KeyboardEvent} event */
  press(event) {
    const { target } = event;
    if (event.defaultPrevented || State.now.play || !(target instanceof Element)) return;
    if (target.closest("input:not([type=checkbox], [type=range]), select")) return;
    const heading = Dom.arrow(event);
    // Elsewhere, the arrows belong to the control that has the focus, or scroll the page.
    const isBrowsing = target === document.body || this.shelf.element.contains(target);
    if (Dom.plainKey(event).toLowerCase() === "s") {
      this.viewer.toggleSolution();
    } else if (heading && (isBrowsing || (heading[0] && target.closest("#selection nav")))) {
      event.preventDefault();
      this.shelf.browse(heading);
    }
  }
}

Data.loadIndex()
  .then((index) => new Main(index))
  .catch(Dom.complain);

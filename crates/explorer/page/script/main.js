"use strict";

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

    Dom.byId("play").onclick = () => this.play.open(this.viewer.boards[0]);
    Dom.byId("pin").onclick = () => this.togglePair();
    this.offerThemes();
    addEventListener("keydown", (event) => this.press(event));
    State.watch([...Catalogue.LIST_KEYS, "board", "beside"], () => this.load());
    State.start();
  }

  async load() {
    const { selected, byId } = this.catalogue;
    const wanted = selected ? [selected, byId.get(State.now.beside) ?? []].flat() : [];
    const ids = (/** @type {Entry[]} */ entries) => entries.map(({ id }) => id).join();
    if (this.wanted && ids(wanted) === ids(this.wanted)) return;
    this.wanted = wanted;
    Dom.byId("selection").ariaBusy = "true";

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
    const isPlayable = board?.layers.playable;
    byId("play").toggleAttribute("disabled", !isPlayable);
    byId("play").title = isPlayable
      ? ""
      : "Only a small puzzle with somewhere to start can be played here";
    const command = board?.record.command;
    Dom.fill(
      byId("remake"),
      command ? [Dom.note("Make it again"), Dom.copyable(command, "the command")] : [],
    );
    this.viewer.show(boards);
    this.tabs.show(board);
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
    if (event.defaultPrevented || !(target instanceof Element)) return;
    if (target.closest("input:not([type=checkbox], [type=range]), select, dialog")) return;
    const heading = Dom.arrow(event);
    // Elsewhere, up and down are left to scroll the page.
    const isBrowsing = target === document.body || this.shelf.element.contains(target);
    if (Dom.plainKey(event).toLowerCase() === "s") {
      this.viewer.toggleSolution();
    } else if (heading && (isBrowsing || (heading[0] && target.matches("button")))) {
      event.preventDefault();
      this.shelf.browse(heading);
    }
  }
}

Data.load("index.js")
  .then((index) => new Main(/** @type {Index} */ (index)))
  .catch(Dom.complain);

import * as Dom from "page/dom.js";
import * as State from "page/state.js";
import * as About from "page/tabs/about.js";
import * as Builder from "page/tabs/builder.js";
import * as Compare from "page/tabs/compare.js";
import * as FullStats from "page/tabs/full-stats.js";
import * as Guide from "page/tabs/guide.js";
import * as Sensitivity from "page/tabs/sensitivity.js";
/** @import { Board } from "page/board.js" */
/** @import { Catalogue } from "page/catalogue.js" */
/** @import { Tab } from "page/types.js" */

/** The tabs below the viewer. Only the one in sight is built. */
export class Tabs {
  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    /** @type {Record<string, Tab>} */
    this.all = {
      creation: About.creation(catalogue),
      stats: FullStats.tab,
      record: About.record,
      notes: About.notes(catalogue),
      compare: Compare.tab(catalogue),
      sensitivity: Sensitivity.tab(catalogue),
      builder: Builder.tab(catalogue.index.generators),
      guide: Guide.tab(catalogue.index.generators),
    };
    /** @type {Board | undefined} */
    this.board = undefined;
    this.keys = Object.keys(this.all);
    this.buttons = this.keys.map((tab) =>
      Dom.button(this.all[tab].label, () => State.set({ tab }), {
        id: `tab-${tab}`,
        role: "tab",
        "aria-controls": "tab",
      }),
    );
    Dom.byId("tabs").append(...this.buttons);
    Dom.byId("tabs").onkeydown = (event) => this.press(event);

    State.allow("tab", this.keys);
    State.watch(["tab"], () => this.render());
    for (const [key, { watches = [] }] of Object.entries(this.all)) {
      State.watch(watches, () => State.now.tab === key && this.render());
    }
  }

  /** @param {Board | undefined} board */
  show(board) {
    this.board = board;
    this.render();
  }

  render() {
    const { tab } = State.now;
    const panel = Dom.byId("tab");
    const focused = document.activeElement;
    this.buttons.forEach((button, index) => {
      button.ariaSelected = String(this.keys[index] === tab);
      button.tabIndex = this.keys[index] === tab ? 0 : -1;
    });
    panel.setAttribute("aria-labelledby", `tab-${tab}`);
    // A control that is built again keeps the focus, under its name.
    const name = panel.contains(focused) && focused?.getAttribute("name");
    Dom.fill(panel, this.board ? this.all[tab].render(this.board) : []);
    const twin = name && panel.querySelector(`[name="${CSS.escape(name)}"]`);
    if (twin instanceof HTMLElement || twin instanceof SVGElement)
      twin.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [step] = Dom.arrow(event) ?? [];
    if (!step) return;
    event.preventDefault();
    const index = (this.keys.indexOf(State.now.tab) + step + this.keys.length) % this.keys.length;
    State.set({ tab: this.keys[index] });
    this.buttons[index].focus();
  }
}

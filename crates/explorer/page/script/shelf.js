import { Catalogue } from "page/catalogue.js";
import * as Data from "page/data.js";
import * as Dom from "page/dom.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as State from "page/state.js";
/** @import { Entry } from "page/data-types.js" */
/** @import { Spot } from "page/types.js" */

/** The thumbnails of the listed boards, and the ways to step through them. */
export class Shelf {
  static BATCH = 48;
  /** Up to this many cells, a thumbnail is enlarged without smoothing. */
  static CRISP_CELLS = 64 * 64;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    this.element = Dom.byId("cards");
    /** @type {HTMLElement[]} */
    this.cards = [];
    this.lookout = new IntersectionObserver(
      (sightings) => {
        const isSeen = sightings.some(
          (last) => last.isIntersecting && last.target === this.cards.at(-1),
        );
        if (isSeen) this.extend(this.cards.length + 1);
      },
      { root: this.element, rootMargin: "200px" },
    );
    Dom.byId("previous").onclick = () => this.step(-1);
    Dom.byId("next").onclick = () => this.step(1);
    State.watch(Catalogue.LIST_KEYS, () => this.restock());
    State.watch(["board"], () => this.follow());
  }

  get position() {
    const { listed, selected } = this.catalogue;
    return selected ? listed.indexOf(selected) : -1;
  }

  restock() {
    this.cards = [];
    this.element.replaceChildren();
    this.extend(1);
    this.element.scrollTo(0, 0);
  }

  /** Adds whole batches until there are so many cards, or no more boards. @param {number} wanted */
  extend(wanted) {
    const end = Math.ceil(wanted / Shelf.BATCH) * Shelf.BATCH;
    for (const entry of this.catalogue.listed.slice(this.cards.length, end)) {
      this.cards.push(this.element.appendChild(this.card(entry)));
    }
    this.lookout.disconnect();
    const last = this.cards.at(-1);
    if (last && this.cards.length < this.catalogue.listed.length) this.lookout.observe(last);
    this.markSelected();
  }

  /** @param {Entry} entry */
  card(entry) {
    const { el } = Dom;
    const { title, size, source, cells } = entry;
    const { sort } = State.now;
    const value = sort in Measures.ALL && this.catalogue.describe(entry, sort);
    const outOf = value && this.catalogue.has(entry, sort) && Measures.ALL[sort].outOf;
    const card = Dom.button(null, () => this.catalogue.select(entry), { class: "card", title });
    Dom.fill(card, [
      el("img", {
        loading: "lazy",
        src: Data.boardFile(entry, "thumbnail.png"),
        alt: "",
        class: cells <= Shelf.CRISP_CELLS && this.catalogue.has(entry, "occupancy") && "crisp",
      }),
      el("b", {}, title),
      el("small", {}, `${size} · ${source}`),
      value && el("small", { class: "value" }, outOf ? `${value} of ${outOf}` : value),
    ]);
    return card;
  }

  markSelected() {
    const { position, cards } = this;
    const { length } = this.catalogue.listed;
    // Tab stops once in the grid; the arrows move within it.
    const stop = cards[position] ?? cards[0];
    cards.forEach((card, index) => {
      card.ariaCurrent = index === position ? "true" : null;
      card.tabIndex = card === stop ? 0 : -1;
    });
    Dom.byId("position").textContent = `${Numbers.count(position + 1)} of ${Numbers.count(length)}`;
    Dom.byId("previous").ariaDisabled = String(position <= 0);
    Dom.byId("next").ariaDisabled = String(position >= length - 1);
  }

  /** Marks the selected card and brings it into sight, unless it was the one clicked. */
  follow() {
    this.extend(this.position + 1);
    const card = this.cards[this.position];
    if (card && card !== document.activeElement) this.reveal(card);
  }

  /** @param {number} places */
  step(places) {
    const position = this.position + places;
    const entry = this.catalogue.listed[position];
    if (!entry) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.catalogue.select(entry);
    if (hadFocus) this.cards[position].focus({ preventScroll: true });
  }

  /** Scrolls the shelf, and not the page, until a card is in sight. @param {HTMLElement} card */
  reveal(card) {
    const [inner, outer] = [card, this.element].map((element) => element.getBoundingClientRect());
    this.element.scrollBy(
      Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0),
      Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0),
    );
  }

  /** @param {Spot} heading */
  browse([across, down]) {
    const columns = this.cards.findIndex((card) => card.offsetTop > this.cards[0].offsetTop);
    this.step(across + down * Math.max(columns, 1));
  }
}

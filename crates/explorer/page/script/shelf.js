"use strict";

/** The thumbnails of the listed boards, and the ways to step through them. */
class Shelf {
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
    const { id, title, size, source, cells } = entry;
    const { sort } = State.now;
    const value = sort in Measures.ALL && Measures.show(sort, this.catalogue.value(entry, sort));
    const card = Dom.button(null, () => this.catalogue.select(entry), { class: "card", title });
    Dom.fill(card, [
      el("img", {
        loading: "lazy",
        src: Data.address(`boards/${id}/thumbnail.png`),
        alt: "",
        class: cells <= Shelf.CRISP_CELLS && entry.values[0] !== null && "crisp",
      }),
      el("b", {}, title),
      el("small", {}, `${size} · ${source}`),
      value && el("small", { class: "value" }, value),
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
    const card = this.cards[this.position];
    this.markSelected();
    if (card && card !== document.activeElement) this.reveal(card);
  }

  /** @param {number} places */
  step(places) {
    const position = this.position + places;
    const entry = this.catalogue.listed[position];
    if (!entry) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.extend(position + 1);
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

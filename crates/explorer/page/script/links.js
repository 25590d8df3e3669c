// Opening a link that was made before the site was last built, and saying what no longer fits.

import { Catalogue } from "page/catalogue.js";
import * as Search from "page/search.js";
import * as State from "page/state.js";
/** @import { Link } from "page/address.js" */
/** @import { Changes } from "page/state.js" */

/**
 * The state that a link asks for, with boards under their present ids.
 * @param {Link} link
 * @param {Catalogue} catalogue
 * @returns {{state: Changes, notices: string[]}}
 */
export function resolve(link, catalogue) {
  const state = { ...link };
  const notices = [];

  const board = link.board ? catalogue.find(link.board) : undefined;
  state.board = board?.id ?? null;
  if (link.board && !board) {
    notices.push("The board in this link is not in this site. Another is shown in its place.");
    Object.assign(state, { play: null, cell: null });
  }
  state.beside = (link.beside && catalogue.find(link.beside)?.id) || null;
  if (link.beside && !state.beside) {
    notices.push("The second board in this link is not in this site.");
  }

  for (const { key, label, of } of Catalogue.FILTERS) {
    const wanted = link[key];
    if (!wanted) continue;
    if (!State.accepts(key, wanted)) {
      notices.push(`This site has no ${label.toLowerCase()} “${wanted}”, so that filter is off.`);
      state[key] = null;
    } else if (board && of(board) !== wanted) {
      notices.push(`The filter ${label} “${wanted}” would hide this board, so it is off.`);
      state[key] = null;
    }
  }
  if (board && link.search && !Search.matcher(link.search)(board)) {
    notices.push(`The search for “${link.search}” would hide this board, so it is off.`);
    state.search = null;
  }
  return { state, notices };
}

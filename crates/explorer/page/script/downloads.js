// Links that save a board's files.
//
// In a page opened from a file, browsers ignore a link's `download` and show the file in place of
// the page. There, the link saves a copy of the file that the page has loaded.

import * as Data from "page/data.js";
import * as Dom from "page/dom.js";
/** @import { Board } from "page/board.js" */
/** @import { LinkedFile } from "page/data-types.js" */

/** How long the browser is given to begin saving a copy, in milliseconds. */
const COPY_LIFETIME = 60_000;

/** @param {Board} board @param {LinkedFile} file */
async function saveCopy(board, { name, copy }) {
  const content = copy ? (await board.part("downloads")).subarray(...copy) : board.record.stats;
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Dom.el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), COPY_LIFETIME);
}

/** @param {Board} board @param {LinkedFile} file */
export function link(board, file) {
  const href = Data.boardFile(board.entry, file.name);
  const element = Dom.el("a", { href, download: file.name }, file.label);
  if (location.protocol !== "file:") return element;
  if (file.copy || file.name === "stats.json") {
    element.onclick = (event) => {
      event.preventDefault();
      saveCopy(board, file).catch(Dom.complain);
    };
  } else {
    // It has no copy. If the browser shows it and does not save it, the page is still there.
    element.target = "_blank";
  }
  return element;
}

// Loading data. A page opened from a file cannot fetch, so each piece is a script.

import * as Dom from "page/dom.js";
/** @import { Entry, Index } from "page/data-types.js" */

/** @type {WeakMap<Element, unknown>} */
const delivered = new WeakMap();

/** What each script calls. @param {unknown} value */
function daedal(value) {
  if (document.currentScript) delivered.set(document.currentScript, value);
}
Object.assign(window, { daedal });

/** The address of one of the site's files. Its version keeps a cache from serving an older one.
 * @param {string} path
 * @param {string} version
 */
const address = (path, version) => `explorer/${path}?v=${version}`;

/** The address of a file in a board's folder. @param {Entry} entry @param {string} name */
export const boardFile = ({ id, version }, name) => address(`boards/${id}/${name}`, version);

export const loadIndex = () =>
  /** @type {Promise<Index>} */ (
    load(address("index.js", document.documentElement.dataset.version ?? ""))
  );

/** The value that a script delivers. @param {string} src @returns {Promise<unknown>} */
export const load = (src) =>
  new Promise((resolve, reject) => {
    const script = Dom.el("script", { src });
    script.onload = script.onerror = () => {
      script.remove();
      if (delivered.has(script)) resolve(delivered.get(script));
      else
        reject(
          new Error(
            `${src.split("?")[0]} could not be loaded. Reload the page, or run daedal explore again.`,
          ),
        );
    };
    document.head.append(script);
  });

/** The bytes of a part, which is zlib in base 64. @param {string} text */
export async function unpack(text) {
  const letters = atob(text);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) packed[at] = letters.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

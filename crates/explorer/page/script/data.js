"use strict";

/** Loading data. A page opened from a file cannot fetch, so each piece is a script. */
const Data = (() => {
  /** @type {WeakMap<Element, unknown>} */
  const delivered = new WeakMap();

  /** What each script calls. @param {unknown} value */
  function daedal(value) {
    if (document.currentScript) delivered.set(document.currentScript, value);
  }
  Object.assign(window, { daedal });

  /** The address of one of the site's files. @param {string} path */
  const address = (path) => `explorer/${path}`;

  /** @param {string} path @returns {Promise<unknown>} */
  const load = (path) =>
    new Promise((resolve, reject) => {
      const script = Dom.el("script", { src: address(path) });
      script.onload = script.onerror = () => {
        script.remove();
        if (delivered.has(script)) resolve(delivered.get(script));
        else reject(new Error(`${address(path)} could not be loaded. Run daedal explore again.`));
      };
      document.head.append(script);
    });

  /** The bytes of a part, which is zlib in base 64. @param {string} text */
  async function unpack(text) {
    const letters = atob(text);
    const packed = new Uint8Array(letters.length);
    for (let at = 0; at < letters.length; at++) packed[at] = letters.charCodeAt(at);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  return { address, load, unpack };
})();

/* exported runModules */

/**
 * Runs `main.js`, given the text of every module in `script` by its path.
 *
 * A page opened from a file may not import other files, but it may import `data:` addresses. So an
 * import map points each name, such as `page/dom.js`, at its text, and the browser does the rest.
 *
 * @param {Record<string, string>} sources
 */
function runModules(sources) {
  /** @type {Record<string, string>} */
  const imports = {};
  for (const [path, source] of Object.entries(sources)) {
    const named = `${source}\n//# sourceURL=page/${path}`;
    imports[`page/${path}`] = `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
  }
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  import("page/main.js");
}

import { readFileSync, writeFileSync } from "node:fs";
import { type Plugin, defineConfig } from "vite";
import { crateLicences } from "./crate-licences.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
const write = (path: string, text: string) => writeFileSync(new URL(path, import.meta.url), text);

/** What the app includes besides its crates and its scripts' packages, whose licences are gathered. */
const LICENCES = {
  daedal: "../LICENSE",
  "The Nunito font": "node_modules/@fontsource-variable/nunito/LICENSE",
  "The DejaVu fonts": "../crates/draw/FONT-LICENSE",
  "Phosphor's icons": "../crates/draw/ICONS-LICENSE",
};

const asScript = (text: string) => text.replace(/<(\/script|!--)/g, "\\x3C$1");
const asData = (id: string, text: string) =>
  `<script type="text/plain" id="${id}">${asScript(text)}</script>`;
const assetIn = (tag: string) => read(`dist/${/assets\/[^"]+/.exec(tag)?.[0]}`).toString();

/** Writes `daedal.html`: the page with its script, its style and the full module inside it. */
function oneFile(): Plugin {
  return {
    name: "one-file",
    apply: "build",
    closeBundle() {
      const others = Object.entries(LICENCES).map(([name, path]) => `## ${name}\n\n${read(path)}`);
      const licences = [read("dist/licenses.md"), ...others, crateLicences()].join("\n");
      write("dist/licenses.md", licences);

      const module = read("generated/full.wasm.bin").toString("base64");
      const tags = /<link rel="stylesheet"[^>]*>|<script type="module"[^>]*><\/script>|<\/body>/g;
      const filled = (tag: string) => {
        if (tag === "</body>") return asData("licences", licences) + asData("module", module) + tag;
        if (tag.startsWith("<link")) return `<style>${assetIn(tag)}</style>`;
        return `<script type="module">${asScript(assetIn(tag))}</script>`;
      };
      write("dist/daedal.html", read("dist/index.html").toString().replace(tags, filled));
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [oneFile()],
  build: {
    // The font goes inside the style sheet, so that `daedal.html` has it too.
    assetsInlineLimit: (path) => path.endsWith(".woff2"),
    // The first browsers with `light-dark()`. Rewriting it for older ones would defeat the theme button.
    target: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});

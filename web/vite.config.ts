/** Bundles the scripts. `tools/web/building.py` runs this, and adds the rest of the site. */

import { defineConfig } from "vite";

// Pyodide's loader imports these only under node.
const external = [/^node:/, "ws"];

export default defineConfig({
  base: "./",
  logLevel: "warn",
  publicDir: false,
  define: { PAYLOADS: process.env.DEMINE_PAYLOADS ?? "{}" },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "es", rolldownOptions: { external } },
  build: {
    target: "es2022",
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { page: "index.html", sw: "src/sw/sw.ts" },
      output: {
        // A service worker must keep its address, and rules only the folder that it is in.
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});

// Draws the icons that phones want, and the preview: node icons.mjs SVG FOLDER < PREVIEW_SVG

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, folder] = process.argv.slice(2);
const renderer = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
await initWasm(readFileSync(renderer));

function draw(name, svg, width, options) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: width }, ...options });
  writeFileSync(`${folder}/${name}.png`, picture.render().asPng());
}

draw("preview", readFileSync(0, "utf8"), 1200);

const icon = readFileSync(source, "utf8");
draw("icon-192", icon, 192);
draw("icon-512", icon, 512);

// A phone cuts its own shape out of these, so the ground goes to the edge and the pegs keep clear.
const [, background] = icon.match(/<rect[^>]* fill="(#\w+)"/);
const padded = icon.replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"');
draw("maskable-512", padded, 512, { background });
draw("apple-180", padded, 180, { background });

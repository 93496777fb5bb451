import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

/** In bytes with brotli, for all files. */
export const SITE_LIMIT = 2_000_000;

export const total = (numbers) => [...numbers].reduce((sum, number) => sum + number, 0);

/** Each path of an export with its size under brotli's best setting, largest first. */
export async function brotliSizes(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && !entry.name.startsWith("."));
  const measure = async ({ parentPath, name }) => {
    const file = path.join(parentPath, name);
    const { length } = await promisify(brotliCompress)(await readFile(file));
    return [path.relative(folder, file).replaceAll(path.sep, "/"), length];
  };
  return new Map((await Promise.all(files.map(measure))).sort(([, a], [, b]) => b - a));
}

/** The files of each part of the release at the address `folder`. */
export async function partsOf(page, folder) {
  const boot = await (await page.request.get(`${folder}boot.js`)).text();
  return JSON.parse(boot.match(/JSON\.parse\(`(.*)`\)/)[1]);
}

const EVERY_SCREEN = ["boot.js", "style.css", "chunks.js", "site.js", "site.wasm", "art/icons.txt"];

/**
 * The size of all that the site at `url` must fetch before `mode` can be played. Every other file
 * is held back, to show that the screen waits for none of them.
 */
export async function bytesToOpen(page, url, { link, parts, ready }, sizes) {
  const release = [...sizes.keys()].find((name) => name.startsWith("app-")).split("/")[0];
  const folder = `${url}${release}/`;
  const listed = await partsOf(page, folder);
  const needed = new Set([...EVERY_SCREEN, ...parts.flatMap((part) => listed[part])]);
  const isOther = ({ href }) => href.startsWith(folder) && !needed.has(href.slice(folder.length));
  await page.goto("about:blank");
  await page.route(isOther, () => {});
  await page.goto(`${url}#/${link}`, { waitUntil: "commit" });
  await ready(page).waitFor();
  await page.unroute(isOther);
  return (
    sizes.get("index.html") + total([...needed].map((name) => sizes.get(`${release}/${name}`)))
  );
}

import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

/** In bytes with brotli: for a first visit up to a mode's setup screen, and for all files. */
export const GOALS = { mode: 500_000, site: 1_000_000 };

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

/**
 * The size of all that the site at `url` must fetch before `mode` can be played. That leaves out the
 * fonts, which are asked for only once the screen is up.
 */
export async function bytesToOpen(page, url, { link, ready }, sizes) {
  await page.goto("about:blank");
  await page.goto(`${url}#/${link}`);
  await ready(page).waitFor();
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const paths = fetched
    .filter((name) => name.startsWith(url) && !name.endsWith(".woff2"))
    .map((name) => name.slice(url.length));
  return total([...new Set(["index.html", ...paths])].map((name) => sizes.get(name)));
}

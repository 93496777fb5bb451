import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";

/** Each file of an export with its size under brotli's best setting, largest first. */
export async function brotliSizes(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && !entry.name.startsWith("."));
  const measure = async ({ parentPath, name }) => {
    const bytes = brotliCompressSync(await readFile(path.join(parentPath, name))).length;
    return { name, bytes };
  };
  return (await Promise.all(files.map(measure))).sort((a, b) => b.bytes - a.bytes);
}

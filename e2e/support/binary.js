import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const built = `../../target/debug/nightcap${process.platform === "win32" ? ".exe" : ""}`;

/** The binary under test: NIGHTCAP_BIN, or the one that `cargo build` makes. */
export const binary = process.env.NIGHTCAP_BIN ?? fileURLToPath(new URL(built, import.meta.url));

/** Runs the binary and returns what it prints. Throws if it fails. */
export function nightcap(...args) {
  return execFileSync(binary, args, { encoding: "utf8" });
}

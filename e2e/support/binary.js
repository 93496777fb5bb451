import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const built = `../../target/debug/nightcap${process.platform === "win32" ? ".exe" : ""}`;

/** The binary under test: NIGHTCAP_BIN, or the one that `cargo build` makes. */
export const binary = process.env.NIGHTCAP_BIN ?? fileURLToPath(new URL(built, import.meta.url));

/** Runs the binary and returns what it prints. Throws if it fails. */
export function nightcap(...args) {
  return execFileSync(binary, args, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/** The matches that `sim` plays with these flags, each with its `record` and its `events`. */
export function simulate(game, flags) {
  const args = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const lines = nightcap("sim", game, ...args, "--log", "-")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

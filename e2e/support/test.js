import { test as base, expect } from "@playwright/test";

/** Collects console errors, uncaught errors and requests that leave the site. */
export class Faults {
  #seen = [];
  #allowed = [];
  #origins = new Set();

  /** Watches every page of `context`. The test's own context is watched already. */
  watch(context) {
    context.on("console", (message) => {
      if (message.type() === "error")
        this.#seen.push(`console: ${message.text()} ${message.location().url}`);
    });
    context.on("weberror", (error) =>
      this.#seen.push(`uncaught: ${error.error().stack || error.error()}`),
    );
    context.on("request", (request) => {
      const { protocol, origin, href } = new URL(request.url());
      if (protocol.startsWith("http") && !this.#origins.has(origin))
        this.#seen.push(`left the site: ${href}`);
    });
  }

  /** Lets pass the errors that a test provokes on purpose. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  /** Counts the server at `url` as the site. */
  allowOrigin(url) {
    this.#origins.add(new URL(url).origin);
  }

  get unexpected() {
    return this.#seen.filter((fault) => !this.#allowed.some((pattern) => pattern.test(fault)));
  }
}

/** Playwright's `test`, but any fault fails it. */
export const test = base.extend({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = new Faults();
      faults.allowOrigin(baseURL);
      faults.watch(context);
      await use(faults);
      expect(faults.unexpected, "errors, and requests that left the site").toEqual([]);
    },
    { auto: true },
  ],
});

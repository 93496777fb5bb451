import { chromium } from "@playwright/test";

import { launchOptions } from "../support/chromium.js";
import { SCREENS } from "../support/layout.js";
import { StaticHost } from "../support/static-host.js";

/**
 * Runs `work` with the exported `site` and with `onPage`, which lends its own callback a page in a
 * fresh profile. One page is open at a time, so that none disturbs another's timings.
 */
export async function onStage(work) {
  const host = await StaticHost.start();
  const browser = await chromium.launch(launchOptions());
  try {
    const site = host.publish(".");
    const onPage = async (use) => {
      const options = { baseURL: site.url, viewport: SCREENS.laptop, serviceWorkers: "block" };
      const page = await browser.newPage(options);
      page.setDefaultTimeout(120_000);
      const result = await use(page);
      await page.close();
      return result;
    };
    await work({ browser, site, onPage });
  } finally {
    await browser.close();
    await host.stop();
  }
}

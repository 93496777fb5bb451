// Lets `cargo xtask` ask whether the tests will find a browser.

import { findChromium } from "./chromium.js";

process.exit(findChromium() ? 0 : 1);

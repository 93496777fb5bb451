/** Reads one of Nightcap's storage entries as JSON. */
export function stored(page, name) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `nightcap/${name}`);
}

/** How each sitting in the ledger ended, oldest first. */
export async function endings(page) {
  const text = await page.evaluate(() => localStorage.getItem("nightcap/ledger/0") ?? "");
  return text.match(/^.+$/gm)?.map((line) => line.split("\t")[3]) ?? [];
}

/** Opens the lobby with these entries, by name, already in storage. */
export async function visitWith(page, entries) {
  await page.goto("./");
  // A page that is still starting would open the entries before the reload does.
  await page.getByRole("button", { name: "Settings" }).waitFor();
  await page.evaluate((pairs) => {
    for (const [name, text] of pairs) localStorage.setItem(`nightcap/${name}`, text);
  }, Object.entries(entries));
  await page.reload();
}

/** Opens `record` as the saved sitting of `mode`, whose address is `place`. */
export async function openSaved(page, mode, record, place = mode) {
  const save = { version: 3, id: "1", pace: "instant", shown: 1e6, record };
  await page.goto("./#/");
  await page.getByRole("button", { name: "Record of play" }).waitFor();
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`nightcap/${mode}`, JSON.stringify(save)],
  );
  await page.goto(`./#/${place}`);
}

/** The file that pressing `control` downloads. */
export async function downloadFrom(page, control) {
  const download = page.waitForEvent("download");
  await control.click();
  return (await download).path();
}

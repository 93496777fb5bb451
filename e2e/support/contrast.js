/**
 * The words that are too faint against what is drawn behind them, by WCAG's ratios. Axe gives no
 * verdict on words over a gradient or a picture, which most are, so this looks at the pixels.
 */
export async function contrastFaults(page) {
  const inkless = await page.evaluateHandle(hideWords);
  const picture = await page.screenshot({ type: "jpeg", quality: 90, caret: "initial" });
  return inkless.evaluate((it, jpeg) => it.compare(jpeg), picture.toString("base64"));
}

/** Runs in the page. Notes the words in view, and hides them until they are compared. */
function hideWords() {
  const modals = [...document.querySelectorAll("dialog:modal")];
  const scope =
    modals.findLast((it) => it.contains(document.activeElement)) ?? modals.at(-1) ?? document.body;

  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgba = (colour) => {
    paint.clearRect(0, 0, 1, 1);
    paint.fillStyle = colour;
    paint.fillRect(0, 0, 1, 1);
    return [...paint.getImageData(0, 0, 1, 1).data];
  };
  const luminance = (rgb) => {
    const linear = (it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = rgb.map((it) => linear(it / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const ratio = (...colours) => {
    const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  };
  const opacityOf = (element) =>
    element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1;

  const sticks = (element) => getComputedStyle(element).position === "sticky";

  /** Points along the middle of each line, where the words are not scrolled away. */
  const pointsOf = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const along = [0.1, 0.3, 0.5, 0.7, 0.9];
    return [...range.getClientRects()]
      .flatMap((box) => along.map((it) => [box.left + box.width * it, box.top + box.height / 2]))
      .filter(([x, y]) => {
        const stack = document.elementsFromPoint(x, y);
        const depth = stack.indexOf(node.parentElement);
        return depth >= 0 && !stack.slice(0, depth).some(sticks);
      });
  };

  // Only what takes the pointer can be found at a point.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(sheet);
  const words = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    // WCAG asks nothing of a control that is off.
    if (!/[\p{L}\d]/u.test(data) || element.closest("svg, :disabled, [aria-disabled=true]"))
      continue;
    const { webkitTextFillColor, fontSize, fontWeight } = getComputedStyle(element);
    const [red, green, blue, alpha] = rgba(webkitTextFillColor);
    const cover = (alpha / 255) * opacityOf(element);
    const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
    const points = cover > 0 ? pointsOf(walker.currentNode) : [];
    const name = `<${element.localName} class="${element.className}"> “${data.trim().slice(0, 30)}”`;
    if (points.length > 0)
      words.push({ name, ink: [red, green, blue], cover, points, least: isLarge ? 3 : 4.5 });
  }
  sheet.replaceSync(
    "* { -webkit-text-fill-color: transparent !important; text-decoration: none !important; transition: none !important }",
  );

  return {
    async compare(jpeg) {
      document.adoptedStyleSheets.pop();
      const bytes = Uint8Array.from(atob(jpeg), (it) => it.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      const pixels = canvas.getContext("2d", { willReadFrequently: true });
      pixels.drawImage(picture, 0, 0);
      return words.flatMap(({ name, ink, cover, points, least }) => {
        const ratios = points.map(([x, y]) => {
          const paper = [...pixels.getImageData(x, y, 1, 1).data].slice(0, 3);
          return ratio(
            paper,
            paper.map((it, at) => it + (ink[at] - it) * cover),
          );
        });
        const median = ratios.sort((a, b) => a - b)[ratios.length >> 1];
        return median < least ? [`${name} has a contrast of ${median.toFixed(2)}`] : [];
      });
    },
  };
}

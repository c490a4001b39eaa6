// Checks of a whole screen.

/** What is too small to tap or for its words, or, outside a part that scrolls, out of sight. */
export function misfits(element) {
  const found = [];
  for (const node of element.shadowRoot.querySelectorAll(
    'button, select, input:not([type=checkbox]), summary, [data-cell]',
  )) {
    const { width, height, left, top, right, bottom } = node.getBoundingClientRect();
    const name = node.dataset.cell ?? (node.textContent || node.outerHTML);
    if (!node.checkVisibility()) continue;
    if (Math.min(width, height) < (node.dataset.cell ? 24 : 43.99)) found.push(`${name} is ${width} by ${height}`);
    const isOutside =
      (!node.closest('.moves, .scrolls') && (left < 0 || right > innerWidth)) ||
      (!node.closest('.body, .library, .page-scroller, .study, .moves, .home, .editing .panel') &&
        (top < 0 || bottom > innerHeight));
    if (node.localName === 'button' && node.scrollWidth > node.clientWidth + 1) found.push(`${name} overflows`);
    if (isOutside) found.push(`${name} is out of sight`);
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) found.push('the page scrolls');
  return found;
}

/** Text that is cut off, runs out of its box, or is broken in the middle of a word. */
export function brokenTexts(element) {
  const found = new Set();
  const texts = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
  const isScrolling = (overflow) => ['auto', 'scroll'].includes(overflow);
  // A box that is placed absolutely is not clipped by those between it and the one that it is placed in.
  const containerOf = (box) => (getComputedStyle(box).position === 'absolute' && box.offsetParent) || box.parentElement;
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const boxes = [];
    for (let box = text.parentElement; box; box = containerOf(box)) boxes.push([box, getComputedStyle(box)]);
    const isHidden = boxes.some(([, style]) => style.clipPath !== 'none' || style.fontSize === '0px');
    // A player's name ends in dots beside the board, and stands whole in the status line.
    if (
      isHidden ||
      !text.parentElement.checkVisibility({ visibilityProperty: true }) ||
      text.parentElement.closest('.name, textarea, svg')
    )
      continue;
    for (const { 0: word, index } of text.data.matchAll(/[^\s\u00ad/–‑-]+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      const isOverlongName = word.length >= 30 || (word.length > 24 && word.includes('…'));
      if (new Set(lines.map(({ top }) => top)).size > 1 && !isOverlongName) found.add(`“${word}” is broken`);
      let [across, down] = [true, true];
      for (const [box, style] of boxes) {
        // Lists may scroll. Nothing else may scroll sideways.
        across &&= !box.matches('.moves, .scrolls');
        down &&= !isScrolling(style.overflowY) || (box.matches('.play') && !text.parentElement.closest('.study'));
        if (style.overflowX === 'visible' && !box.matches('button, .tile, th, td')) continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const isOut = (line) =>
          (across && (line.left < left - 1 || line.right > right + 1)) ||
          (down && (line.top < top - line.height / 4 || line.bottom > bottom + line.height / 4));
        if (lines.some(isOut)) found.add(`“${text.data.slice(0, 50)}” is cut off by ${box.localName}.${box.className}`);
        if (box.matches('dialog')) break;
      }
    }
  }
  return [...found];
}

/** The page must have axe. */
export async function violations(page) {
  const found = await page.evaluate(() =>
    window.axe
      .run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
      .then((result) => result.violations),
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The controls whose text has less contrast than WCAG asks. Axe passes over lists, and over text on a gradient. */
export function faintControls(element) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminanceOf = (layers) => {
    for (const colour of ['white', ...layers]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const controls = 'button:not([aria-disabled]), select, textarea, summary, a, label, .tile, input:not([type])';
  return [...element.shadowRoot.querySelectorAll(controls)].flatMap((control) => {
    if (!control.checkVisibility()) return [];
    const grounds = [];
    for (let box = control; box; box = box.parentElement) grounds.unshift(getComputedStyle(box).backgroundColor);
    const both = [luminanceOf(grounds), luminanceOf([...grounds, getComputedStyle(control).color])];
    const ratio = (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
    return ratio < 4.5 ? `${control.localName} “${control.textContent.slice(0, 30)}”: ${ratio.toFixed(2)}` : [];
  });
}

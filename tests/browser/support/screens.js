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
      (!node.closest('.moves') && (left < 0 || right > innerWidth)) ||
      (!node.closest('.body, .library, .page-slot, .ranking-slot, .moves, .home, .editing .panel') &&
        (top < 0 || bottom > innerHeight));
    if (node.localName === 'button' && node.scrollWidth > node.clientWidth + 1) found.push(`${name} overflows`);
    if (isOutside) found.push(`${name} is out of sight`);
  }
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) found.push('the page scrolls');
  return found;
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

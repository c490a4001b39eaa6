// A drawing that stands in for a museum's photograph: a board of 7 by 8 squares, cut in stone and seen at an angle.

const [WIDTH, HEIGHT] = [900, 640];
const [ROWS, COLUMNS] = [7, 8];
const SQUARE = 64;
const MARGIN = 52;

const right = MARGIN + COLUMNS * SQUARE;
const bottom = MARGIN + ROWS * SQUARE;

function grooves() {
  const across = Array.from({ length: ROWS + 1 }, (_, row) => `M${MARGIN} ${MARGIN + row * SQUARE}H${right}`);
  const down = Array.from({ length: COLUMNS + 1 }, (_, column) => `M${MARGIN + column * SQUARE} ${MARGIN}V${bottom}`);
  return [...across, ...down].join('');
}

const corner = (x, y) => `<b style="position: absolute; left: ${x}px; top: ${y}px"></b>`;

const SCENE = `<body style="margin: 0; overflow: hidden; background: #4a4c50">
<div style="position: absolute; left: 140px; top: 20px; transform: perspective(1300px) rotateX(28deg) rotate(4deg)">
  <svg width="${right + MARGIN}" height="${bottom + MARGIN}">
    <filter id="worn">
      <feTurbulence type="fractalNoise" baseFrequency="0.03" numOctaves="3" result="noise" />
      <feDisplacementMap in="SourceGraphic" scale="7" result="shape" />
      <feDiffuseLighting in="noise" surfaceScale="1.2"><feDistantLight azimuth="225" elevation="62" /></feDiffuseLighting>
      <feComposite in2="shape" operator="arithmetic" k1="1.1" />
    </filter>
    <g filter="url(#worn)">
      <path d="M4 10L330 2L612 6L615 300L610 546L210 551L6 547L1 300Z" fill="#c4ab84" />
      <path d="${grooves()}" stroke="#e0cdab" stroke-width="4" transform="translate(2 2)" />
      <path d="${grooves()}" stroke="#6b573c" stroke-width="4" />
    </g>
  </svg>
  ${corner(MARGIN, MARGIN)}${corner(right, MARGIN)}${corner(MARGIN, bottom)}${corner(right, bottom)}
</div>`;

/** Gives the picture, and the corners of its squares as shares of its width and height. */
export async function stoneBoard(browser) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor: 1 });
  await page.setContent(SCENE);
  const marks = await page.locator('b').evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()));
  const corners = marks.map(({ x, y }) => [x / WIDTH, y / HEIGHT]);
  const buffer = await page.screenshot({ type: 'jpeg' });
  await page.close();
  return { buffer, points: [corners.slice(0, 2), corners.slice(2)] };
}

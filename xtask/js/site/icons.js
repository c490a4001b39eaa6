// What a browser needs to install the site.

import { readFile } from 'node:fs/promises';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import UPNG from 'upng-js';
import { preview } from './preview.js';
import { readText } from './read-text.js';

const RED = '#7d2418';
const renderer = initWasm(readFile('node_modules/@resvg/resvg-wasm/index_bg.wasm'));

/**
 * The same pixels with a palette, which halves the size.
 * @param {Uint8Array} png
 */
function withPalette(png) {
  const image = UPNG.decode(png.slice().buffer);
  const everyColour = 0;
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, everyColour));
}

export async function icons() {
  await renderer;
  const svg = await readText('www/site/icon.svg');
  // A system that cuts its own shape out of the icon needs a margin, and no corners of ours.
  const padded = svg.replace('viewBox="0 0 64 64"', 'viewBox="-14 -14 92 92"');
  /** @type {(source: string, value: number, background?: string) => Uint8Array} */
  const png = (source, value, background) =>
    withPalette(new Resvg(source, { fitTo: { mode: 'width', value }, background }).render().asPng());
  return {
    'icon.svg': svg,
    'icon-192.png': png(svg, 192),
    'icon-512.png': png(svg, 512),
    'icon-maskable.png': png(padded, 512, RED),
    'icon-apple.png': png(padded, 180, RED),
  };
}

export async function previewPicture() {
  await renderer;
  return new Resvg(preview(), { background: '#241a14' }).render().asPng();
}

/** @param {(id: string) => string} english */
export function manifests(english) {
  const manifest = {
    name: english('product'),
    short_name: english('product-short'),
    description: english('page-description'),
    scope: './',
    display: 'standalone',
    theme_color: RED,
    background_color: '#241a14',
    categories: ['games', 'education'],
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
  return {
    'manifest.json': JSON.stringify({ ...manifest, start_url: './' }),
    // With no start named, a browser takes the page's own address.
    'manifest-here.json': JSON.stringify(manifest),
  };
}

// Cinzel whole, and a smaller copy with no accented letters, which is enough for English.

import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

export async function fonts() {
  const whole = await readFile('node_modules/@fontsource/cinzel/files/cinzel-latin-600-normal.woff2');
  return { 'cinzel.woff2': await subsetFont(whole, `${ASCII}’·`, { targetFormat: 'woff2' }), 'cinzel-accents.woff2': whole };
}

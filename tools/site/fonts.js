// Cinzel whole, and a smaller copy that is enough for English.

import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const ENGLISH = `${LETTERS}${LETTERS.toUpperCase()}0123456789 .,:!?-’·`;

export async function fonts() {
  const whole = await readFile('node_modules/@fontsource/cinzel/files/cinzel-latin-600-normal.woff2');
  return {
    'cinzel.woff2': await subsetFont(whole, ENGLISH, {
      targetFormat: 'woff2',
      keepFeatures: ['kern'],
      noHinting: true,
    }),
    'cinzel-whole.woff2': whole,
  };
}

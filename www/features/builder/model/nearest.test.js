import { expect, test } from 'vitest';
import { nearestPreset } from './nearest.ts';

const FIRST = 'latrunculi limit=30 at-limit=ground goal=3';
const QUICK = 'latrunculi limit=40 at-limit=ground goal=6';
const PRESETS = [FIRST, QUICK, 'latrunculi', 'latrunculi board=8x12', 'latrunculi ruleset=piso goal=8'];

test.each([
  ['latrunculi board=7x8 limit=30 at-limit=ground goal=3', FIRST],
  ['latrunculi limit=40 at-limit=ground goal=5', QUICK],
  ['latrunculi board=7x8', undefined],
  ['latrunculi goal=3', undefined],
  ['latrunculi goal=8', undefined],
])('%s is named after %s', (rules, preset) => {
  expect(nearestPreset(rules, PRESETS)).toBe(preset);
});

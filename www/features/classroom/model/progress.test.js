import { expect, test } from 'vitest';
import { cardOf, newProgress } from './progress.ts';

const LINK = { title: '', tasks: ['latrunculi-1', 'latrunculi-2', 'latrunculi-3'] };
const [SOLVED, OPENED] = [
  [1, 0],
  [0, 0],
];

function marksAt(at, efforts) {
  const progress = { ...newProgress('1', '', 'Ada', ''), at, done: [0], efforts: { ...efforts } };
  return cardOf(progress, LINK).marks;
}

test('a task is skipped only once the pupil has gone past it', () => {
  expect(marksAt(1, [SOLVED, OPENED])).toBe('ann');
  expect(marksAt(2, [SOLVED, OPENED, OPENED])).toBe('asn');
  expect(marksAt(3, [SOLVED, OPENED, OPENED])).toBe('ass');
});

test('going back to an earlier task changes no mark', () => {
  expect(marksAt(0, [SOLVED, OPENED])).toBe('ann');
  expect(marksAt(0, [SOLVED, OPENED, OPENED, OPENED])).toBe('ass');
});

test('a page that was opened and left is skipped only by Skip', () => {
  const link = { title: '', tasks: ['page-history-scripta', 'page-compose', 'scripta-1'] };
  const progress = { ...newProgress('1', '', 'Ada', ''), at: 2, efforts: { ...[OPENED, OPENED, OPENED] } };
  expect(cardOf(progress, link).marks).toBe('ttn');
  expect(cardOf({ ...progress, notes: { 'skipped/1': 'yes' } }, link).marks).toBe('tsn');
});

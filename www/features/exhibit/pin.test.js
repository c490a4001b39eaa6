import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PinEntry, StoredPin } from './pin.ts';

function enter(entry, digits) {
  for (const digit of digits) entry.type(digit);
  if (entry.isChoosing) entry.confirm();
  return entry.accepted ?? entry.prompt;
}

function useStorage(items) {
  vi.stubGlobal('localStorage', { getItem: (key) => items[key] ?? null, setItem: (key, text) => (items[key] = text) });
}

test('a new PIN has four digits or more, and is entered twice', () => {
  const entry = new PinEntry(undefined);
  expect(['', '123', '1234', '1235', '12345', '12345'].map((digits) => enter(entry, digits))).toEqual([
    'bad-exhibit-pin',
    'bad-exhibit-pin',
    'counts-repeat',
    'counts-differ',
    'counts-repeat',
    '12345',
  ]);
});

test('only the right one is accepted, however often a wrong one is entered', () => {
  const entry = new PinEntry('4711');
  expect(['1234', '1234', '4711'].map((digits) => enter(entry, digits))).toEqual([
    'counts-wrong',
    'counts-wrong',
    '4711',
  ]);
});

test('a wrong digit can be deleted', () => {
  const entry = new PinEntry('4711');
  enter(entry, '48');
  entry.deleteDigit();
  expect(enter(entry, '711')).toBe('4711');
});

test('a PIN that was chosen on the kiosk overrides the exhibit’s', () => {
  useStorage(JSON.parse(readFileSync('tests/data/stored/kiosk-pin.json', 'utf8')));
  expect(new StoredPin('', '2468').get()).toBe('135790');
  expect(new StoredPin('upstairs', '2468').get()).toBe('2468');
  new StoredPin('upstairs').set('1111');
  expect(new StoredPin('upstairs', '2468').get()).toBe('1111');
});

test('one that the browser refuses holds for now, and a damaged one can be chosen again', () => {
  useStorage(Object.freeze({ 'lusoria-pin/': '1x' }));
  const pin = new StoredPin('');
  expect(pin.get()).toBeUndefined();
  pin.set('1111');
  expect([pin.get(), pin.isUnsaved]).toEqual(['1111', true]);
});

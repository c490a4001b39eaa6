import { FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { ownRows, ownTranslations, takeOwnTexts } from './own-rows.ts';
import { faultIn, reworded, rowsOf } from './rows.ts';

const fort = () => ({
  languages: [{ tag: 'de' }, { tag: 'en' }, { tag: 'cy', base: 'en' }],
  texts: { en: { heading: 'The Fort' }, de: { heading: 'Das Kastell', introduction: 'Willkommen' } },
  games: [{ rules: 'scripta', texts: { en: { credit: 'Photo: {us}' }, cy: { credit: 'Llun' } } }],
});

test('each text that the museum wrote is a row, in the language that fills the gaps if that has it', () => {
  expect(ownRows(fort(), 'cy').map(({ key, original }) => [key, original])).toEqual([
    ['own.heading', 'The Fort'],
    ['own.introduction', 'Willkommen'],
    ['own.credit [scripta]', 'Photo: {us}'],
  ]);
  expect(ownTranslations(fort(), 'cy')['own.credit [scripta]']).toBe('Llun');
});

test('their translations go to the texts, and the sentences are left over', () => {
  const exhibit = fort();
  const rest = takeOwnTexts(exhibit, 'cy', { 'own.heading': 'Y Gaer', 'own.credit [scripta]': '', hello: 'Helo' });
  expect([rest, exhibit.texts.cy, exhibit.games[0].texts.cy]).toEqual([{ hello: 'Helo' }, { heading: 'Y Gaer' }, {}]);
});

test('they may have any brackets, but no more letters than an exhibit holds', () => {
  const [heading, , credit] = ownRows(fort(), 'cy');
  expect(faultIn(credit, 'Llun: {ni')).toBeUndefined();
  expect(faultIn(heading, 'a'.repeat(61))).toEqual({ why: 'words-too-long', name: '60' });
});

test('a changed sentence is the original of all its rows, also of plurals that English lacks', () => {
  const { body } = new FluentResource('left = { $count ->\n [one] One left\n *[other] { $count } left\n}');
  const rows = reworded(rowsOf(body, 'pl'), { left: '{count} to go', 'left [count=one]': 'One to go' });
  expect(rows.map(({ original }) => original)).toEqual([
    '{count} to go',
    'One to go',
    '{count} to go',
    '{count} to go',
  ]);
});

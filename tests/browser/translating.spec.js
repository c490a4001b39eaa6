// The translator's table, and the sentences that come of it.

import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import writeExcelFile from 'write-excel-file/node';
import { Form, upload } from './support/exhibits.js';
import { expect, test } from './support/game.js';

const WELSH = {
  'button-rules': 'Rheolau "ŵ"; a, b',
  'your-turn': 'Dy dro\ndi',
  'home-quick': '=Mae’n cymryd {duration}.',
};

test('a table comes back the same however a spreadsheet has saved it', async ({ game, page }) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.addLanguage('cy');
  const exported = await readSheet(await form.save('Save the table'));
  expect(exported.map(([key]) => key)).not.toContain('class-title');
  const table = exported.map(([key, original, text, note]) => [
    key,
    original,
    WELSH[key]?.replace('{duration}', '{ $duration }') ?? text,
    note,
  ]);
  const csv = (delimiter, rows = table) => Papa.unparse(rows, { delimiter });
  const files = {
    'excel.xlsx': await writeExcelFile(table).toBuffer(),
    'plain.csv': csv(','),
    'german.csv': `\ufeffsep=;\r\n${csv(';')}\r\n;;;\r\n`,
    'unicode.txt': Buffer.from(`\ufeff${csv('\t')}`, 'utf16le'),
    'rearranged.csv': csv(',', [['Our texts'], [], ...table.map((row) => [...row].reverse())]).normalize('NFD'),
  };
  for (const [name, contents] of Object.entries(files)) {
    await form.button('Remove this language').click();
    await form.button('Really? Press again.').click();
    await form.addLanguage('cy');
    await form.choose('Read a table in', upload(name, contents));
    await expect(page.locator('.report'), name).toHaveText('Rows taken: 3. Rows left out: 0.');
    expect(JSON.parse(await form.save()).languages.at(-1).words, name).toEqual(WELSH);
  }
  await expect(game.button(WELSH['button-rules'])).toBeVisible();
  await form.field('languages', 'Fill its gaps').selectOption('Deutsch');
  await expect(game.button('Los geht’s')).toBeVisible();
  await form.field('words', 'List the gaps').check();
  await form.field('words', 'Search').fill('Regeln');
  await expect(page.locator('#words textarea').first()).toBeVisible();
});

test('the museum’s own words come first in the table, and are read back', async ({ game, page }) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.field('texts', 'Your own title').fill('The Fort');
  await form.field('texts', 'Credit').fill('Our photograph');
  await form.field('words', 'Search').fill('Touch to play');
  await form.field('words', 'Touch to play').fill('Touch the stone');
  await form.addLanguage('Welsh');
  await expect(form.field('texts', 'Your own title')).toHaveAttribute('placeholder', 'The Fort');
  const table = await readSheet(await form.save('Save the table'));
  expect(table.slice(0, 3).map(([, original]) => original)).toEqual(['original (en)', 'The Fort', 'Our photograph']);
  expect(table.find(([key]) => key === 'kiosk-touch')[1]).toBe('Touch the stone');

  table[1][2] = 'Y Gaer';
  table[2][2] = 'Ein llun';
  await form.choose('Read a table in', upload('texts.xlsx', await writeExcelFile(table).toBuffer()));
  await expect(form.field('texts', 'Your own title')).toHaveValue('Y Gaer');
  const { games, languages } = JSON.parse(await form.save());
  expect([games[0].texts.cy, languages.at(-1).words]).toEqual([{ credit: 'Ein llun' }, {}]);
});

test('a faulty table or row is named, and the rest is kept', async ({ game, page }) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.addLanguage('cy');
  const rows = [
    'key,translation',
    'button-rules,Rheolau',
    'home-quick,Cyflym',
    'home-two,{dau}',
    'home-learn,{dysgu',
    'nothing,Dim',
    'button-rules,Arall',
    'home-more,#NAME?',
  ];
  await form.choose('Read a table in', upload('faults.csv', rows.join('\n')));
  await expect(page.locator('.report li')).toHaveText([
    /^Row 3, home-quick: {duration} is missing/,
    /fill in {dau}/,
    /curly/,
    /no sentence/,
    /earlier row/,
    /formula/,
  ]);
  for (const [name, contents, cause] of [
    ['ansi.csv', Buffer.from('key,translation\nhome-two,Gêm', 'latin1'), 'Save it as UTF-8'],
    ['polish.csv', 'key,translation (pl)\nhome-two,Dwóch', 'for the language pl'],
    ['bare.csv', 'home-two,Dau', 'lacks the headings'],
    ['old.xls', 'key,translation', 'Save it as .xlsx'],
    ['huge.csv', 'x'.repeat(3e6), '2 MB at most'],
  ]) {
    await form.choose('Read a table in', upload(name, contents));
    await expect(page.locator('.report')).toContainText(cause);
  }
  expect(JSON.parse(await form.save()).languages.at(-1).words).toEqual({ 'button-rules': 'Rheolau' });
});

test('one of our own sentences is changed in the form, and its other forms stay', async ({ game, page }) => {
  const form = new Form(page);
  await form.open(`${game.site}embed.html`);
  await form.field('words', 'Search').fill('the first to capture');
  await form.field('words', 'The first to capture').fill('Take {goals}!');
  await expect(page.locator('#words')).toContainText('cannot fill in {goals}');
  await form.field('words', 'The first to capture').fill('Take {goal}!');
  await expect(page.locator('.welcome .aim')).toHaveText('Take 3!');
  await form.field('games', /^Rules/).selectOption('Ludus Latrunculorum: Full game');
  await form.field('screen', 'Opponent').selectOption('belica');
  await expect(page.locator('.player.far')).toContainText('Belica');
  await expect(page.locator('.welcome .aim')).toContainText('Capture them all to win');
});

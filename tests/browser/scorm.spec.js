// The SCORM package, in a frame of the scorm-again runtime.

import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { writeAll } from '../../tools/site/assemble.js';
import { codeOf } from '../../www/js/guide/progress.js';
import { expect, test } from './support/game.js';
import { LESSONS, PUZZLES } from './support/tasks.js';

const files = () => unzipSync(readFileSync('dist/lusoria-scorm.zip'));

test('the manifest names every file', async ({ page }) => {
  const { 'imsmanifest.xml': manifest, ...rest } = files();
  const listed = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('resource[href="index.html"] file')].map(
        (file) => file.getAttribute('href'),
      ),
    String(Buffer.from(manifest)),
  );
  expect(listed.sort()).toEqual(Object.keys(rest).sort());
});

test('it reports progress and score, and resumes', async ({ page, serve }, testInfo) => {
  await writeAll(testInfo.outputPath(), files());
  const platform = await serve({
    folder: testInfo.outputPath(),
    pages: { '/': '<!doctype html><iframe width="900" height="600"></iframe>' },
  });
  const frame = page.frameLocator('iframe');
  const cmi = () => page.evaluate(() => ({ ...window.API.renderCMIToJSONObject().cmi, errors: window.errors }));
  async function launch(kept) {
    await page.goto(platform.origin);
    await page.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
    await page.evaluate(
      ([data, address]) => {
        [window.API, window.errors] = [new window.Scorm12API({ logLevel: 5 }), []];
        window.API.loadFromJSON({ cmi: data });
        const set = window.API.LMSSetValue.bind(window.API);
        window.API.LMSSetValue = (...values) => set(...values) === 'true' || window.errors.push(values);
        document.querySelector('iframe').src = address;
      },
      [kept, `${platform.address}index.html`],
    );
  }

  await launch({});
  await frame.getByRole('button', { name: 'Start the first lesson' }).click();
  for (const cell of ['b5', 'e5']) await frame.locator(`[data-cell=${cell}]`).click();
  await frame.getByRole('button', { name: 'Next' }).click();
  await page.evaluate(() => document.querySelector('iframe').remove());
  const { core, suspend_data, errors } = await cmi();
  expect(core).toMatchObject({
    lesson_status: 'incomplete',
    lesson_location: 'latrunculi-2',
    exit: 'suspend',
    score: { raw: '4' },
  });
  expect([errors, await page.evaluate(() => [window.API.isTerminated(), localStorage.length])]).toEqual([
    [],
    [true, 0],
  ]);

  await launch({ suspend_data, core: { lesson_location: core.lesson_location } });
  await expect(frame.getByRole('heading', { name: 'The trap' })).toBeVisible();
  await frame.getByRole('button', { name: 'Back' }).click();
  await expect(frame.getByText('1 of 12 done')).toBeVisible();

  await launch({ suspend_data: `1 ${[...LESSONS, ...PUZZLES].map(({ name }) => codeOf(name)).join(' ')}` });
  await expect.poll(cmi).toMatchObject({ core: { lesson_status: 'completed', score: { raw: '100' } }, errors: [] });
  expect((await cmi()).suspend_data.length).toBeLessThanOrEqual(4096);
});

// The SCORM package, in a frame of the scorm-again runtime.

import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { writeAll } from '../../xtask/js/site/assemble.js';
import { codeOfTask } from '../../www/ui/tasks.ts';
import { expect, test as base } from './support/game.js';
import { sample } from './support/library.js';
import { refuse } from './support/server.js';
import { ADVICE, LESSONS, MORE_PUZZLES, PUZZLES } from './support/tasks.js';

const files = () => unzipSync(readFileSync('dist/lusoria-scorm.zip'));

/** Runs in the platform's page. Each function that is named in `failing` refuses. */
function openCourse([data, address, failing]) {
  const API = new window.Scorm12API({ logLevel: 5 });
  Object.assign(window, { API, errors: [], failing, committed: undefined });
  API.loadFromJSON({ cmi: data });
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit']) {
    const call = API[name].bind(API);
    API[name] = (...values) => {
      if (window.failing.includes(name)) {
        API.lastErrorCode = '101';
        return name === 'LMSGetValue' ? '' : 'false';
      }
      const answer = call(...values);
      if (answer === 'false') window.errors.push(values);
      else if (name === 'LMSCommit') window.committed = API.cmi.suspend_data;
      return answer;
    };
  }
  document.querySelector('iframe').src = address;
}

const test = base.extend({
  course: async ({ page, serve }, use, testInfo) => {
    await writeAll(testInfo.outputPath(), files());
    const server = await serve({
      folder: testInfo.outputPath(),
      pages: { '/': '<!doctype html><iframe width="900" height="600"></iframe>' },
    });
    const frame = page.frameLocator('iframe');
    await use({
      server,
      frame,
      cmi: () => page.evaluate(() => ({ ...window.API.renderCMIToJSONObject().cmi, errors: window.errors })),
      committed: () => expect.poll(() => page.evaluate(() => window.committed)),
      async launch(kept, { failing = [], hash = '' } = {}) {
        await page.goto(server.origin);
        await page.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
        await page.evaluate(openCourse, [kept, `${server.address}index.html${hash}`, failing]);
      },
      async solveFirstLesson() {
        await frame.getByRole('button', { name: 'Start the first lesson' }).click();
        for (const cell of ['b5', 'e5']) await frame.locator(`[data-cell=${cell}]`).click();
        await frame.getByRole('button', { name: 'Next' }).click();
      },
    });
  },
});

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

test('it reports progress and score, and resumes', async ({ page, course }) => {
  const { frame, cmi, launch } = course;
  await launch({});
  await course.solveFirstLesson();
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

  const done = [...LESSONS, ...PUZZLES, ...ADVICE, ...MORE_PUZZLES.slice(0, 300)];
  await launch({ suspend_data: `1 ${done.map(({ name }) => codeOfTask(name)).join(' ')}` });
  await expect.poll(cmi).toMatchObject({ core: { lesson_status: 'completed', score: { raw: '100' } }, errors: [] });
  expect((await cmi()).suspend_data.length).toBeLessThanOrEqual(4096);
});

for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit']) {
  test(`a failed ${name} is told and tried again, and nothing that was kept is lost`, async ({ page, course }) => {
    await course.launch({ suspend_data: '1 S1 L99 future' }, { failing: [name] });
    await course.solveFirstLesson();
    await expect(course.frame.getByText('has not saved your work')).toBeVisible();
    await page.evaluate(() => (window.failing = []));
    await course.frame.getByRole('button', { name: 'Try again' }).click();
    await course.committed().toBe('1 L1 S1 L99 future');
    await expect(course.frame.getByText('has not saved your work')).toBeHidden();
  });
}

/**
 * Runs in the platform's page. Like Moodle, it sends only values that have changed, and marks them as sent before the
 * request. A server's error makes a commit answer "false". With no connection it falls back on a beacon, and answers "true".
 */
function openMoodle(address) {
  const values = {};
  const sent = {};
  Object.assign(window, { stored: {}, network: 'up' });
  const commit = () => {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    if (window.network === 'up' && navigator.onLine) Object.assign(window.stored, Object.fromEntries(changed));
    return String(window.network !== 'error');
  };
  const set = (name, value) => {
    values[name] = name.includes('score') ? Number(value) : value;
    return 'true';
  };
  window.API = {
    LMSInitialize: () => 'true',
    LMSGetValue: () => '',
    LMSSetValue: set,
    LMSCommit: commit,
    LMSFinish: commit,
  };
  document.querySelector('iframe').src = address;
}

test.describe('under Moodle', () => {
  const AFTER_ONE_LESSON = {
    'cmi.suspend_data': '1 L1',
    'cmi.core.score.raw': 4,
    'cmi.core.score.min': 0,
    'cmi.core.score.max': 100,
    'cmi.core.lesson_status': 'incomplete',
    'cmi.core.lesson_location': 'latrunculi-2',
    'cmi.core.exit': 'suspend',
  };
  const stored = (page) => expect.poll(() => page.evaluate(() => window.stored));
  const setNetwork = (page, state) => page.evaluate((network) => Object.assign(window, { network }) && 0, state);

  async function launch(page, { server }, network) {
    await page.goto(server.origin);
    await page.evaluate(openMoodle, `${server.address}index.html`);
    await setNetwork(page, network);
  }

  test('the retry after a failed commit sends everything', async ({ page, course }) => {
    await launch(page, course, 'error');
    await course.solveFirstLesson();
    await setNetwork(page, 'up');
    await course.frame.getByRole('button', { name: 'Try again' }).click();
    await stored(page).toEqual(AFTER_ONE_LESSON);
    await expect(course.frame.getByText('has not saved your work')).toBeHidden();
  });

  test('a commit that is lost unnoticed is made up for by the last', async ({ page, course }) => {
    await launch(page, course, 'silent');
    await course.solveFirstLesson();
    await expect(course.frame.getByRole('heading', { name: 'The trap' })).toBeVisible();
    await setNetwork(page, 'up');
    await page.evaluate(() => document.querySelector('iframe').remove());
    await stored(page).toMatchObject(AFTER_ONE_LESSON);
  });

  test('the pupil is warned for as long as the browser is offline', async ({ page, course, context }) => {
    const warning = course.frame.getByText('has not saved your work');
    await launch(page, course, 'up');
    await stored(page).toMatchObject({ 'cmi.suspend_data': '1' });
    await context.setOffline(true);
    await expect(warning).toBeVisible();
    await course.solveFirstLesson();
    await course.frame.getByRole('button', { name: 'Try again' }).click();
    await expect(warning).toBeVisible();
    await context.setOffline(false);
    await stored(page).toEqual(AFTER_ONE_LESSON);
    await expect(warning).toBeHidden();
  });
});

test('it tries again by itself', async ({ page, course }) => {
  await page.clock.install();
  await course.launch({ suspend_data: '1 S1' }, { failing: ['LMSCommit'] });
  await expect(course.frame.getByText('has not saved your work')).toBeVisible();
  await page.evaluate(() => (window.failing = []));
  await page.clock.fastForward(15_000);
  await course.committed().toBe('1 S1');
});

test('it reports once lessons that failed to load have come', async ({ course }) => {
  course.server.intercept = refuse(/lessons/);
  await course.launch({ suspend_data: '1 S1' });
  await expect(course.frame.getByText('That could not be loaded')).toBeVisible();
  course.server.intercept = () => false;
  await course.frame.getByRole('button', { name: 'Learn' }).first().click();
  await course.committed().toBe('1 S1');
});

test('it opens a link in its address, on a server that refuses .wasm', async ({ course }) => {
  course.server.intercept = refuse(/\.wasm$/);
  await course.launch({}, { hash: /#.*/.exec(sample('stored/link-v1.txt'))[0] });
  const moves = () => course.frame.locator('lusoria-game').evaluate((game) => game.state?.moves.length);
  await expect.poll(moves).toBeGreaterThan(0);
});

test('it goes on reporting once Back has restored the page', async ({ page, course }) => {
  await course.launch({});
  await course.committed().toBe('1');
  // Playwright switches the back-forward cache off, and cannot follow a page out of it.
  await course.frame.locator('body').evaluate(() => {
    for (const type of ['pagehide', 'pageshow']) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await course.solveFirstLesson();
  await course.committed().toBe('1 L1');
  await page.evaluate(() => document.querySelector('iframe').remove());
  expect(await page.evaluate(() => [window.API.isTerminated(), window.errors])).toEqual([true, []]);
});

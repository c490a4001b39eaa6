// Reports the lessons to a learning platform through SCORM 1.2, and resumes from what it has kept.

import { hostOf } from '../element.js';
import { codeOf, isDone, markDone, nameOf } from '../guide/progress.js';
import '../lusoria.js';

/**
 * @typedef {object} Platform
 * @property {(nothing: '') => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: '') => string} LMSCommit
 * @property {(nothing: '') => string} LMSFinish
 */

/**
 * It lies in a frame above, or above the window that opened this one.
 * @param {any} [start]
 * @returns {Platform | undefined}
 */
function findPlatform(start) {
  if (!start) return undefined;
  try {
    if (start.API?.LMSInitialize) return start.API;
  } catch {
    // That frame is of another origin.
  }
  return findPlatform(start.parent === start ? start.opener : start.parent);
}

/** @param {number} milliseconds */
function timeSpan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/**
 * @param {Platform} platform
 * @param {import('../guide/index.js').Guide} guide
 */
function report(platform, { player, host, tasks }) {
  const lessons = Object.values(tasks).filter(({ kind }) => kind === 'lesson');
  let [reported, isFinished] = ['', false];
  /** @param {Record<string, string | number>} values */
  const send = (values) => {
    if (isFinished) return;
    Object.entries(values).forEach(([name, value]) => platform.LMSSetValue(`cmi.${name}`, String(value)));
    platform.LMSCommit('');
  };
  const sendProgress = () => {
    const done = Object.keys(tasks).filter((name) => isDone(player, name));
    const progress = `1 ${done.map(codeOf).join(' ')}`;
    if (progress === reported) return;
    reported = progress;
    const share = lessons.filter(({ name }) => done.includes(name)).length / lessons.length;
    const score = { 'core.score.min': 0, 'core.score.max': 100, 'core.score.raw': Math.round(100 * share) };
    // Always `suspend`, or the platform may start the next visit afresh.
    send({
      ...score,
      suspend_data: progress,
      'core.lesson_status': share < 1 ? 'incomplete' : 'completed',
      'core.exit': 'suspend',
    });
  };
  sendProgress();
  host.addEventListener('change', sendProgress);
  host.addEventListener('study', (event) =>
    send({ 'core.lesson_location': /** @type {CustomEvent} */ (event).detail }),
  );
  addEventListener('pagehide', () => {
    send({ 'core.session_time': timeSpan(performance.now()) });
    if (!isFinished) platform.LMSFinish('');
    isFinished = true;
  });
}

async function start() {
  const game = /** @type {import('../element.js').LusoriaGame} */ (document.querySelector('lusoria-game'));
  const [host, found] = [hostOf(game), findPlatform(window)];
  const platform = String(found?.LMSInitialize('')) === 'true' ? found : undefined;
  // The platform knows who the pupil is. A shared computer's own storage does not.
  if (platform) game.setAttribute('storage', 'none');
  await game.ready;
  await host.open('lessons/latrunculi');
  const { guide } = host;
  if (!platform || !guide) return;
  const kept = String(platform.LMSGetValue('cmi.suspend_data')).split(' ').map(nameOf);
  kept.filter((name) => name in guide.tasks).forEach((name) => markDone(guide.player, name));
  const last = guide.tasks[platform.LMSGetValue('cmi.core.lesson_location')];
  report(platform, guide);
  guide.open(last && !isDone(guide.player, last.name) ? `task/${last.name}` : `lessons/${last?.game ?? 'latrunculi'}`);
}

// The element itself says so if it cannot be loaded.
start().catch(() => {});

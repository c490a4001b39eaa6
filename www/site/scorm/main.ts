// The page of the SCORM package. It resumes from what the learning platform has kept.

import type { Page } from 'built:page';
import { type LusoriaGame, appOf } from '../../element/element.ts';
import '../../element/lusoria.ts';
import type { Features } from '../../ui/feature.ts';
import { followLinks } from '../links.ts';
import { Platform } from './platform.ts';
import { Reporter } from './reporter.ts';

const game = document.querySelector('lusoria-game') as LusoriaGame;
const app = appOf(game);
const platform = Platform.find(window);
let reporter: Reporter | undefined;

/** The lessons may fail to load at first, and come when the pupil asks again. */
function reportOnceLoaded(): void {
  const learn = app.features.get('learn');
  if (reporter || !platform || !learn) return;
  reporter = new Reporter(platform, app, learn);
  reporter.start();
}

function pageToResume({ tasks, puzzles }: Features['learn']): Page {
  const last = [...Object.values(tasks), ...puzzles].find(({ name }) => name === reporter?.lastTask);
  if (!last) return { lessons: 'latrunculi' };
  const isDone = app.views.progress.value.tasks.includes(last.name);
  return isDone ? { lessons: last.game } : { task: [last.name, undefined] };
}

async function start(): Promise<void> {
  // The platform knows who the pupil is. A shared computer's own storage does not.
  if (platform) game.setAttribute('storage', 'none');
  await game.ready;
  const learn = await app.features.load('learn');
  reportOnceLoaded();
  app.core.onChange(reportOnceLoaded);
  if (learn) await app.router.open(pageToResume(learn));
  followLinks(game);
}

// The element itself says so if it cannot be loaded.
start().catch(() => {});

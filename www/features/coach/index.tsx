// The coach: hints, pieces in danger, and the analysis board with its best moves and review.

import type { Grade } from 'built:engine';
import type { FunctionComponent } from 'preact';
import type { App } from '../../ui/app.ts';
import type { Computer } from '../../ui/computer.ts';
import type { Feature } from '../../ui/feature.ts';
import { AnalysisBoard, type AnalysisProps } from './analysis-board.tsx';
import { DangersStatus } from './dangers-status.tsx';
import { Dangers } from './dangers.ts';
import { HintBox } from './hint-box.tsx';
import { Hints } from './hints.ts';
import { Review } from './review.ts';

export { default as styles } from './coach.css';

interface Coach extends Feature {
  /** A worker of its own, so that it never gets in the way of the computer player. */
  readonly computer: Computer;
  askForHint(): void;
  /** What the review makes of the game's move of this number, while it is switched on. */
  gradeOf(number: number): Grade | undefined;
  readonly Hint: FunctionComponent<{ isNear: boolean }>;
  readonly Analysis: FunctionComponent<AnalysisProps>;
  readonly Dangers: FunctionComponent;
}

declare module '../../ui/feature.ts' {
  interface Features {
    coach: Coach;
  }
}

export function start(app: App): Coach {
  const computer = app.host.newComputer();
  const hints = new Hints(app, computer.line());
  const dangers = new Dangers(app, computer.line());
  const ranking = computer.line();
  const review = new Review(app, computer);

  return {
    computer,
    askForHint(): void {
      if (!app.views.frame.value.allowsHints) return;
      const isNew = hints.ask();
      if (isNew) app.activities.current.value?.countHint?.();
    },
    gradeOf: (number) => review.slipAt(number)?.grade,

    Hint: ({ isNear }) => hints.shown.value && <HintBox hint={hints.shown.value} isNear={isNear} />,
    Analysis: (props) => <AnalysisBoard {...props} engine={ranking} review={review} />,
    Dangers: () => <DangersStatus dangers={dangers} />,

    follow(): void {
      for (const follower of [hints, dangers, review]) follower.follow(app.views.board.value);
    },
    close(): void {
      computer.close();
      review.mistakes.close();
    },
  };
}

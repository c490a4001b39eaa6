// What every screen has around it.

import { useComputed } from '@preact/signals';
import { Fragment } from 'preact';
import { useRef } from 'preact/hooks';
import { Cover } from '../features/kiosk/cover.tsx';
import { pressShortcut } from '../features/play/keyboard.ts';
import { IsPhone, useApp } from '../ui/app.ts';
import { filesOf, textOf } from '../ui/files.ts';
import { importFiles, importText } from '../ui/importing.ts';
import { LanguageChooser } from '../ui/language-chooser.tsx';
import { Paragraph } from '../ui/text.tsx';
import { useSize } from '../ui/use-size.ts';
import { Announcer, Banners } from './banners.tsx';
import { DialogOutlet } from './dialog-outlet.tsx';
import type { ElementApp } from './element-app.ts';
import { Masthead } from './masthead.tsx';
import { ScreenOutlet } from './screen-outlet.tsx';
import { flag, shapeAttributes } from './shape.ts';
import { useFinger } from './use-finger.ts';

/** Files and text that are dropped or pasted, unless they are meant for a text box. */
function takeWhatIsBrought(app: ElementApp, event: DragEvent | ClipboardEvent): void {
  const { ui, idleSeconds } = app.views.frame.value;
  if (ui !== 'full' || idleSeconds) return;
  const files = filesOf(event);
  const text = textOf(event);
  const isText = event.type !== 'dragover' && files.length === 0;
  if (isText && (!text || (event.target as Element).matches('input, textarea'))) return;
  event.preventDefault();
  if (event.type === 'dragover') return;
  void app.core.whenRunning().then(() => (isText ? void importText(app, text) : importFiles(app, files)));
}

/** Under every screen: the board's caption, and an exhibit's languages. */
function Strip() {
  const { views, say } = useApp();
  return (
    <div class="strip">
      <Paragraph class="caption" part="caption" dir="auto">
        {say(views.frame.value.caption)}
      </Paragraph>
      <LanguageChooser place="strip" />
    </div>
  );
}

export function Frame({ app, hidesButtons }: { app: ElementApp; hidesButtons: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  useFinger(frame);
  const view = app.views.frame.value;
  const mode = useComputed(() => app.views.board.value?.mode).value;
  const { fontSize } = app.theme.value;
  const shape = size && shapeAttributes(size, fontSize, Boolean(view.idleSeconds));
  const isResting = app.kiosk?.isShowingOff.value;
  const classes = [
    'app',
    mode && 'playing',
    mode === 'task' && 'task',
    view.isOver && 'over',
    view.isBrowsing && !view.fault && 'browsing',
  ];
  const bring = (event: DragEvent | ClipboardEvent): void => takeWhatIsBrought(app, event);

  function press(event: KeyboardEvent): void {
    app.core.rust?.allowSound();
    pressShortcut(app, event);
  }

  return (
    <div
      ref={frame}
      class={classes.filter(Boolean).join(' ')}
      part="frame"
      lang={app.language.tag}
      style={{ '--medium': `${fontSize}px` }}
      {...shape}
      data-ui={view.ui}
      data-material={app.views.settings.value.material}
      data-board={view.isOblong ? 'oblong' : undefined}
      data-kiosk={flag(view.idleSeconds)}
      data-exhibit={flag(view.isExhibit)}
      data-titled={flag(app.say(view.heading))}
      data-class={flag(view.isLimited)}
      data-no-hints={flag(!view.allowsHints)}
      data-resting={flag(isResting)}
      data-unfinished={flag(hidesButtons)}
      aria-busy={app.router.early.value ? 'true' : undefined}
      onPointerUp={() => app.core.rust?.allowSound()}
      onKeyDown={press}
      onDragOver={bring}
      onDrop={bring}
      onPaste={bring}
    >
      {size && (
        <Fragment key={app.core.restarts.value}>
          {view.ui === 'full' && !view.fault && <Masthead />}
          <Banners />
          <IsPhone value={shape?.['data-phone'] !== undefined}>
            <ScreenOutlet isInert={isResting} />
          </IsPhone>
          <Strip />
          <DialogOutlet counter={app.kiosk?.counter} />
        </Fragment>
      )}
      <Announcer isInert={isResting} />
      {app.kiosk && <Cover kiosk={app.kiosk} />}
    </div>
  );
}

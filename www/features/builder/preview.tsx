// The exhibit as a visitor would see it, following every change.

import type { Phrase } from 'built:page';
import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Builder, explain } from './builder.ts';
import { Caution } from './fields.tsx';
import { useBuilder } from './hooks.ts';

/** So that typing does not start the game afresh at every letter. */
const PAUSE_MS = 300;

interface Shown {
  json?: string;
  /** The element reads an exhibit again only if its address changes. */
  version: number;
  language?: string;
  problem?: Phrase;
}

/** While the exhibit has a fault, the last good one stays. */
function nextShown(builder: Builder, last: Shown): Shown {
  try {
    const json = builder.json();
    return { json, version: json === last.json ? last.version : last.version + 1, language: builder.edited.tag };
  } catch (error) {
    return { ...last, problem: explain(error) };
  }
}

export function Preview() {
  const builder = useBuilder();
  const { text, say, exhibit, edited } = builder;
  const [shown, setShown] = useState(() => nextShown(builder, { version: 0 }));
  const game = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const timer = setTimeout(() => setShown((last) => nextShown(builder, last)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [builder, exhibit, edited]);

  useLayoutEffect(() => {
    if (!game.current) return undefined;
    const app = builder.host.appOf(game.current);
    return app.core.onChange(() => {
      if (!builder.wantsBoard || !app.views.play.value?.aim) return;
      // The aim, and the demonstration after it, would hide what is being worked on.
      app.send({ store: { prefer: ['explanations', 'off'] } });
      app.send({ go: 'closeAim' });
    });
  }, [builder]);

  const id = `preview-${shown.version}`;
  const attributes = { storage: 'none', lang: shown.language, exhibit: shown.json && `#${id}` };
  return (
    <section class="preview" aria-label={text('builder-preview')}>
      <Caution>{say(shown.problem)}</Caution>
      <script type="application/json" id={id}>
        {shown.json}
      </script>
      {h('lusoria-game', { ref: game, ...attributes })}
    </section>
  );
}

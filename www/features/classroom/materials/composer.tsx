// A board of one's own, from six words of six letters.

import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../../ui/app.ts';
import { Button } from '../../../ui/button.tsx';
import { Diagram } from '../../../ui/diagram.tsx';
import { Input } from '../../../ui/fields.tsx';
import { Heading, Row } from '../../../ui/layout.tsx';
import { Callout, Paragraph } from '../../../ui/text.tsx';
import { useKit } from '../kit.ts';
import { TeacherPage } from '../shared/teacher-page.tsx';
import { BoardSheet } from './sheets.tsx';

const SIX = 6;
const RULES = 'scripta entry=spread pieces=5';
/** The draft that holds the six words as they were typed. */
const DRAFT = 'draft/words';
const BANK = `venari lavari lvdere ridere vivere legere canere lvdite venite recede amamvs lvdvnt
  vincit perdit gavdet nescis romani amicvs pvella victor tabvla semper pvllvm piscem`.split(/\s+/);

/** As a Roman would carve it. Marks of length and accents go. */
function carved(word: string): string {
  const letters = word
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z]/g, '');
  return letters.replaceAll('U', 'V').replaceAll('J', 'I');
}

const isFinished = (word: string): boolean => carved(word).length === SIX;

const inscriptionOf = (words: string[]): string => words.map(carved).join(' ');

function keepWords({ send }: App, inscription: string): void {
  send({ store: { ownWords: inscription } });
}

function chooseOwnWords({ send }: App): void {
  send({ store: { prefer: ['inscription', 'own'] } });
}

function carve(app: App, inscription: string): void {
  keepWords(app, inscription);
  chooseOwnWords(app);
}

function Uses({ inscription }: { inscription: string }) {
  const { app, text, print } = useKit();
  const { hasGameWaiting } = app.views.frame.value;

  function returnToGame(): void {
    carve(app, inscription);
    app.router.perform({ go: 'leave' });
    // That game may have had other words of its own.
    chooseOwnWords(app);
  }

  function play(dark: string): void {
    keepWords(app, inscription);
    app.router.perform({ host: { newGame: { rules: RULES, light: 'human', dark } } });
    app.send({ store: { inscribeGame: 'own' } });
  }

  function printBoard(): void {
    keepWords(app, inscription);
    print(<BoardSheet game="scripta" rules="scripta" title={text('scripta-title')} inscription={inscription} />);
  }

  return (
    <Row>
      {hasGameWaiting && (
        <Button class="strong" onClick={returnToGame}>
          {text('compose-use')}
        </Button>
      )}
      <Button class={hasGameWaiting ? undefined : 'strong'} onClick={() => play('1')}>
        {text('compose-play')}
      </Button>
      <Button onClick={() => play('human')}>{text('home-two')}</Button>
      <Button onClick={printBoard}>{text('print-button')}</Button>
    </Row>
  );
}

/** In a class, each pupil has their own words, which are the same in the task and outside it. */
export function Composer({ task }: { task?: { pupil: string; isDone: boolean; finish: () => void } }) {
  const { app, text } = useKit();
  const pupil = task?.pupil ?? app.views.class.value.pupil;
  const draft = pupil ? `${DRAFT}/${pupil}` : DRAFT;
  const [words, setWords] = useState(() => {
    const earlier = app.ask('drafts', 'player')[draft] ?? (pupil ? undefined : app.views.settings.value.ownWords);
    return Array.from({ length: SIX }, (_, index) => earlier?.split(' ')[index] ?? '');
  });
  const missing = words.filter((word) => !isFinished(word)).length;

  function handIn(written: string[]): void {
    if (!task || !written.every(isFinished)) return;
    carve(app, inscriptionOf(written));
    task.finish();
  }

  // The words may have been written before the task came up.
  useEffect(() => {
    if (!task?.isDone) handIn(words);
  });

  function setWord(index: number, word: string): void {
    const changed = words.map((other, place) => (place === index ? word : other));
    setWords(changed);
    const typed = changed.map((each) => each.replace(/\s/g, '')).join(' ');
    app.send({ store: { draft: ['player', draft, typed] } });
    handIn(changed);
  }

  function takeFromBank(word: string): void {
    const places = [words.indexOf(''), words.findIndex((each) => !isFinished(each)), SIX - 1];
    setWord(places.filter((place) => place >= 0)[0], word.toUpperCase());
  }

  return (
    <>
      <Paragraph>{text('compose-intro')}</Paragraph>
      <div class="fields carving">
        {words.map((word, index) => (
          <Input
            key={index}
            lang="la"
            maxLength={2 * SIX}
            aria-label={text('compose-word', { number: index + 1 })}
            placeholder={text('compose-word', { number: index + 1 })}
            aria-invalid={word !== '' && !isFinished(word)}
            value={word}
            onInput={(typed) => setWord(index, typed)}
          />
        ))}
      </div>
      <div role="status">
        <Callout>{text('compose-missing', { count: missing })}</Callout>
      </div>
      {missing === 0 && <Diagram rules={RULES} inscription={inscriptionOf(words)} />}
      {missing === 0 && !task && <Uses inscription={inscriptionOf(words)} />}
      <Heading>{text('compose-bank')}</Heading>
      <div class="bank">
        {BANK.map((word) => (
          // A word goes to another field after each tap, which the tap guard learns from `data-meaning`.
          <Button key={word} data-meaning={words.join(' ')} onClick={() => takeFromBank(word)}>
            <span lang="la">{word.toUpperCase()}</span>
            <small>{text(`word-${word}`)}</small>
          </Button>
        ))}
      </div>
    </>
  );
}

/** `id` is `history` if that page led here. */
export function ComposerPage({ id }: { id: string }) {
  const { app, text } = useKit();
  const toHistory = { label: text('home-history'), onClick: () => app.router.go({ history: 'scripta' }) };
  return (
    <TeacherPage title={text('compose-title')} back={id === 'history' ? toHistory : undefined}>
      <Composer />
    </TeacherPage>
  );
}

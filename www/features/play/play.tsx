// The screen of a game: the board between its two players, and the panel.

import type { AimView, GridView, PlayView, TurnControls } from 'built:page';
import { useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { IntentButton } from '../../ui/intent-button.tsx';
import { Heading } from '../../ui/layout.tsx';
import { briefParts, isOwnText } from '../../ui/phrases.ts';
import { BoardPicture } from '../../ui/picture.tsx';
import { ReadAloud } from '../../ui/read-aloud.tsx';
import { OwnText, Paragraph, Span } from '../../ui/text.tsx';
import { Board } from './board.tsx';
import { Controls, Endings } from './controls.tsx';
import { EndCard } from './end-card.tsx';
import { MoveList } from './move-list.tsx';
import { Player } from './player.tsx';
import { Ways } from './ways.tsx';

/** The aim of the game, over the board. It is no dialog, which would take the focus from the host's page. */
function Aim({ aim }: { aim: AimView }) {
  const { text, say, router } = useApp();
  const introduction = say(aim.introduction);
  return (
    <div class="welcome" onClick={() => router.perform({ go: 'closeAim' })}>
      <div part="card">
        <BoardPicture picture={aim.picture} description={say(aim.description)} />
        <div class="told" tabIndex={introduction ? 0 : undefined}>
          <Paragraph id="aim" class="aim">
            {say(aim.aim)}
          </Paragraph>
          <OwnText text={introduction} />
          <ReadAloud sentences={[say(aim.aim), introduction]} />
        </div>
        <IntentButton class="strong" aria-describedby="aim" intent={{ go: 'closeAim' }}>
          {text('aim-start')}
        </IntentButton>
      </div>
    </div>
  );
}

function Title({ play }: { play: PlayView }) {
  const { text, say } = useApp();
  const [name, ...options] = briefParts(play.brief, say);
  // A museum that names its rules wants no list of options beside the board. Rules has them.
  const details = isOwnText(play.brief.name, say) ? [] : options;
  return (
    <div class="heading">
      <div>
        <Heading level={2} part="heading">
          {say(play.title)}
        </Heading>
        <Paragraph>
          {name}
          <Span class="details">{details.map((detail) => ` · ${detail}`).join('')}</Span>
        </Paragraph>
      </div>
      <IntentButton intent={{ open: 'rules' }}>{text('button-rules')}</IntentButton>
    </div>
  );
}

function Panel({ play }: { play: PlayView }) {
  const isReplay = play.controls.kind === 'replay';
  const activity = useApp().activities.current.value;
  return (
    <div class="panel near" part="panel">
      {activity && play.controls.kind === 'turn' && <div class="task-panel">{activity.panel}</div>}
      <Title play={play} />
      <Controls play={play} isNear />
      {!isReplay && <MoveList />}
      {!isReplay && <Endings play={play} />}
    </div>
  );
}

function classOf({ controls, isFaceToFace }: PlayView): string {
  if (controls.kind === 'replay') {
    if (controls.review) return 'play replaying coached reviewing';
    return controls.bestMoves ? 'play replaying coached' : 'play replaying';
  }
  if (controls.kind === 'editor') return 'play editing';
  return isFaceToFace ? 'play face-to-face' : 'play';
}

/** The players' names sit close to the slab, wherever that is in the room that it has. */
function measuresOf({ slab, leastSize: [width, height] }: GridView): Record<string, string> {
  return {
    '--slab-left': `${slab.x}px`,
    '--slab-top': `${slab.y}px`,
    '--least-width': `${width}px`,
    '--least-height': `${height}px`,
  };
}

/** While the card has the next step, the panel does not repeat it. It never has room for the offers of help. */
function besideCard(turn: TurnControls, isCardClosed: boolean): TurnControls & { kind: 'turn' } {
  if (!isCardClosed) return { ...turn, kind: 'turn', main: undefined, nextStep: undefined, stopResult: undefined };
  const nextStep = turn.nextStep && { ...turn.nextStep, offersEasier: false, offersDangers: false };
  return { ...turn, kind: 'turn', nextStep };
}

export function Play({ isInert }: { isInert?: boolean }) {
  const { views, text, say, send, activities } = useApp();
  const play = views.play.value;
  const grid = views.grid.value;
  const [isCardClosed, setCardClosed] = useState(false);
  if (isCardClosed && !play?.hasEndCard) setCardClosed(false);
  if (!play || !grid) return null;
  const { controls } = play;
  // A class's task or round has its own next step.
  const hasEndCard = play.hasEndCard && controls.kind === 'turn' && !activities.current.value;
  const isCardOpen = hasEndCard && play.isAtRest && !isCardClosed;
  const rest = hasEndCard ? { ...play, controls: besideCard(controls, isCardClosed) } : play;
  const verdict = play.status.tone === 'result' && !hasEndCard && say(play.status.prompt);
  const praise = !isCardOpen && say(play.praise);

  /** The keyboard must not end up behind the aim. */
  function uncover(event: FocusEvent): void {
    if (play?.aim && !(event.target as Element).closest('.welcome')) send({ go: 'closeAim' });
  }

  return (
    <div
      class={classOf(play)}
      style={measuresOf(grid)}
      data-abreast={grid.isAbreast ? '' : undefined}
      inert={isInert}
      onFocusIn={uncover}
    >
      {play.aim && <Aim aim={play.aim} />}
      <Player play={play} edge="far" />
      <Board rules={play.rules} grid={grid} meaning={play.meaning} />
      <Ways />
      <Player play={play} edge="near" />
      {praise && (
        <div key={praise} class="praise" aria-hidden="true">
          {praise}
        </div>
      )}
      {isCardOpen && (
        <EndCard key={views.board.value?.id} play={play} turn={controls} onClose={() => setCardClosed(true)} />
      )}
      {/* It is shown over the board for a moment. The status line keeps it. */}
      {verdict && (
        <div key={verdict} class="laurel" aria-hidden="true">
          {verdict}
        </div>
      )}
      <Panel play={rest} />
      {play.isFaceToFace && (
        <div class="panel far">
          <Controls play={play} isNear={false} />
        </div>
      )}
      <Span id="board-keys" hidden>
        {text('board-keys')}
      </Span>
    </div>
  );
}

// One round on the teacher's screen.

import { Button, CarefulButton } from '../../../ui/button.tsx';
import { SelectField } from '../../../ui/fields.tsx';
import { Row } from '../../../ui/layout.tsx';
import { Callout, Hint, Paragraph } from '../../../ui/text.tsx';
import { useKit } from '../kit.ts';
import { collectOutcomes, setResult, takeRoundBack } from '../model/tournament/arbiter.ts';
import { briefName, writeRoundLink } from '../model/tournament/links.ts';
import { type Result, isUnplayed } from '../model/tournament/rounds.ts';
import { type Round, type Tournament, currentRound, labelOf, openTables } from '../model/tournament/tournament.ts';
import { CollectionNews } from '../shared/collection-news.tsx';
import { Collector } from '../shared/collector.tsx';
import { AddressField, LinkDetails, ProjectedCode, siteForPupils } from '../shared/share.tsx';
import { bellRule } from './bell-rule.ts';
import { RoundClock } from './clock.tsx';
import { Onwards } from './onwards.tsx';
import { ByeLine, PairingsSheet } from './paper.tsx';

/** It would be broken in a table of the usual width. */
const LONG_WORD = /[^\s-]{9}/;

interface RoundProps {
  tournament: Tournament;
  round: Round;
}

function TableLine({ tournament, round, table }: RoundProps & { table: number }) {
  const { text, school } = useKit();
  const [light, dark] = round.pairs[table].map((id) => labelOf(tournament, id));
  const entered = round.results[table];
  const number = table + 1;
  const enter = (result: Result | null): void => setResult(school, tournament.id, round.id, table, result);

  function choice(result: Result, label?: string) {
    const isPressed = result === 'void' ? isUnplayed(entered) : entered === result;
    return {
      class: `${result}-result`,
      'aria-pressed': isPressed,
      'aria-label': label,
      title: label,
      'data-meaning': String(isPressed),
      onClick: () => enter(isPressed ? null : result),
    };
  }

  const forfeits = [
    { value: 'void', label: text('round-forfeit-none') },
    { value: 'light-by-forfeit', label: text('round-forfeit-won', { name: light }) },
    { value: 'dark-by-forfeit', label: text('round-forfeit-won', { name: dark }) },
  ] as const;
  return (
    <li>
      <b>{number}</b>
      <Button {...choice('light')}>
        <span class="counter light" />
        {light}
      </Button>
      <Button {...choice('draw', text('round-draw', { number }))}>½</Button>
      <Button {...choice('dark')}>
        <span class="counter dark" />
        {dark}
      </Button>
      <Button {...choice('void', text('round-void', { number }))}>–</Button>
      {entered && isUnplayed(entered) && (
        <SelectField
          label={text('round-forfeit', { number })}
          value={entered}
          options={[...forfeits]}
          onChange={(chosen) => enter(forfeits.find(({ value }) => value === chosen)?.value ?? 'void')}
        />
      )}
    </li>
  );
}

export function RoundView({ tournament, round }: RoundProps) {
  const { app, text, school, go, print, tasks } = useKit();
  const { id, task } = tournament;
  const isCurrent = round.id === currentRound(tournament)?.id;
  const tables = round.pairs.map((pair) => pair.map((player) => labelOf(tournament, player)));
  const site = siteForPupils(app);
  const players = tournament.players.map(({ label }) => label);
  const briefTables = tables.map((names) => names.map((name) => briefName(name, players)));
  const link = { id: round.id, number: round.number, task, language: app.language.tag, tables: briefTables };
  const address = site + writeRoundLink(link);
  const open = openTables([round]);

  function takeBack(): void {
    takeRoundBack(school, id, round.id);
    go({ page: 'tournament', id });
  }

  return (
    <>
      <div class="round">
        {isCurrent && (
          <div class="stack stage">
            <RoundClock tournamentId={id} />
            {site && <ProjectedCode address={address} label={text('round-code')} />}
          </div>
        )}
        <div class="stack">
          {isCurrent && <Callout>{`${text('round-scan')} ${text(bellRule(tasks[task]))}`}</Callout>}
          <ol class={tables.flat().some((name) => LONG_WORD.test(name)) ? 'tables long-names' : 'tables'}>
            {tables.map((_, table) => (
              <TableLine key={`${round.id} ${table}`} tournament={tournament} round={round} table={table} />
            ))}
          </ol>
          <ByeLine tournament={tournament} round={round} />
          <Hint>{isCurrent && site ? `${text('round-tap')} ${text('round-enlarge')}` : text('round-tap')}</Hint>
          {/* Below the tables, so that none moves when the last result is tapped. */}
          <Onwards tournament={tournament} />
        </div>
      </div>
      {isCurrent ? (
        <Collector label={text('round-scan-results')} collect={collectOutcomes}>
          <Paragraph class="missing">{text('round-open', { count: open })}</Paragraph>
        </Collector>
      ) : (
        <CollectionNews />
      )}
      {isCurrent && (
        <div class="stack narrow">
          <AddressField />
        </div>
      )}
      {isCurrent && <LinkDetails address={address} />}
      <Row>
        <Button onClick={() => print(<PairingsSheet tournament={tournament} round={round} />)}>
          {text('print-button')}
        </Button>
        {isCurrent && open === tables.length && (
          <CarefulButton label={text('round-take-back')} question={text('class-sure')} onClick={takeBack} />
        )}
      </Row>
    </>
  );
}

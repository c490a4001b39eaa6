// Asks whose a name on a card is.

import { useState } from 'preact/hooks';
import type { App } from '../../../ui/app.ts';
import { type Option, SelectField } from '../../../ui/fields.tsx';
import { Hint } from '../../../ui/text.tsx';
import { useKit } from '../kit.ts';
import { type Assignment, signaturesIn } from '../model/assignments.ts';
import { type Card, type Signature, doneOn, marksOf } from '../model/cards.ts';
import { type Pupil, type SchoolClass, addPupils, presentPupils } from '../model/classes.ts';
import type { Grid } from '../model/grid.ts';
import { NOT_LISTED, creditPupil, creditedPupil, isDoubtful, isOpen, likelyPupils } from '../model/matching.ts';
import { byLabel } from '../model/names.ts';
import { useRefusal } from '../shared/use-refusal.tsx';
import { signOf } from './wording.ts';

/** Values that no pupil's id can be. */
const CHOICES = { open: '', newPupil: '+', notListed: '!' };

interface ClassResults {
  assignment: Assignment;
  schoolClass: SchoolClass;
  grid: Grid;
}

/** What the pupil can see on their own tablet, and the teacher can ask them about. */
export function cardInBrief({ text }: App, card: Card, count: number): string {
  const signs = marksOf(card).map(signOf).join('');
  return `${signs} ${text('task-number', { number: doneOn(card), count })} · ${text('class-tries')}: ${card.tries}`.trim();
}

function circumstances(app: App, { card, role }: Signature, count: number): string {
  if (role === 'rival') return app.text('results-played-against', { name: card.nickname });
  const brief = cardInBrief(app, card, count);
  if (!card.partner) return brief;
  const together = role === 'owner' ? 'results-with-partner' : 'results-partner-of';
  return `${app.text(together, { name: role === 'owner' ? card.partner : card.nickname })} · ${brief}`;
}

interface WhoIsProps {
  results: ClassResults;
  signature: Signature;
  onAnswer?: () => void;
}

export function WhoIs({ results: { assignment, schoolClass, grid }, signature, onAnswer }: WhoIsProps) {
  const { app, text, school } = useKit();
  const { attempt, problem } = useRefusal();
  const { nickname } = signature;
  const credited = creditedPupil(assignment, signature, schoolClass);
  const pupils = schoolClass.pupils.filter((pupil) => !pupil.hasLeft || pupil === credited).sort(byLabel);
  const likely = likelyPupils(nickname, pupils);
  const unlisted = isOpen(assignment, signature, schoolClass) ? CHOICES.open : CHOICES.notListed;

  function optionOf(pupil: Pupil): Option {
    const row = grid.rows.find(({ key }) => key === pupil.id);
    const hasOtherCard = signature.role !== 'rival' && pupil !== credited && Boolean(row?.cards.length);
    return { value: pupil.id, label: hasOtherCard ? text('results-join', { name: pupil.label }) : pupil.label };
  }

  function pupilIdOf(choice: string): string {
    if (choice === CHOICES.newPupil) return addPupils(school, schoolClass.id, [nickname])[0];
    return choice === CHOICES.notListed ? NOT_LISTED : choice;
  }

  function answer(choice: string): void {
    onAnswer?.();
    attempt(() => creditPupil(school, assignment.id, signature.id, pupilIdOf(choice)));
  }

  const value = credited?.id ?? unlisted;
  const options = [
    ...(value === CHOICES.open ? [{ value, label: text('planner-choose') }] : []),
    { label: text('results-likely'), options: likely.map(optionOf) },
    { label: schoolClass.label, options: pupils.filter((pupil) => !likely.includes(pupil)).map(optionOf) },
    { value: CHOICES.newPupil, label: text('results-new-pupil', { name: nickname }) },
    { value: CHOICES.notListed, label: text('results-not-listed') },
  ];
  return (
    <div class={value === CHOICES.open ? 'who-is open' : 'who-is'}>
      <SelectField label={text('results-who', { name: nickname })} value={value} options={options} onChange={answer} />
      <Hint>{circumstances(app, signature, assignment.tasks.length)}</Hint>
      {problem}
    </div>
  );
}

/** The names that are not matched, and those whose match could also be someone else. */
export function Questions({ results }: { results: ClassResults }) {
  const { assignment, schoolClass } = results;
  // An answer stays in sight, so that a slip can be mended on the spot.
  const [answered, setAnswered] = useState<string[]>([]);
  const pupils = presentPupils(schoolClass);

  function isWorthAsking(signature: Signature): boolean {
    if (answered.includes(signature.id) || isOpen(assignment, signature, schoolClass)) return true;
    const pupil = creditedPupil(assignment, signature, schoolClass);
    return pupil !== undefined && isDoubtful(signature.nickname, pupil, pupils);
  }

  const signatures = pupils.length ? signaturesIn(assignment).filter(isWorthAsking) : [];
  return (
    <div class="questions">
      {signatures.map((signature) => (
        <WhoIs
          key={signature.id}
          results={results}
          signature={signature}
          onAnswer={() => setAnswered([...answered, signature.id])}
        />
      ))}
    </div>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';
import { today } from '../../ui/dates.ts';
import { daysSolvedInWords } from './daily.tsx';
import { DailyShare } from './puzzles/daily-share.tsx';
import type { PuzzleLog } from './puzzles/log.ts';
import { Way } from './puzzles/way.tsx';

/** One timer set for midnight would be late after the device has slept, or its clock has been set. */
const DATE_CHECK_MS = 5000;

function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** The way to the daily puzzle. A kiosk has none. */
export function DailyEntry({ log }: { log: PuzzleLog }) {
  const app = useApp();
  const day = useToday();
  const isDone = app.views.progress.value.days.includes(day);
  const notes = [isDone && app.text('daily-done'), daysSolvedInWords(app)].filter(Boolean);
  return (
    <div class="daily-way outward beyond">
      <Way
        sign="calendar"
        label={app.text('home-daily')}
        note={notes.join(' · ') || app.text('daily-note')}
        onClick={() => app.router.go('daily')}
      />
      {isDone && <DailyShare log={log} day={day} />}
    </div>
  );
}

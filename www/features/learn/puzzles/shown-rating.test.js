import { expect, test } from 'vitest';
import { latestChange, settledRatings } from './shown-rating.ts';

test.each([
  [[900], [], undefined],
  [[900, 630], [], undefined],
  [[900, 630, 540], [540], undefined],
  [[900, 630, 540, 520], [540, 520], -20],
  [[900, 630, 540, 520, 535], [540, 520, 535], 15],
  [[900, 630, 120, 70], [120, 100], -20],
  [[900, 630, -10, -30], [100, 100], undefined],
])('of the ratings %j, neither the first guess nor anything below 100 is shown', (ratings, settled, change) => {
  const history = { ratings, settlesAfter: 2 };
  expect(settledRatings(history)).toEqual(settled);
  expect(latestChange(history)).toBe(change);
});

import type { Answer, Query } from 'built:page';
import { useMemo } from 'preact/hooks';
import { useApp } from './app.ts';
import type { Argument } from './connection.ts';
import type { Variants } from './variants.ts';

/** Rust's answer. It is asked again after every change, also one in another tab, but not for every drawing. */
export function useQuery<Name extends keyof Variants<Query>>(
  name: Name,
  ...argument: Argument<Variants<Query>[Name]>
): Variants<Answer>[Name] {
  const { ask, core } = useApp();
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the revision stands for all that Rust knows
  return useMemo(() => ask(name, ...argument), [ask, name, core.revision.value, ...argument]);
}

import type { Annotation, BoardState, Picture } from 'built:page';
import { useEffect } from 'preact/hooks';
import { useApp } from '../../ui/app.ts';

/** As much of the board as the engine is asked about. */
export const pictureOf = ({ rules, position, dice }: BoardState): Picture => ({ rules, position, dice });

/** Has the board draw these for as long as the component is shown. */
export function useMarks(layer: string, marks: Annotation[]): void {
  const { send } = useApp();
  const json = JSON.stringify(marks);
  useEffect(() => {
    send({ coach: { annotate: [layer, JSON.parse(json)] } });
    return () => send({ coach: { annotate: [layer, []] } });
  }, [send, layer, json]);
}

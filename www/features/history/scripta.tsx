// The evidence for Duodecim Scripta.

import { lookUp, useApp } from '../../ui/app.ts';
import { Diagram } from '../../ui/diagram.tsx';
import { INSCRIPTIONS, Qustul } from '../../ui/finds.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { type Evidence, Figure, Find, PlayButton, Quotation, WayOut } from './evidence.tsx';

const OSTIA = 'scripta ruleset=ostia';
const SOURCES: Partial<Record<string, string>> = { venari: 'CIL VIII 17938', levate: 'CIL XIV 4125' };

function Texts() {
  const { text, router } = useApp();
  return (
    <>
      {Object.entries(INSCRIPTIONS).map(([name, words]) => (
        <Find key={name} caption="drawing-inscription" drawing={<Diagram rules="scripta" inscription={words} />}>
          <Quotation latin={words.replace(/(\w+ \w+) /g, '$1\n')} meaning={`meaning-${name}`} source={SOURCES[name]} />
          <PlayButton label="compose-play" rules="scripta entry=spread pieces=5" inscription={name} />
        </Find>
      ))}
      <Paragraph>{text('history-scripta-spelling')}</Paragraph>
      <WayOut class="outward beyond" onClick={() => router.go({ teacher: { page: 'compose', id: 'history' } })}>
        {text('compose-title')}
      </WayOut>
    </>
  );
}

function Finds() {
  // The usual inscription gives way to this board's own letters.
  const { letters } = lookUp('description', { rules: OSTIA });
  return (
    <>
      <Find caption="drawing-qustul" drawing={<Qustul />}>
        <PlayButton label="history-play-qustul" rules="scripta" />
      </Find>
      <Find caption="drawing-ostia" drawing={<Diagram rules={OSTIA} inscription={letters} />}>
        <PlayButton label="compose-play" rules={OSTIA} inscription="venari" />
      </Find>
    </>
  );
}

function ModernBoard() {
  return (
    <Figure caption="history-scripta-start">
      <Diagram rules="scripta pieces=3" position="1:1,5:2 1:1,8:2 light" marks={[{ kind: 'danger', at: '8' }]} />
    </Figure>
  );
}

export const SCRIPTA: Evidence = {
  Texts,
  Finds,
  ModernBoard,
  sources: ['Cicero, De oratore 1.217', 'Quintilian 11.2.38', 'CIL VIII 17938', 'CIL XIV 4125'],
};

// What the builder asks Rust about rules.

import type { CheckedRules, NamedRules, Phrase, Rules, RulesForm } from 'built:page';
import { lookUp } from '../../ui/app.ts';
import { message } from '../../ui/phrases.ts';
import { validForm } from '../exhibit/model/format.ts';

export const formOf = (rules: string): CheckedRules => lookUp('rulesForm', rules);

export const validFormOf = (rules: Rules): RulesForm => validForm(formOf(rules));

export const presetRules = (): Rules[] =>
  lookUp('presets')
    .filter(({ isOffered }) => isOffered)
    .map(({ rules }) => rules);

export const presetOf = (rules: Rules): NamedRules | undefined =>
  lookUp('presets').find((each) => each.rules === rules);

export function titleOf(rules: Rules): Phrase {
  const { game, name } = validFormOf(rules);
  return { parts: [message(`${game}-title`), name], separator: ': ' };
}

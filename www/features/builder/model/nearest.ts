// The preset that changed rules are named after. It follows `Preset::nearest`, which names them for visitors.

const RULESET = 'ruleset=';

/** A rules text has the game, and then only the options that differ from its ruleset's own. */
function partsOf(rules: string): { family: string; changes: string[] } {
  const [game, ...options] = rules.split(' ');
  const ruleset = options.find((option) => option.startsWith(RULESET));
  return { family: `${game} ${ruleset ?? ''}`, changes: options.filter((option) => option !== ruleset) };
}

const keyOf = (option: string): string => option.split('=')[0];

export function nearestPreset(rules: string, presets: string[]): string | undefined {
  const own = partsOf(rules);
  const changedKeys = new Set(own.changes.map(keyOf));
  let nearest: string | undefined;
  let least = own.changes.length;
  for (const preset of presets) {
    const { family, changes } = partsOf(preset);
    const isKept = family === own.family && changes.every((option) => changedKeys.has(keyOf(option)));
    const distance = own.changes.filter((option) => !changes.includes(option)).length;
    if (!isKept || distance >= least) continue;
    nearest = preset;
    least = distance;
  }
  return nearest;
}

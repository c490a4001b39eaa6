// The first screen, before the WebAssembly has come. It is shown only where Rust is sure to show it too.

import { views } from 'built:first-screen';
import type { Material, SettingsView, View } from 'built:page';

/** These do not change what the first screen shows. */
export const HARMLESS_ATTRIBUTES = ['lang', 'site', 'board-image'];

/** See docs/reference/formats.md. It only looks, and Rust reads the same again once it runs. */
const PREFIX = 'lusoria//';
/** Any other key may add a button or a line, and so move the others. */
const HARMLESS_KEYS = ['settings', 'language'].map((name) => PREFIX + name);
const MATERIALS: unknown[] = ['stone', 'wood', 'contrast'] satisfies Material[];
const OVERRULED = 'overruled/';

interface EarlyScreen {
  /** The player's own settings, as far as they show. */
  settings: View;
  /** Otherwise the buttons stay out of sight until Rust has added its own. */
  isWhole: boolean;
}

function keysOf(storage: () => Storage): string[] | undefined {
  try {
    return Object.keys(storage()).filter((key) => key.startsWith(PREFIX));
  } catch {
    return undefined;
  }
}

function storedSettings(): Record<string, unknown> | undefined {
  try {
    return { ...JSON.parse(localStorage.getItem(`${PREFIX}settings`) ?? '{}') };
  } catch {
    return undefined;
  }
}

/** Nothing if this tab is coming back to another screen, or Rust will have something to say about the storage. */
export function earlyScreen(): EarlyScreen | undefined {
  const keys = keysOf(() => localStorage);
  const stored = storedSettings();
  if (!keys || !stored || keysOf(() => sessionStorage)?.length !== 0) return undefined;
  // Rust must first say who is playing, and so whose settings hold.
  if (keys.includes(`${PREFIX}players`)) return undefined;
  const usual = views.flatMap((view) => ('settings' in view ? view.settings : []))[0];
  const ids = Object.keys(stored);
  const settings: SettingsView = {
    ...usual,
    material: MATERIALS.includes(stored.material) ? (stored.material as Material) : usual.material,
    language: localStorage.getItem(`${PREFIX}language`) ?? undefined,
    overruled: ids.filter((id) => id.startsWith(OVERRULED)).map((id) => id.slice(OVERRULED.length)),
  };
  // A level that was chosen is named on its button.
  const hasOtherEntry = ids.some((id) => id.includes('/') && !id.startsWith(OVERRULED));
  return { settings: { settings }, isWhole: !hasOtherEntry && keys.every((key) => HARMLESS_KEYS.includes(key)) };
}

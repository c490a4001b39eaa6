// Loads each feature when it is first used, and keeps it until Rust starts afresh.

import { computed, signal } from '@preact/signals';
import type { App } from '../ui/app.ts';
import type { Feature, FeatureLoader, Features } from '../ui/feature.ts';
import { addStyles } from '../ui/styles.ts';
import { loadBundle } from './loader.ts';

type Name = keyof Features;

interface FeatureModule {
  start: (app: App, needed: Partial<Features>) => Feature | Promise<Feature>;
  styles?: string;
}

/**
 * What each needs first: other features, and parts of the language's file. They follow a change in this order,
 * since the limits on the coach come from the task that a class sets.
 */
const NEEDS: Record<Name, { features: Name[]; texts: string[] }> = {
  classroom: { features: ['learn', 'history', 'roads'], texts: ['dialogs', 'guide'] },
  coach: { features: [], texts: ['dialogs', 'guide'] },
  learn: { features: ['coach'], texts: ['dialogs', 'guide'] },
  roads: { features: ['learn'], texts: ['dialogs', 'guide', 'roads'] },
  history: { features: [], texts: ['dialogs', 'guide'] },
  offline: { features: [], texts: ['dialogs', 'guide'] },
  players: { features: [], texts: ['dialogs'] },
  library: { features: [], texts: ['dialogs'] },
  setup: { features: [], texts: ['dialogs'] },
  'play-dialogs': { features: [], texts: ['dialogs'] },
};

const NAMES = Object.keys(NEEDS) as Name[];

/** A dialog should open at once, so these are fetched unasked, just after the first screen or board is drawn. */
const PRELOADED: Name[] = ['setup', 'play-dialogs'];
const PRELOAD_AFTER_MS = 300;

export class LazyFeatures implements FeatureLoader {
  readonly #started = signal<Partial<Record<Name, Feature>>>({});
  /** A component that reads one feature is not drawn again when another starts. */
  readonly #byName = new Map(NAMES.map((name) => [name, computed(() => this.#started.value[name])]));
  readonly #app: App;
  readonly #loadTexts: (parts: string[]) => Promise<void>;
  readonly #styled = new Set<Name>();
  #starting = new Map<Name, Promise<Feature | undefined>>();
  /** Those that the board, the settings or a class called for at the last change. */
  #calledFor: Name[] = [];
  #preloadTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, loadTexts: (parts: string[]) => Promise<void>) {
    this.#app = app;
    this.#loadTexts = loadTexts;
  }

  get<N extends Name>(name: N): (Features[N] & Feature) | undefined {
    return this.#byName.get(name)?.value as Features[N] & Feature;
  }

  async load<N extends Name>(name: N): Promise<(Features[N] & Feature) | undefined> {
    try {
      const feature = await this.#start(name);
      this.#app.notices.set('unloaded');
      return feature as Features[N] & Feature;
    } catch (error) {
      console.error(error);
      this.#app.notices.reportUnloaded();
      return undefined;
    }
  }

  /** To be called after every change. */
  follow(): void {
    this.#app.activities.follow();
    for (const name of NAMES) this.#started.value[name]?.follow?.();
    const calledFor = this.#namesCalledFor();
    for (const name of calledFor) {
      if (!this.#calledFor.includes(name) && !this.get(name)) void this.load(name);
    }
    this.#calledFor = calledFor;
    this.#preloadTimer ??= setTimeout(() => this.#preload(), PRELOAD_AFTER_MS);
  }

  close(): void {
    this.#app.activities.end();
    for (const feature of Object.values(this.#started.value)) feature.close?.();
    this.#started.value = {};
    this.#starting = new Map();
    this.#calledFor = [];
    clearTimeout(this.#preloadTimer);
    this.#preloadTimer = undefined;
  }

  /** Nobody is told of a failure, since nobody has asked. The first use tries again. */
  #preload(): void {
    for (const name of PRELOADED) this.#start(name).catch(() => {});
  }

  #namesCalledFor(): Name[] {
    const { views } = this.#app;
    const { link, table } = views.class.value;
    const reasons = {
      classroom: link || table,
      coach: views.settings.value.marksDangers || views.board.value?.mode === 'replay',
      learn: views.board.value?.lesson,
    };
    return NAMES.filter((name) => reasons[name as keyof typeof reasons]);
  }

  /** Gives nothing if Rust has started afresh meanwhile. */
  #start(name: Name): Promise<Feature | undefined> {
    const starting = this.#starting;
    const earlier = starting.get(name);
    if (earlier) return earlier;
    const attempt = this.#startAfresh(name, () => starting === this.#starting);
    starting.set(name, attempt);
    attempt.catch(() => starting.delete(name));
    return attempt;
  }

  async #startAfresh(name: Name, isWanted: () => boolean): Promise<Feature | undefined> {
    const { features, texts } = NEEDS[name];
    const [loaded] = await Promise.all([
      loadBundle(name),
      this.#loadTexts(texts),
      ...features.map((needed) => this.#start(needed)),
    ]);
    if (!isWanted()) return undefined;
    const { start, styles } = loaded as FeatureModule;
    const feature = await start(this.#app, this.#started.value as Partial<Features>);
    if (!isWanted()) {
      feature.close?.();
      return undefined;
    }
    if (styles && !this.#styled.has(name)) addStyles(this.#app.host.root, styles);
    this.#styled.add(name);
    this.#started.value = { ...this.#started.value, [name]: feature };
    this.#app.core.noteChange();
    return feature;
  }
}

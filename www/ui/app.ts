// What an element lends to its features. Every bundle shares this module with the element's own.

import { type Found, type Lookup, type Phrase, type Rules, type Surface, lookUp as lookUpInRust } from 'built:page';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Activities } from './activity.ts';
import type { Computer } from './computer.ts';
import type { Argument, Connection, Views } from './connection.ts';
import type { Exhibit } from './exhibit.ts';
import type { FeatureLoader } from './feature.ts';
import type { Notices } from './notices.ts';
import type { Router } from './router.ts';
import type { Translate } from './texts.ts';
import type { Variants } from './variants.ts';

export interface App {
  readonly core: Connection;
  readonly views: Views;
  readonly send: Connection['send'];
  readonly ask: Connection['ask'];
  readonly router: Router;
  readonly features: FeatureLoader;
  readonly activities: Activities;
  readonly notices: Notices;
  readonly language: LanguageChoice;
  readonly host: Host;
  /** A component that uses either of these two is drawn again when the language changes. */
  readonly text: Translate;
  readonly say: (phrase: Phrase) => string;
  /** What the page and its host contribute to a board of these rules. */
  readonly surfaceOf: (rules: Rules) => Surface;
  readonly exhibit: Exhibit | undefined;
}

export interface LanguageChoice {
  readonly tag: string;
  /** Each language's tag, and what it calls itself. */
  readonly offered: Record<string, string>;
  choose(tag: string): Promise<void>;
  /** A message of the part `play` in any offered language, or nothing if an exhibit has left it untranslated. */
  textIn(tag: string, id: string): Promise<string | undefined>;
  /** A teacher's link may ask for one. Empty leaves it to the device. */
  askForClass(tag: string): void;
}

/** The page that the element is in, and the files that came with it. */
export interface Host {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  /** Whether the whole window is the site's own. */
  isSite: boolean;
  /** Whether the attributes come from an address, which anyone can write. */
  isAddressed: boolean;
  /** Whether the site's other pages can be reached. */
  hasSiteLinks: boolean;
  /** Whether the guides are among them. */
  hasGuides: boolean;
  /** The address that links lead to. Empty where no other device could open it. */
  readonly site: string;
  /** Whether it is where the page, its frame's page or the game comes from. */
  isNearby(url: URL): boolean;
  /** A path may be meant from this page, or from the one around its frame. */
  loadFromEither<T>(address: string, load: (url: URL) => Promise<T>): Promise<T>;
  /** Sends the host an event. */
  report(name: string, detail: object): void;
  readFile(name: string): Promise<ArrayBuffer>;
  readText(name: string): Promise<string>;
  /** Loads a bundle, once. */
  loadModule<Name extends keyof Modules>(name: Name): Promise<Modules[Name]>;
  /** With a worker of its own. */
  newComputer(): Computer;
}

/** The bundles that are no features. Each adds itself here. */
export interface Modules {}

export { likelyEncoding } from 'built:page';
export { drawNow } from './rendering.ts';

export const AppContext = createContext<App | undefined>(undefined);

/** Whether the element has the shape of an upright phone, for a screen that needs more than other styles there. */
export const IsPhone = createContext(false);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('this component belongs inside an element');
  return app;
}

/** Asks Rust about rules, positions, moves, links or attributes. */
export function lookUp<Name extends keyof Variants<Lookup>>(
  name: Name,
  ...[value]: Argument<Variants<Lookup>[Name]>
): Variants<Found>[Name] {
  return (lookUpInRust({ [name]: value } as Lookup) as Variants<Found>)[name];
}

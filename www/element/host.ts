// The page that an element is in.

import { readFile, site } from 'built:source';
import { siteAddress } from '../ui/addresses.ts';
import type { Host, Modules } from '../ui/app.ts';
import type { Computer } from '../ui/computer.ts';
import { loadBundle, readText } from './loader.ts';
import { isNearby, loadFromEither } from './nearby.ts';
import { WorkerComputer } from './worker/computer.ts';

export class ElementHost implements Host {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly readFile = readFile;
  readonly readText = readText;
  readonly isNearby = isNearby;
  readonly loadFromEither = loadFromEither;
  isSite = false;
  isAddressed = false;
  hasSiteLinks = false;
  hasGuides = false;

  constructor(element: HTMLElement) {
    this.element = element;
    this.root = element.attachShadow({ mode: 'open' });
  }

  /** A file's address would only give its folders away. */
  get site(): string {
    const given = this.attribute('site');
    return (given && siteAddress(given)) || (site.startsWith('http') ? site : '');
  }

  /** Empty if it is absent. */
  attribute(name: string): string {
    return this.element.getAttribute(name)?.trim() ?? '';
  }

  report(name: string, detail: object): void {
    this.element.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
  }

  loadModule<Name extends keyof Modules>(name: Name): Promise<Modules[Name]> {
    return loadBundle(name) as Promise<Modules[Name]>;
  }

  newComputer(): Computer {
    return new WorkerComputer('whole');
  }
}

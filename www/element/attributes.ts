// What an element's attributes mean besides the game, which is Rust's. See docs/reference/element.md.

import type { Attributes } from 'built:page';
import { siteAddress } from '../ui/addresses.ts';
import { message } from '../ui/phrases.ts';
import { addStyles } from '../ui/styles.ts';
import { loadBoardImage } from './board-image.ts';
import type { ElementApp } from './element-app.ts';

export const GAME_OPTIONS = ['rules', 'position', 'light', 'dark', 'seed'];

export const ATTRIBUTES = [
  ...GAME_OPTIONS,
  'ui',
  'storage',
  'lang',
  'lesson',
  'kiosk',
  'heading',
  'inscription',
  'board-image',
  'site',
  'exhibit',
];

export class AttributeReader {
  readonly #app: ElementApp;
  #exhibitsAsked = 0;
  #removeColours: (() => void) | undefined;
  #imageAddress = '';

  constructor(app: ElementApp) {
    this.#app = app;
  }

  /** With whatever an exhibit adds. */
  forRust(): Attributes {
    const { exhibit, refusal } = this.#app.exhibited.value;
    const valueOf = (name: string): string | undefined => {
      const own = this.#app.host.element.getAttribute(name) ?? undefined;
      return own?.trim() ? own : (exhibit?.attributes[name] ?? own);
    };
    return {
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name, valueOf(name)])),
      // A letter and its accent may have been typed as two.
      inscription: valueOf('inscription')?.normalize(),
      offered: exhibit?.offered,
      roads: exhibit?.hasRoads,
      exhibitId: exhibit?.id,
      refusal: refusal && 'the exhibit is refused',
    };
  }

  /** Reads the exhibit that is named, or forgets the last one. Returns false if a later call has taken over. */
  async readExhibit(): Promise<boolean> {
    const app = this.#app;
    const request = ++this.#exhibitsAsked;
    const address = app.host.attribute('exhibit');
    if (address) app.language.include('exhibit');
    const exhibits = address ? await app.host.loadModule('exhibit') : undefined;
    const exhibited = (await exhibits?.openExhibit(address, app)) ?? {};
    if (request !== this.#exhibitsAsked) return false;
    app.exhibited.value = exhibited;
    this.#removeColours?.();
    this.#removeColours = exhibited.exhibit && addStyles(app.host.root, exhibited.exhibit.styles);
    return true;
  }

  checkSite(): void {
    const site = this.#app.host.attribute('site');
    this.#app.complain('site', site && !siteAddress(site) ? message('bad-site') : undefined);
  }

  checkLanguage(): void {
    const { host, language } = this.#app;
    const known = Object.keys(language.offered).join(', ');
    const isUnknown = host.attribute('lang') !== '' && !language.asked;
    this.#app.complain('lang', isUnknown ? message('bad-language-unknown', { known }) : undefined);
  }

  async readBoardImage(): Promise<void> {
    const { host, boardImage } = this.#app;
    const address = host.attribute('board-image');
    if (address === this.#imageAddress) return;
    this.#imageAddress = address;
    const image = address ? await loadBoardImage(address, host.isAddressed) : undefined;
    if (address !== this.#imageAddress) return;
    boardImage.value = typeof image === 'object' ? image : undefined;
    this.#app.complain('board-image', typeof image === 'string' ? message(`bad-image-${image}`) : undefined);
  }
}

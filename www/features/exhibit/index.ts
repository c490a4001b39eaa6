// A museum's own exhibit. It is loaded only for an element that names one.

import type { CheckedRules, Photo, Rules, RulesForm } from 'built:page';
import { languages } from 'built:texts';
import { type App, lookUp } from '../../ui/app.ts';
import { persistStorage } from '../../ui/device.ts';
import type { Exhibit, VisitCounter } from '../../ui/exhibit.ts';
import { opponentIds } from '../../ui/opponents.ts';
import { message } from '../../ui/phrases.ts';
import { Counter } from './counter.ts';
import styles from './exhibit.css';
import { fetchExhibit } from './fetching.ts';
import { PHOTO_TEXTS, distinctNames, exhibitId, gameWithBoard, textFor } from './model/choices.ts';
import { type ExhibitFile, type Game, badField, checkExhibit, parseExhibit, validForm } from './model/format.ts';
import { OwnWords } from './model/own-words.ts';
import { Refusal } from './model/refusal.ts';
import { straighten } from './photo.ts';
import { awaitStaff } from './staff.tsx';

declare module '../../ui/app.ts' {
  interface Modules {
    exhibit: { openExhibit: typeof openExhibit };
  }
}

/** Those of the last exhibit, since the builder shows one afresh at every change. */
let straightened = new Map<string, Promise<Photo>>();

const formOf = (rules: string): CheckedRules => lookUp('rulesForm', rules);
const validFormOf = (rules: Rules): RulesForm => validForm(formOf(rules));

function boardOf(rules: Rules): string {
  const { isRace, rows, columns } = validFormOf(rules);
  return [isRace, rows, columns].join();
}

function photosOf(games: Game[]): Promise<(Photo | undefined)[]> {
  const known = straightened;
  straightened = new Map();
  const photos = games.map(async ({ rules, photo }, index) => {
    if (!photo) return undefined;
    const key = JSON.stringify([boardOf(rules), photo]);
    const result = known.get(key) ?? straighten(photo, validFormOf(rules));
    straightened.set(key, result);
    try {
      return await result;
    } catch {
      throw badField(`games.${index}.photo.picture`, message('bad-exhibit-picture'));
    }
  });
  return Promise.all(photos);
}

export async function openExhibit(address: string, app: App): Promise<{ exhibit?: Exhibit; refusal?: Refusal }> {
  try {
    const data = parseExhibit(await fetchExhibit(address, app.host));
    const file = checkExhibit(data, formOf, Object.keys(languages), opponentIds());
    const id = exhibitId(address, address.startsWith('#') ? location.href : document.baseURI);
    return { exhibit: new OpenedExhibit(id, file, await photosOf(file.games)) };
  } catch (error) {
    return { refusal: error instanceof Refusal ? error : new Refusal('bad-exhibit-unreachable') };
  }
}

class OpenedExhibit implements Exhibit {
  readonly id: string;
  readonly attributes: Exhibit['attributes'];
  readonly offered: string;
  readonly hasRoads: boolean;
  readonly languages: Exhibit['languages'];
  readonly styles: string;
  readonly allWords: string;
  readonly #file: ExhibitFile;
  /** One for each game. */
  readonly #photos: (Photo | undefined)[];
  /** Under the rules that it was asked for. */
  readonly #gamesWithBoard = new Map<Rules, number | undefined>();

  constructor(id: string, file: ExhibitFile, photos: (Photo | undefined)[]) {
    const { games, dark, ui, lesson, inscription, colours } = file;
    this.id = id;
    this.#file = file;
    this.#photos = photos;
    this.attributes = { dark, ui, lesson, inscription };
    this.hasRoads = file.roads ?? false;
    this.offered = games.map(({ rules }) => rules).join('\n');
    const names = distinctNames(file.languages, languages);
    this.languages = file.languages.map(({ tag, base = tag, words }, index) => ({
      tag,
      base,
      name: names[index],
      words: new OwnWords(tag, words),
    }));
    // The page's own styles for the element override these.
    const properties = Object.entries(colours).map(([name, value]) => `--lusoria-${name}:${value};`);
    this.styles = `${styles}:host{${properties.join('')}}`;
    this.allWords = JSON.stringify([file.texts, file.languages, games.map(({ texts }) => texts), inscription]);
  }

  text(part: string, rules: Rules | undefined, language: string): string | undefined {
    const texts = rules ? this.#gameWithText(part, rules)?.texts : this.#file.texts;
    return textFor(texts ?? {}, part, language, this.languages);
  }

  /** That of these rules, or of others on the same board. */
  photo(rules: Rules): Photo | undefined {
    const index = this.#gameWithBoard(rules);
    return index === undefined ? undefined : this.#photos[index];
  }

  count(app: App, signal: AbortSignal): VisitCounter | undefined {
    const { counts } = this.#file;
    if (!counts) return undefined;
    persistStorage();
    const counter = new Counter(app, signal);
    return { endVisit: () => counter.endVisit(), StaffDialog: awaitStaff(app, counts.pin, counter, signal) };
  }

  /** It is asked for at every drawing. */
  #gameWithBoard(rules: Rules): number | undefined {
    if (!this.#gamesWithBoard.has(rules)) {
      this.#gamesWithBoard.set(rules, gameWithBoard(this.#file.games, rules, boardOf));
    }
    return this.#gamesWithBoard.get(rules);
  }

  #gameWithText(part: string, rules: Rules): Game | undefined {
    const { games } = this.#file;
    if (!PHOTO_TEXTS.includes(part)) return games.find((game) => game.rules === rules);
    const index = this.#gameWithBoard(rules);
    return index === undefined ? undefined : games[index];
  }
}

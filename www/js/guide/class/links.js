// A teacher's tasks and a pupil's results, each as the fragment of an address. See docs/formats.md.

import { codeOf, nameOf } from '../progress.js';

/**
 * @typedef {object} Plan
 * @property {string} title
 * @property {string[]} tasks their names
 * @property {boolean} hints
 * @property {boolean} undo
 * @property {string} seed empty if each pupil has other dice
 * @property {string} language empty for that of each tablet
 */

/**
 * @typedef {object} Result
 * @property {string} pupil random, so that a card which is scanned twice makes one row
 * @property {string} nickname
 * @property {string} title
 * @property {number} tasks
 * @property {number} done
 * @property {number} tries
 * @property {number} hints
 */

const VERSION = 1;
export const MOST_TASKS = 40;
export const LONGEST_NAME = 40;
const LONGEST_LINK = 4000;

/** @param {unknown[]} values */
function pack(values) {
  const bytes = new TextEncoder().encode(JSON.stringify([VERSION, ...values]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/**
 * Throws the id of a message. Line breaks inside a link are passed over, and so is what follows it.
 * @param {string} address
 * @param {string} letter
 * @param {string[]} types
 * @returns {any[]}
 */
function unpack(address, letter, types) {
  const letters =
    new RegExp(`#${letter}=([\\w-]*)`).exec(address.slice(0, LONGEST_LINK).replace(/\s*\n[\s>]*/g, ''))?.[1] ?? '';
  let values;
  try {
    const bytes = Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (sign) =>
      sign.charCodeAt(0),
    );
    values = [...JSON.parse(new TextDecoder().decode(bytes))];
  } catch {
    throw new Error('class-bad-link');
  }
  const version = values.shift();
  /** @type {(type: string, index: number) => boolean} */
  const fits = (type, index) =>
    type === 'count' ? Number.isSafeInteger(values[index]) && values[index] >= 0 : typeof values[index] === type;
  if (version === VERSION && types.every(fits)) return values;
  throw new Error(version > VERSION ? 'bad-link-newer' : 'class-bad-link');
}

/** On one line, and not too long. @param {string} name */
export const tidyName = (name) => [...name.replace(/[\p{Cc}\s]+/gu, ' ').trim()].slice(0, LONGEST_NAME).join('');

/** @param {Plan} plan */
export const planLink = ({ title, tasks, hints, undo, seed, language }) =>
  `#c=${pack([tidyName(title), tasks.map(codeOf).join(' '), +hints, +undo, seed, language])}`;

/**
 * @param {string} address
 * @param {Record<string, unknown>} known tasks
 * @returns {Plan}
 */
export function readPlan(address, known) {
  const [title, codes, hints, undo, seed, language] = unpack(address, 'c', [
    'string',
    'string',
    'count',
    'count',
    'string',
    'string',
  ]);
  const tasks = String(codes).split(' ').map(nameOf);
  if (tasks.length > MOST_TASKS || !tasks.every((name) => name in known) || !/^\d{0,15}$/.test(seed))
    throw new Error('class-bad-link');
  return { title: tidyName(title), tasks, hints: hints > 0, undo: undo > 0, seed, language };
}

/** @param {Result} result */
export const resultLink = ({ pupil, nickname, title, tasks, done, tries, hints }) =>
  `#r=${pack([pupil, nickname, title, tasks, done, tries, hints])}`;

/**
 * @param {string} address
 * @returns {Result}
 */
export function readResult(address) {
  const [pupil, nickname, title, tasks, done, tries, hints] = unpack(address, 'r', [
    'string',
    'string',
    'string',
    'count',
    'count',
    'count',
    'count',
  ]);
  if (done > tasks) throw new Error('class-bad-link');
  return { pupil: tidyName(pupil), nickname: tidyName(nickname), title: tidyName(title), tasks, done, tries, hints };
}

/** A whole number that is fit for a seed or an id. */
export const randomNumber = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/**
 * What is stored under a name, or `undefined` if that cannot be read.
 * @param {import('built:page').Player} player
 * @param {string} name
 */
export function keptJson(player, name) {
  try {
    return JSON.parse(player.kept(name) ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

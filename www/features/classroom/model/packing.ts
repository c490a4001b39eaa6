// A list of values as the fragment of an address. See docs/reference/formats.md.
// What mail has done to a link is mended before it comes here, by the reader in src/session/address.rs.

import * as v from 'valibot';
import { Refusal } from './refusal.ts';

const LONGEST_LINK = 4000;
/** Some messengers end a link after about 300 letters with no separator. */
const LONG_RUN = /.{240}(?=.)/g;
/** Words after a link become part of its letters, so the list ends at its own bracket. */
const FIRST_LIST = /^\[(?:"(?:[^"\\]|\\.)*"|[^"\]])*\]/;

export const damagedLink = (): Refusal => new Refusal('class-bad-link');

export function pack(mark: string, values: (string | number)[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(values));
  const base64 = btoa(String.fromCharCode(...bytes));
  const letters = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return mark + letters.replace(LONG_RUN, '$&+');
}

/** The text that the letters after the mark stand for, as far as they go. */
export function contentsOf(link: string, mark: string): string {
  const rest = link.split(mark, 2)[1] ?? '';
  const letters = /^[\w-]*/.exec(rest.slice(0, LONGEST_LINK).replaceAll('+', ''))?.[0] ?? '';
  const padded = letters.padEnd(4 * Math.ceil(letters.length / 4), 'A');
  const binary = atob(padded.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(binary, (sign) => sign.charCodeAt(0)));
}

const List = v.pipe(v.string(), v.parseJson(), v.looseTuple([v.number()]));

/** `versions` reads each version's values, the first version first. */
export function unpack<T>(link: string, mark: string, versions: v.GenericSchema<unknown, T>[]): T {
  const list = v.safeParse(List, FIRST_LIST.exec(contentsOf(link, mark))?.[0]);
  if (!list.success) throw damagedLink();
  const [version, ...values] = list.output;
  if (version > versions.length) throw new Refusal('bad-link-newer');
  const schema = versions[version - 1];
  const result = schema && v.safeParse(schema, values);
  if (!result?.success) throw damagedLink();
  return result.output;
}

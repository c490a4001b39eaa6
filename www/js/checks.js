// Rust would misread a value of the wrong type, and pass over an option that is misspelt.

/**
 * @param {unknown} value
 * @param {string} what
 */
export function text(value, what) {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string`);
  return value;
}

/**
 * The options that have a value.
 * @param {object | null} options
 * @param {string[]} known
 */
export function given(options, known) {
  if (typeof options !== 'object') throw new TypeError('the options must be an object');
  const entries = Object.entries(options ?? {}).filter(([, value]) => value != null);
  const unknown = entries.find(([name]) => !known.includes(name));
  if (unknown) throw new Error(`\`${unknown[0]}\` is not an option: they are ${known.join(', ')}`);
  return entries;
}

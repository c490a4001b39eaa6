// wasm-bindgen gives each import a long name with a hash, which stands in both the module and its glue and
// cannot be compressed. Short names take 5 KB off a first game.

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
const FUNCTION = 0;

/** @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/** @param {string} name in ASCII */
const encoded = (name) => [...leb128(name.length), ...Buffer.from(name)];

class Reader {
  at = HEADER_BYTES;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  /** Whatever follows its own length. */
  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/** @param {{ wasm: Buffer, glue: string }} module */
export function withShortImports({ wasm, glue }) {
  const reader = new Reader(wasm);
  // Only the types come before the imports.
  while (reader.number() !== IMPORT_SECTION) reader.sized();
  const before = wasm.subarray(0, reader.at);
  const oldLength = reader.number();
  const after = wasm.subarray(reader.at + oldLength);

  const count = reader.number();
  const section = leb128(count);
  /** @type {Map<string, string>} */
  const shortNames = new Map();
  for (let index = 0; index < count; index++) {
    const [from, name] = [String(reader.sized()), String(reader.sized())];
    if (reader.number() !== FUNCTION) throw new Error(`the import ${name} is no function`);
    const type = reader.number();
    const short = shortNames.get(name) ?? `_${index.toString(36)}`;
    shortNames.set(name, short);
    section.push(...encoded(from), ...encoded(short), FUNCTION, ...leb128(type));
  }
  return {
    wasm: Buffer.concat([before, Buffer.from([...leb128(section.length), ...section]), after]),
    glue: glue.replace(/\w+(?=: function)/g, (name) => shortNames.get(name) ?? name),
  };
}

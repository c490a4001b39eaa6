// Every file comes through here, once for the whole page.

import init from 'built:page';

/** @param {string} name a file beside this script */
async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

/**
 * From bytes, because some hosts serve WebAssembly under the wrong type.
 * @param {string} name
 */
async function compile(name) {
  return WebAssembly.compile(await (await fetchFile(name)).arrayBuffer());
}

/** From bytes, because a strict policy blocks a font's address. */
async function addFont() {
  const bytes = await (await fetchFile('cinzel.woff2')).arrayBuffer();
  document.fonts.add(await new FontFace('Lusoria Cinzel', bytes, { weight: '600' }).load());
}

/**
 * Shares one attempt between callers, and makes another after a failure.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let attempt;
  return () =>
    (attempt ??= load().catch((error) => {
      attempt = undefined;
      throw error;
    }));
}

/** Makes `Player` usable, and gives the texts for it. */
export const loadPage = once(async () => {
  const [texts] = await Promise.all([
    fetchFile('texts/en.ftl').then((response) => response.text()),
    compile('lusoria.wasm').then((module) => init({ module_or_path: module })),
    // The system's serif will do.
    addFont().catch(() => {}),
  ]);
  return { language: 'en', texts };
});

/** The smallest module that needs SIMD: it declares a type of function that returns a vector. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

export const loadEngine = once(async () => {
  const simd = WebAssembly.validate(NEEDS_SIMD);
  return { simd, module: await compile(simd ? 'engine-simd.wasm' : 'engine.wasm') };
});

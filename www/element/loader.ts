// Every file comes through here, once for the whole page.

import { FluentResource } from '@fluent/bundle';
import * as signals from '@preact/signals';
import init from 'built:page';
import { fetchFile, importFile, readFile } from 'built:source';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsx from 'preact/jsx-runtime';
import * as app from '../ui/app.ts';
import { once } from '../ui/once.ts';
import { type EngineName, ownEngines } from '../ui/simd.ts';

/** There must be one copy of each, so the bundles that are loaded later are handed these. */
const SHARED: Record<string, unknown> = {
  preact,
  'preact/hooks': hooks,
  'preact/jsx-runtime': jsx,
  '@preact/signals': signals,
  'ui/app': app,
};

/** The letters of Cinzel's second file. Without a range, it would stand in for the first. */
export const EXTENDED_LETTERS = /[\u0100-\u024f\u1e00-\u1eff]/;
const FONTS: Record<string, FontFaceDescriptors> = {
  cinzel: {},
  'cinzel-extended': { unicodeRange: 'U+100-151, U+154-24F, U+1E00-1EFF' },
};

export const readText = once(async (name) => new TextDecoder().decode(await readFile(name)));

export const loadTextPart = once(async (name) => new FluentResource(await readText(`${name}.ftl`)));

/** While it downloads, unless the host serves WebAssembly under another type. */
const compile = once(async (name) => {
  const response = await fetchFile(name);
  if (response.headers.get('content-type') === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
});

/** From bytes, because a strict policy blocks a font's address. */
const loadFont = once(async (name) => {
  const face = new FontFace('Lusoria Cinzel', await readFile(`${name}.woff2`), { weight: '600', ...FONTS[name] });
  document.fonts.add(await face.load());
});

/** Without a font, the system's serif will do. */
export const addFont = (name: 'cinzel' | 'cinzel-extended'): Promise<void> => loadFont(name).catch(() => {});

/** Makes Rust usable. */
export const loadPage = once(() =>
  Promise.all([compile('lusoria.wasm').then((module) => init({ module_or_path: module })), addFont('cinzel')]),
);

/** Only a classic worker made from a Blob starts from a file, another origin or a sandbox. */
const loadWorkerScript = once(async (name) =>
  URL.createObjectURL(new Blob([await readFile(name)], { type: 'text/javascript' })),
);

export async function loadWorker(engine: EngineName): Promise<{ module: WebAssembly.Module; address: string }> {
  const files = ownEngines()[engine];
  const [module, address] = await Promise.all([compile(files.module), loadWorkerScript(files.worker)]);
  return { module, address };
}

/** For where workers are forbidden. There is only one instance, so it must be the whole engine. */
export const loadEngine = once(async () => {
  const [module, glue] = await Promise.all([compile(ownEngines().whole.module), importFile('engine.js')]);
  const engine = glue as typeof import('built:engine');
  await engine.default({ module_or_path: module });
  return engine;
});

export const loadNet = once(async (name) => new Uint8Array(await readFile(`net-${name}.bin`)));

/** See `optionsFor` in xtask/js/site/scripts.js. */
export const loadBundle = once(async (name): Promise<unknown> => {
  const bundle = (await importFile(`${name}.js`)) as { default: (require: (name: string) => unknown) => unknown };
  return bundle.default((shared) => SHARED[shared]);
});

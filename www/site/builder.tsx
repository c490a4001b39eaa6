// The script of embed.html, on which a web editor makes an exhibit.

import { publicSite } from 'built:builder';
import { hasGuides, isSingleFile, readFile, site } from 'built:source';
import { languages } from 'built:texts';
import { render } from 'preact';
import { appOf } from '../element/element.ts';
import { loadPage, loadTextPart, readText } from '../element/loader.ts';
import '../element/lusoria.ts';
import type { BuilderHost } from '../features/builder/host.ts';
import { openBuilder } from '../features/builder/index.tsx';
import { firstKnown } from '../ui/language-tags.ts';
import { CARRIED_GUIDE } from '../ui/single-file.js';

/** The single file carries the guide. The plugin has no room for it. */
async function findHelp(): Promise<BuilderHost['help']> {
  const home = hasGuides ? site : publicSite;
  const example = home && `${home}guides/example.html`;
  if (!isSingleFile) return { guide: home && `${home}guides/museums.html`, example };
  const page = new Blob([await readFile(CARRIED_GUIDE)], { type: 'text/html' });
  return { guide: URL.createObjectURL(page), example };
}

async function start(): Promise<void> {
  const main = document.querySelector('main');
  if (!main) throw new Error('the page has no <main>');
  const asked = new URLSearchParams(location.search).get('lang');
  const language = firstKnown([asked, ...navigator.languages], Object.keys(languages)) ?? 'en';
  await loadPage();
  const help = await findHelp();
  const form = await openBuilder({ site, isSingleFile, help, readFile, readText, loadTextPart, appOf }, language);

  // They come back if the form cannot be drawn, since one of them reports the failure.
  const placeholders = [...main.childNodes];
  for (const node of placeholders) node.remove();
  try {
    render(form, main);
  } catch (error) {
    main.append(...placeholders);
    throw error;
  }
}

start().catch((error) => {
  console.error(error);
  document.getElementById('failed')?.removeAttribute('hidden');
});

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

/** With this in its address, the single file shows the guide that it carries. */
const SHOW_GUIDE = '?guide';

function findHelp(): BuilderHost['help'] {
  const home = hasGuides ? site : publicSite;
  const published = (name: string) => home && `${home}guides/${name}.html`;
  return { guide: isSingleFile ? SHOW_GUIDE : published('museums'), example: published('example') };
}

/** Not as a Blob: one that a file on a disk has made may not follow the links to its own headings. */
async function showGuide(): Promise<void> {
  const guide = new DOMParser().parseFromString(await readText(CARRIED_GUIDE), 'text/html');
  document.documentElement.replaceWith(guide.documentElement);
}

async function start(): Promise<void> {
  if (isSingleFile && location.search === SHOW_GUIDE) return showGuide();
  const main = document.querySelector('main');
  if (!main) throw new Error('the page has no <main>');
  const asked = new URLSearchParams(location.search).get('lang');
  const language = firstKnown([asked, ...navigator.languages], Object.keys(languages)) ?? 'en';
  await loadPage();
  const help = findHelp();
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

// The files that an editor brings, and the page that is made for a gallery.

import { offscreenPen } from '../../ui/canvas.ts';
import { SHELL, fillShell } from '../../ui/single-file.js';
import { MOST, checkSize, parseExhibit, textOf } from '../exhibit/model/format.ts';
import { Refusal } from '../exhibit/model/refusal.ts';
import type { BuilderHost } from './host.ts';

export const IDLE_SECONDS = [45, 90, 180, 600];
export const NO_KIOSK = 'off';

/** Of the element that holds the exhibit in a gallery's page. */
const HOLDER_ID = 'exhibit';
/** The single file, besides its exhibit. */
const PAGE_MEGABYTES = 3;
const PICTURE_MEGABYTES = 40;
/** Enough for a gallery's screen, and small enough for WordPress. */
const LONGEST_SIDE = 1600;
const QUALITY = 0.8;

/** An exhibit's own file, or a gallery's page that holds one. Only a page says when its kiosk starts afresh. */
export async function readExhibit(file: File): Promise<{ data: unknown; idle?: string }> {
  const isPage = /\.html?$/i.test(file.name);
  checkSize(file.size, MOST.megabytes + (isPage ? PAGE_MEGABYTES : 0));
  if (!isPage) return { data: parseExhibit(await textOf(file)) };
  const page = new DOMParser().parseFromString(await file.text(), 'text/html');
  const data = parseExhibit(page.getElementById(HOLDER_ID)?.textContent ?? '');
  const kiosk = page.querySelector('lusoria-game')?.getAttribute('kiosk');
  return { data, idle: [...IDLE_SECONDS.map(String), NO_KIOSK].find((offered) => offered === kiosk) };
}

/** Gives a `data:` address. It is drawn afresh, which also leaves out where and when it was taken. */
export async function readPicture(file: File): Promise<string> {
  checkSize(file.size, PICTURE_MEGABYTES);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode().catch(() => Promise.reject(new Refusal('builder-bad-photo')));
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const width = Math.ceil(image.naturalWidth * scale);
    const height = Math.ceil(image.naturalHeight * scale);
    const pen = offscreenPen(width, height);
    // JPEG would make black of what is transparent.
    pen.fillStyle = '#d9c7a3';
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, width, height);
    return pen.canvas.toDataURL('image/jpeg', QUALITY);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function readShell(host: BuilderHost): Promise<string> {
  if (host.isSingleFile) return host.readText(SHELL);
  const response = await fetch(SHELL);
  if (!response.ok) throw new Error(`${SHELL} answered ${response.status}`);
  return response.text();
}

export async function galleryPage(host: BuilderHost, json: string, idle: string): Promise<string> {
  const page = await fillShell(await readShell(host), async (name) => new Uint8Array(await host.readFile(name)));
  const holder = `<script type="application/json" id="${HOLDER_ID}">${json.replaceAll('<', '\\u003c')}</script>`;
  return page.replace('<lusoria-game>', () => `${holder}<lusoria-game exhibit="#${HOLDER_ID}" kiosk="${idle}">`);
}

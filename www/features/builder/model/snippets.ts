// The lines that put an exhibit on a web page.

export const HEIGHTS = { min: 320, usual: 640, max: 2400 };
/** A phone on its side is lower than most heights. */
const FITS_THE_SCREEN = 'max-height: 90vh';

export interface Snippets {
  script: string;
  frame: string;
}

const escaped = (text: string): string => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** They are empty until the folder is known. */
export function snippetsFor(folder: string | undefined, file: string, title: string, wantedHeight: number): Snippets {
  if (!folder) return { script: '', frame: '' };
  const height = Math.min(Math.max(Math.round(wantedHeight) || HEIGHTS.usual, HEIGHTS.min), HEIGHTS.max);
  const at = escaped(folder);
  const exhibit = encodeURIComponent(file);
  return {
    script: `<script type="module" src="${at}lusoria.js"></script>\n<lusoria-game exhibit="${at}${exhibit}" style="height: ${height}px; ${FITS_THE_SCREEN}"></lusoria-game>`,
    frame: `<iframe src="${at}?exhibit=${exhibit}" title="${escaped(title)}" width="100%" height="${height}" style="${FITS_THE_SCREEN}" frameborder="0" allow="fullscreen; clipboard-write; web-share; screen-wake-lock"></iframe>`,
  };
}

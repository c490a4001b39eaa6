// The bundle behind `<Face>`.

import { offscreenPen } from '../canvas.ts';
import { type Grain, Mosaic } from './mosaic.ts';
import { MEDALLION, PICTURES } from './pictures.ts';
import { PORTRAITS } from './portraits.ts';
import { runAtOnce, runInSlices } from './slices.ts';

declare module '../app.ts' {
  interface Modules {
    faces: { drawFace: typeof drawFace; showFace: typeof showFace };
  }
}

const DRAWINGS = new Map(Object.entries({ ...PORTRAITS, ...PICTURES }));

const MOST_PIXELS_ACROSS = 1024;
/** Twelve megabytes. */
const MOST_CACHED_PIXELS = 3_000_000;

/** Oldest first. */
const cache = new Map<string, HTMLCanvasElement>();

/** A small face has larger stones and fainter joints. In the smallest, stones would only blur the features. */
function grainFor(pixels: number): Grain | undefined {
  if (pixels < 72) return undefined;
  if (pixels < 150) return { stone: 5.6, joint: 1, contrast: 0.26 };
  if (pixels < 300) return { stone: 4.2, joint: 0.7, contrast: 0.38 };
  return { stone: 3.5, joint: 0.55, contrast: 0.46 };
}

const keyOf = (name: string, pixels: number, grain?: Grain): string => [name, pixels, grain?.stone].join();

function remember(key: string, image: HTMLCanvasElement): void {
  let total = image.width ** 2;
  for (const [other, { width }] of [...cache].reverse()) {
    total += width ** 2;
    if (total > MOST_CACHED_PIXELS) cache.delete(other);
  }
  cache.set(key, image);
}

/** The canvas changes only at the end. */
function* paint(canvas: HTMLCanvasElement, name: string, pixels: number, grain?: Grain): Generator<void> {
  const key = keyOf(name, pixels, grain);
  const side = Math.min(pixels, MOST_PIXELS_ACROSS);
  try {
    let image = cache.get(key);
    if (!image) {
      const pen = offscreenPen(side, side);
      yield* new Mosaic(pen, grain).paint(DRAWINGS.get(name) ?? MEDALLION);
      image = pen.canvas;
      remember(key, image);
    }
    canvas.width = side;
    canvas.height = side;
    canvas.getContext('2d')?.drawImage(image, 0, 0);
  } catch (error) {
    // A tablet that is short of memory refuses canvases, and a face is not worth an error notice.
    console.warn(error);
  }
}

/** Draws the finished mosaic at once, as a printed sheet needs. */
export function drawFace(canvas: HTMLCanvasElement, name: string, pixels: number): void {
  runAtOnce(paint(canvas, name, pixels, grainFor(pixels)));
}

/** Draws flat colours first, and the stones when every face has those. Returns how to call that off. */
export function showFace(canvas: HTMLCanvasElement, name: string, pixels: number): (() => void) | undefined {
  const grain = grainFor(pixels);
  if (cache.has(keyOf(name, pixels, grain))) {
    drawFace(canvas, name, pixels);
    return undefined;
  }
  const stopColours = runInSlices('urgent', paint(canvas, name, pixels));
  const stopStones = grain && runInSlices('later', paint(canvas, name, pixels, grain));
  return () => {
    stopColours();
    stopStones?.();
  };
}

// Files and text that a player brings.

import { type App, likelyEncoding, lookUp } from './app.ts';

const sizeInBytes = (text: string): number => new Blob([text]).size;

/** A refusal is shown in a dialog. Returns whether there was none. */
export function importText({ send, views }: App, text: string, size = sizeInBytes(text)): boolean {
  send({ library: { import: [text, size] } });
  return views.dialog.value?.kind !== 'import';
}

export async function importFiles(app: App, files: File[]): Promise<void> {
  for (const file of files) {
    // Rust refuses it by its size alone.
    const part = file.size > lookUp('largestImport') ? new Blob() : file;
    const bytes = await part.arrayBuffer().catch(() => undefined);
    if (!bytes) return app.send({ library: 'importFailed' });
    const text = new TextDecoder(likelyEncoding(new Uint8Array(bytes))).decode(bytes);
    // A refusal must not be hidden by the next file.
    if (!importText(app, text, Math.min(file.size, 2 ** 31))) return;
  }
}

// Files that lie in the WordPress plugin. To keep its upload small, it holds the engine without SIMD only
// as its difference from the other.

import { applyDelta } from 'fossil-delta';
import { ENGINES } from '../../ui/simd.ts';
import * as network from './network.ts';

export { importFile, isSingleFile, site } from './network.ts';

export const hasGuides = false;

async function plainEngine(): Promise<ArrayBuffer> {
  const [simd, delta] = await Promise.all([ENGINES.simd.module, 'engine-delta.bin'].map(network.readFile));
  return applyDelta(new Uint8Array(simd), new Uint8Array(delta)).buffer;
}

export function readFile(name: string): Promise<ArrayBuffer> {
  return name === ENGINES.plain.module ? plainEngine() : network.readFile(name);
}

export async function fetchFile(name: string): Promise<Response> {
  return name === ENGINES.plain.module ? new Response(await plainEngine()) : network.fetchFile(name);
}

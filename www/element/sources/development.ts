// Files that are packed into the script, for a development server that moves it away from its folder.

import { modules, packed } from 'built:packed';
import { unpack } from '../../ui/single-file.js';

export { isSingleFile, site } from './network.ts';

export const hasGuides = false;

export const readFile = async (name: string): Promise<ArrayBuffer> => unpack(packed[name]);

export const fetchFile = async (name: string): Promise<Response> => new Response(await readFile(name));

export const importFile = (name: string): Promise<unknown> => modules[name]();

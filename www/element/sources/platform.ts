// Files that lie on a learning platform, whose addresses are of no use outside a pupil's own visit.

export { fetchFile, importFile, isSingleFile, readFile } from './network.ts';

export const site = '';
export const hasGuides = false;

// Modules that xtask/js/site/scripts.js supplies.

/** One of www/element/sources/. */
declare module 'built:source' {
  /** The address of the site's own page. Empty on a learning platform. */
  export const site: string;
  export const isSingleFile: boolean;
  /** Whether the folder `guides` lies beside the site's own pages. */
  export const hasGuides: boolean;
  export function fetchFile(name: string): Promise<Response>;
  export function readFile(name: string): Promise<ArrayBuffer>;
  export function importFile(name: string): Promise<unknown>;
}

declare module 'built:addresses' {
  /** Each file's name, and where it is. */
  export const addresses: Record<string, () => URL>;
}

declare module 'built:packed' {
  /** Each file's name, and its packed contents. */
  export const packed: Record<string, string>;
  /** The same for the files that are imported. */
  export const modules: Record<string, () => Promise<unknown>>;
}

declare module 'built:engines' {
  /** Whether this build has the small engines that only play. */
  export const hasPlayer: boolean;
}

declare module 'built:texts' {
  /** Each language's tag, and what it calls itself. */
  export const languages: Record<string, string>;
  /** Of the lessons and puzzles. */
  export const taskNames: string[];
  /** From the English file, for when nothing can be loaded. */
  export const fallbacks: Record<string, string>;
}

declare module 'built:builder' {
  /** Where the site is published. Empty if the build was not told. */
  export const publicSite: string;
  /** The ids of the messages that no exhibit shows. */
  export const notForVisitors: string[];
}

declare module 'built:first-screen' {
  /** What Rust shows a newcomer. */
  export const views: import('built:page').View[];
}

declare module 'built:opponents' {
  /** For a script that cannot ask Rust. */
  export const opponents: import('built:page').OpponentFacts[];
}

declare module 'built:release' {
  /** Named after the contents of every file. */
  export const version: string;
  /** The site's script, whose name the page must hold. */
  export const main: string;
  /** Each file that playing needs, with its checksum if no host has a reason to change it. */
  export const needed: Record<string, string>;
  /** Where each of the loader's files is. */
  export const paths: Record<string, string>;
  /** The other files to keep. */
  export const extras: string[];
}

/** It has no types of its own. */
declare module 'edmonds-blossom-fixed' {
  /** From edges of two vertices and a weight, each vertex's mate in the heaviest matching, or -1. */
  export default function blossom(edges: number[][], mostPairs: boolean): number[];
}

/** A style sheet, bundled and minified. */
declare module '*.css' {
  const styles: string;
  export default styles;
}

// Modules that tools/site/scripts.js supplies.

/** The exports of src/web/element.rs and bridge.rs. */
declare module 'built:page' {
  export type Attributes = Record<string, string | undefined>;

  export class Player {
    static mount(host: object, attributes: Attributes): Player;
    static keptFor(attributes: Attributes, name: string): string | undefined;
    start(): void;
    configure(attributes: Attributes): void;
    state(): import('./package/lusoria.js').State | null;
    record(): string | undefined;
    legalMoves(): string[];
    play(move: string): void;
    undo(): void;
    newGame(options: Attributes): void;
    openLink(address: string): boolean;
    load(record: string): void;
    free(): void;

    kept(name: string): string | undefined;
    keep(name: string, text: string): void;
    idleSeconds(): number | undefined;
    screen(): 'fault' | 'home' | 'library' | 'page' | 'play';
    goHome(): void;
    showPage(): void;
  }

  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** The exports of engine/src. The two smaller builds have only `Engine`. */
declare module 'built:engine' {
  export class Engine {
    static start(): Engine;
    begin(line: string): string | undefined;
    resume(): string | undefined;
    free(): void;
  }

  export function describe(state: object): any;
  export function roll(state: object, seed: bigint, turn: number): string;
  export function legalMoves(state: object, dice?: string): string[];
  export function play(state: object, move: string): any;
  export function bestMove(state: object, options: object): string;
  export function analyse(state: object, options: object): any[];

  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export default function init(options: { module_or_path: WebAssembly.Module | BufferSource }): Promise<unknown>;
}

/** One of www/js/sources/. */
declare module 'built:source' {
  /** The address of the site's own page. */
  export const site: string;
  export const isSingleFile: boolean;
  export function readFile(name: string): Promise<ArrayBuffer>;
  export function importFile(name: string): Promise<any>;
}

declare module 'built:addresses' {
  /** Each file's name, and where it is. */
  export const addresses: Record<string, () => URL>;
}

declare module 'built:texts' {
  export const styles: string;
  /** Each language's tag, and what it calls itself. */
  export const languages: Record<string, string>;
  /** From the English file, for when nothing can be loaded. */
  export const fallbacks: Record<string, string>;
}

declare module 'built:release' {
  /** Named after the contents of every file. */
  export const version: string;
  /** The site's script, whose name the page must hold. */
  export const main: string;
  /** Each file to keep, with its checksum if no host has a reason to change it. */
  export const files: Record<string, string>;
}

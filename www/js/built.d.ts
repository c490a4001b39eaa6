// Modules that tools/bundle.js supplies.

/** The exports of src/web/element.rs. */
declare module 'built:page' {
  export type Attributes = Record<string, string | undefined>;

  export class Player {
    static mount(host: object, language: string, texts: string, attributes: Attributes): Player;
    start(): void;
    configure(attributes: Attributes): void;
    state(): import('./element.js').State | null;
    record(): string | undefined;
    legalMoves(): string[];
    play(move: string): void;
    undo(): void;
    newGame(options: Attributes): void;
    openLink(address: string): boolean;
    load(record: string): void;
    free(): void;
  }

  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** The exports of engine/src/lib.rs. */
declare module 'built:engine' {
  export class Engine {
    static start(): Engine;
    begin(line: string): string | undefined;
    resume(): string | undefined;
  }

  export function initSync(options: { module: WebAssembly.Module }): unknown;
}

declare module 'built:texts' {
  /** worker.js, bundled. */
  export const workerScript: string;
  export const styles: string;
  /** From the English file, for when nothing can be loaded. */
  export const loadFailed: string;
  export const noWebAssembly: string;
}

declare module 'built:engine-simd' {
  export * from 'built:engine';
}

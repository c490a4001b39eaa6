import type { FluentResource } from '@fluent/bundle';
import type { App } from '../../ui/app.ts';

/** What the builder's page lends it. */
export interface BuilderHost {
  /** The address of the site's own page. */
  site: string;
  isSingleFile: boolean;
  /** The addresses of the museums' guide and of the live example. Each is empty where it cannot be reached. */
  help: { guide: string; example: string };
  readFile(name: string): Promise<ArrayBuffer>;
  readText(name: string): Promise<string>;
  /** Its name is like `en-play`. */
  loadTextPart(name: string): Promise<FluentResource>;
  /** Of a `<lusoria-game>`. */
  appOf(element: HTMLElement): App;
}

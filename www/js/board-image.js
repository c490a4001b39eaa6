// The host's own picture for the slab.

import { site } from 'built:source';

/**
 * Only from where the page or the game itself comes, so that no link can make it call elsewhere.
 * @param {string} address
 * @returns {Promise<ImageBitmap | 'elsewhere' | 'unreadable'>}
 */
export async function loadBoardImage(address) {
  try {
    const url = new URL(address, document.baseURI);
    /** @param {URL | Location} home */
    const isAt = (home) => url.protocol === home.protocol && url.host === home.host;
    if (url.protocol !== 'data:' && !isAt(location) && !isAt(new URL(site))) return 'elsewhere';
    const image = Object.assign(new Image(), { src: url.href });
    // A policy may allow `fetch` and no pictures, while `fetch` cannot read a file from the disk.
    const fetched = async () => (await fetch(url)).blob();
    return await createImageBitmap(await image.decode().then(() => image, fetched));
  } catch {
    return 'unreadable';
  }
}

// Serves the site under a sub-path only, so that every test proves that it works there.

import { createServer } from 'node:http';
import sirv from 'sirv';

export const SUB_PATH = '/museum/games/';

/**
 * Starts a server on a free port. Its `folder` and `headers` can be changed while it runs, and its
 * `pages` are served from the root.
 */
export async function serveSite({ folder = 'dist/site', headers = {}, pages = {} } = {}) {
  const server = createServer((request, response) => {
    site.asked.push(request.url);
    for (const [name, value] of Object.entries(site.headers)) response.setHeader(name, value);
    if (request.url in site.pages) return response.setHeader('content-type', 'text/html').end(site.pages[request.url]);
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    sirv(site.folder, { dev: true })(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  const site = { folder, headers, pages, asked: [], origin, address: origin + SUB_PATH, close };
  return site;
}

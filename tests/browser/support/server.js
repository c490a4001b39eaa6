// Serves dist/site under a sub-path only, so that every test proves that it works there.

import { createServer } from 'node:http';
import sirv from 'sirv';

export const SUB_PATH = '/museum/games/';

/** Starts a server on a free port, and gives the site's address. */
export async function serveSite() {
  const files = sirv('dist/site', { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

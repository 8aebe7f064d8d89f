import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const SUB_PATH = '/games/cave';

export interface Site {
  readonly url: string;
  close(): void;
}

/** Serves a built folder on loopback, and only under a sub-path, as a static host might. */
export async function serveSite(folder = 'dist/web', headers: Record<string, string> = {}): Promise<Site> {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}

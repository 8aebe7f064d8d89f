import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeQuery } from '../play/query.ts';
import { ADDRESS } from './address.ts';
import { Failure } from './failure.ts';
import type { Flags } from './flags.ts';
import type { Host } from './terminal.ts';

export async function serveGame({ given, port, open }: Flags, site: string, stdout: Host['stdout']): Promise<Server> {
  if (!existsSync(join(site, 'index.html'))) throw new Failure('The page is not built. Run "npm run build" first.');
  // `dev` reads the folder afresh, so a rebuild or an upgrade under a running server is served as it is now.
  const server = createServer(sirv(site, { dev: true, etag: true }));
  try {
    await once(server.listen(port, ADDRESS.host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is in use, perhaps by another Wyrmhollow' : `cannot be opened (${message})`;
    throw new Failure(`Port ${port} ${cause}. Choose another with --port.`);
  }

  const address = new URL(`http://${ADDRESS.host}:${(server.address() as AddressInfo).port}/`);
  address.search = writeQuery(given);
  stdout.write(`Wyrmhollow is at ${address}\nPress Ctrl-C to stop.\n`);
  if (open) await openBrowser(address, stdout);
  return server;
}

async function openBrowser(address: URL, stdout: Host['stdout']): Promise<void> {
  const { default: open } = await import('open');
  const advise = (): boolean => stdout.write('No browser opened. Visit the address above.\n');
  // The launcher starts even where there is no browser, and tells of that only by its exit code.
  await open(address.href).then(
    (launcher) => launcher.on('error', advise).on('exit', (code) => code && advise()),
    advise,
  );
}

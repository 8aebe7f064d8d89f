import { join } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../settings/quote.ts';
import { BAD_INPUT, Failure } from './failure.ts';
import { type Flags, readFlags } from './flags.ts';
import { loadGame } from './game-file.ts';
import { speakProtocol } from './json/protocol.ts';
import { KeptGames } from './kept-games.ts';
import { newMatch } from './new-match.ts';
import { type Host, Terminal } from './terminal.ts';
import { playInTerminal } from './text/play.ts';

/** Gives the exit code. `site` is the folder of the built page. */
export async function runCommand(args: readonly string[], host: Host, site: string): Promise<number> {
  try {
    const flags = readFlags(args, host.stdout);
    if (flags?.client === 'gui') await (await import('./server.ts')).serveGame(flags, site, host.stdout);
    else if (flags) await play(flags, host);
    return 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    host.stderr.write(`wyrmhollow: ${printable(error.message)}\n`);
    return error.exitCode;
  }
}

async function play({ client, given, load }: Flags, host: Host): Promise<void> {
  const loaded = load === undefined ? null : loadGame(load);
  if (loaded && 'error' in loaded) throw new Failure(`Cannot load ${load}. ${loaded.error}`, BAD_INPUT);
  const terminal = new Terminal(host, { forPerson: client === 'text' });
  const kept = terminal.keyboard && new KeptGames(join(envPaths('wyrmhollow', { suffix: '' }).data, 'games'));
  try {
    if (client === 'json') await speakProtocol(terminal, loaded?.match ?? newMatch(given));
    else await playInTerminal(terminal, loaded?.match ?? given, kept);
  } finally {
    await terminal.close();
  }
}

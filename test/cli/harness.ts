import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runCommand } from '../../src/cli/command.ts';
import { speakProtocol } from '../../src/cli/json/protocol.ts';
import { Terminal } from '../../src/cli/terminal.ts';
import { playInTerminal } from '../../src/cli/text/play.ts';

/** Stands in for the process. Each piece of input is handed over only when the command asks for more. */
export function fakeHost(pieces: Iterable<string | Buffer>, { echo = false, screen = {}, env = {} } = {}) {
  const host = {
    out: '',
    err: '',
    env,
    stdin: (async function* () {
      for (const piece of pieces) {
        if (echo) host.out += `> ${piece}`;
        yield Buffer.from(piece);
      }
    })(),
    stdout: {
      ...screen,
      write(text, written) {
        host.out += text;
        written?.();
      },
    },
    stderr: {
      write(text) {
        host.err += text;
      },
    },
  };
  return host;
}

/** Lines are written with `|` between them. */
function linesOf(script: string | string[]): string[] {
  return (Array.isArray(script) ? script : script.split('|')).map((line) => `${line}\n`);
}

export async function command(args: string | string[], input = '', options = {}) {
  const host = fakeHost([input], options);
  const code = await runCommand(Array.isArray(args) ? args : args.split(' '), host, 'no-site');
  return { code, out: host.out, err: host.err };
}

/** Plays a match, or the game that some settings lead to, and gives what the screen would hold. */
export async function transcript(game, script: string | string[], options = {}): Promise<string> {
  const host = fakeHost(linesOf(script), { echo: true, ...options });
  const terminal = new Terminal(host, { forPerson: true });
  await playInTerminal(terminal, game);
  await terminal.close();
  return host.out;
}

/** What was printed in answer to the last line. */
export async function lastReply(game, script: string | string[]): Promise<string> {
  return (await transcript(game, script)).split(/^> .*\n/m).at(-1);
}

/** Sends objects or raw lines to the protocol, and gives every state printed. */
export async function states(match, requests: unknown[]) {
  const host = fakeHost(linesOf(requests.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)))));
  const terminal = new Terminal(host, { forPerson: false });
  await speakProtocol(terminal, match);
  await terminal.close();
  return parseLines(host.out);
}

export function parseLines(text: string) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wyrmhollow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, vi } from 'vitest';
import { bin } from '../../package.json';
import { scratchFolder } from './harness.ts';

export const COMMAND = resolve(bin.wyrmhollow);
const PATIENCE = { timeout: 60_000, interval: 10 };

/** A person's machine, with a home folder of its own. */
export class Home {
  readonly folder = scratchFolder();
  readonly env = { PATH: process.env.PATH, HOME: this.folder, LOCALAPPDATA: this.folder, NO_COLOR: '1' };

  get keptFiles(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder, { recursive: true }) : [];
    return names.filter((name) => name.endsWith('.jsonl')).map((name) => join(this.folder, name));
  }

  /** Runs the built command, and waits for its first prompt. */
  sit(flags = '--text') {
    return new Seat(this, process.execPath, [COMMAND, ...flags.split(' ')]).ready();
  }

  /** The same through a shell script, in which `game` is the command. */
  sitThrough(script: string) {
    return new Seat(this, 'sh', ['-c', `game() { "$0" "${COMMAND}" "$@"; }; ${script}`, process.execPath]).ready();
  }
}

/** A real pseudo-terminal. */
export class Seat {
  /** What was printed since the last keys were sent, without the editor's escape codes. */
  screen = '';
  readonly exited: Promise<{ exitCode: number; signal: number }>;
  readonly pty;

  constructor({ folder, env }: Home, program: string, args: string[]) {
    this.pty = spawn(program, args, { cols: 200, rows: 50, cwd: folder, env });
    this.pty.onData((text) => {
      // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is removed
      this.screen = (this.screen + text).replace(/\x1b\[\d*[GJ]|\r/g, '');
    });
    let isRunning = true;
    this.exited = new Promise((done) => this.pty.onExit(done)).finally(() => {
      isRunning = false;
    });
    onTestFinished(async () => {
      if (isRunning) this.pty.kill('SIGKILL');
      await this.exited;
    });
  }

  async sees(pattern: RegExp): Promise<string> {
    await vi.waitFor(() => expect(this.screen).toMatch(pattern), PATIENCE);
    return this.screen;
  }

  async ready(): Promise<this> {
    await this.sees(/\n> $/);
    return this;
  }

  send(keys: string): this {
    this.screen = '';
    this.pty.write(keys);
    return this;
  }

  /** Types each line once the last is answered, and gives the last answer. Lines have `|` between them. */
  async type(script: string): Promise<string> {
    for (const line of script.split('|')) await this.send(`${line}\r`).ready();
    return this.screen;
  }

  async leave(keys = 'quit\r'): Promise<string> {
    expect(await this.send(keys).exited).toEqual({ exitCode: 0, signal: 0 });
    return this.screen;
  }
}

import { Help } from 'commander';
import picocolors from 'picocolors';
import { Keyboard } from './keyboard.ts';
import { type Line, pipedLines } from './lines.ts';

export type Host = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'env'>;
export type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_HELD_CHARACTERS = 64 * 1024;

/** Lines in and lines out. Output is held until input runs dry, so a long script costs few writes. */
export class Terminal {
  /** Where a person types, and watches the answers. Null in a pipe. */
  readonly keyboard: Keyboard | null;
  readonly colours: Colours;
  readonly #stdout: Host['stdout'];
  readonly #onScreen: boolean;
  readonly #batches: AsyncGenerator<Line[]>;
  #unread: Line[] = [];
  #held = '';

  constructor({ stdin, stdout, env }: Host, { forPerson }: { forPerson: boolean }) {
    this.#stdout = stdout;
    this.#onScreen = forPerson && Boolean(stdout.isTTY);
    this.keyboard = this.#onScreen && stdin.isTTY ? new Keyboard(stdin, stdout) : null;
    this.colours = picocolors.createColors(this.#onScreen && !env.NO_COLOR && stdout.hasColors(env));
    this.#batches = pipedLines(stdin);
  }

  get width(): number {
    return (this.#onScreen && this.#stdout.columns) || Infinity;
  }

  say(text: string): void {
    this.#held += `${text.length > this.width ? new Help().boxWrap(text, this.width) : text}\n`;
  }

  /** Null at the end of input. */
  async read(): Promise<Line | null> {
    if (this.keyboard || this.#held.length > MOST_HELD_CHARACTERS) await this.flush();
    if (this.keyboard) return this.keyboard.read();
    while (this.#unread.length === 0) {
      await this.flush();
      const { done, value } = await this.#batches.next();
      if (done) return null;
      this.#unread = value.reverse();
    }
    return this.#unread.pop() ?? null;
  }

  /** Waits for a slow reader, so that output never piles up in memory. */
  async flush(): Promise<void> {
    const text = this.#held;
    this.#held = '';
    if (text) await new Promise((written) => this.#stdout.write(text, written));
  }

  async close(): Promise<void> {
    await this.flush();
    this.keyboard?.close();
    await this.#batches.return(null);
  }
}

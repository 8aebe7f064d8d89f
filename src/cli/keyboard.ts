import { createInterface, type Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Line, lineOf } from './lines.ts';

/** Long enough for keys that were pressed during a slow turn to arrive, and too short to be felt. */
const ARRIVAL_MS = 20;

/** Lines that a person types, with a prompt, editing and history. Ctrl-C, Ctrl-D and a closed terminal end them. */
export class Keyboard {
  readonly #editor: Interface;
  readonly #output: NodeJS.WriteStream;
  #lines: Line[] = [];
  #isOpen = true;
  #wake = (): void => {};

  constructor(input: NodeJS.ReadStream, output: NodeJS.WriteStream) {
    this.#output = output;
    this.#editor = createInterface({ input, output })
      .on('line', (line) => {
        this.#lines.push(lineOf(line));
        this.#wake();
      })
      .on('close', () => {
        this.#isOpen = false;
        this.#wake();
      })
      .on('SIGTSTP', () => {
        // The whole job stops, as it does under a real Ctrl-Z, or a launcher such as npx would hold on to the terminal.
        input.setRawMode(false);
        process.kill(0, 'SIGTSTP');
        input.setRawMode(true);
        this.#editor.prompt(true);
      });
    // A terminal that has been closed fails every read and every change of mode. That only means the end of input.
    for (const emitter of [input, this.#editor]) emitter.on('error', () => process.nextTick(() => this.close()));
  }

  /** Null at the end of input. */
  async read(): Promise<Line | null> {
    if (this.#lines.length === 0 && this.#isOpen) {
      this.#editor.prompt(true);
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
      if (this.#lines.length === 0) this.#output.write('\n');
    }
    return this.#lines.shift() ?? null;
  }

  /** Drops the lines that are waiting, except those `spared`, and gives how many of them said anything. */
  async dropTypedAhead(spared: (line: string) => boolean): Promise<number> {
    await sleep(ARRIVAL_MS);
    const waiting = this.#lines.filter((line) => line !== '');
    this.#lines = waiting.filter((line) => typeof line === 'string' && spared(line));
    return waiting.length - this.#lines.length;
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#editor.close();
  }
}

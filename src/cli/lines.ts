import { createInterface } from 'node:readline';

export const MOST_LINE_BYTES = 64 * 1024;
const [LF, CR] = [10, 13];

/** A line without its surrounding space, or the reason why it cannot be read. */
export type Line = string | { readonly error: string };

const TOO_LONG: Line = { error: `That line is longer than the limit of ${MOST_LINE_BYTES / 1024} kB.` };

/**
 * The lines of each chunk, ended by LF, CRLF or CR. One that passes the limit is reported at once, and the rest of it is
 * dropped unread, where `readline` would hold it all.
 */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line[]> {
  let pieces: Buffer[] = [];
  let size = 0;
  let afterCr = false;
  const whole = (): string => Buffer.concat(pieces).toString().trim();

  for await (const chunk of input) {
    const lines: Line[] = [];
    for (let start = 0; start < chunk.length; ) {
      let end = start;
      while (end < chunk.length && chunk[end] !== LF && chunk[end] !== CR) end++;
      const ended = end < chunk.length;
      const completesCrlf = afterCr && chunk[start] === LF;
      afterCr = chunk[end] === CR;
      if (size <= MOST_LINE_BYTES && !completesCrlf) {
        pieces.push(chunk.subarray(start, end));
        size += end - start;
        if (size > MOST_LINE_BYTES) lines.push(TOO_LONG);
        else if (ended) lines.push(whole());
      }
      if (ended) [pieces, size] = [[], 0];
      start = end + 1;
    }
    yield lines;
  }
  if (size > 0 && size <= MOST_LINE_BYTES) yield [whole()];
}

/** Lines from a keyboard, with a prompt, editing and history. Ctrl-C and Ctrl-D end them. */
export async function* typedLines(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): AsyncGenerator<Line[]> {
  const editor = createInterface({ input, output });
  let open = true;
  editor.on('close', () => {
    open = false;
  });
  try {
    editor.prompt();
    for await (const line of editor) {
      yield [Buffer.byteLength(line) > MOST_LINE_BYTES ? TOO_LONG : line.trim()];
      if (open) editor.prompt();
    }
    output.write('\n');
  } finally {
    editor.close();
  }
}

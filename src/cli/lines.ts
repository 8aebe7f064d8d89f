import { BAD_INPUT, Failure } from './failure.ts';

export const MOST_LINE_BYTES = 64 * 1024;

/** A line without its surrounding space, or the reason why it cannot be read. */
export type Line = string | { readonly error: string };

const TOO_LONG: Line = { error: `That line is longer than the limit of ${MOST_LINE_BYTES / 1024} kB.` };

/** The first four bytes in hex: a byte order mark, or two letters that each have a zero on the same side. */
const OPENINGS = { 'UTF-16LE': /^(fffe|((?!00)..00){2})/, 'UTF-16BE': /^(feff|(00(?!00)..){2})/ };

function refuseUtf16(opening: string): void {
  for (const [encoding, pattern] of Object.entries(OPENINGS)) {
    if (!pattern.test(opening)) continue;
    const fix = `Save it as UTF-8, or pipe it through: iconv -f ${encoding} -t UTF-8`;
    throw new Failure(`The input is ${encoding}, but must be UTF-8. ${fix}`, BAD_INPUT);
  }
}

export function lineOf(text: string): Line {
  return Buffer.byteLength(text) > MOST_LINE_BYTES ? TOO_LONG : text.trim();
}

/**
 * The lines of each chunk, ended by LF, CRLF or CR. One that passes the limit is reported at once, and the rest of it is
 * dropped unread, where `readline` would hold it all.
 */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder();
  let opening = '';
  let afterCr = false;
  /** Null while the rest of a long line is dropped. */
  let unfinished: string | null = '';

  for await (const chunk of input) {
    if (opening.length < 8) opening += chunk.toString('hex', 0, 4);
    refuseUtf16(opening);
    const text = decoder.decode(chunk, { stream: true });
    const pieces = (afterCr ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterCr = text.endsWith('\r');
    const lines: Line[] = [];
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) unfinished = '';
      if (unfinished === null) continue;
      unfinished += piece;
      const line = lineOf(unfinished);
      if (line === TOO_LONG) unfinished = null;
      if (line === TOO_LONG || index < pieces.length - 1) lines.push(line);
    }
    yield lines;
  }
  if (unfinished) yield [lineOf(unfinished + decoder.decode())];
}

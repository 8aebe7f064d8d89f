import { writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import * as atomically from 'atomically';
import { printable } from '../settings/quote.ts';
import { capitalised } from '../text/words.ts';

/** Replaces a file with all of the text, or throws and leaves it as it was. Links and permissions are kept. */
export function writeWhole(path: string, text: string): void {
  // Node fills the temporary file, because the library takes the short write of a full disk for a success.
  atomically.writeFileSync(path, undefined, { tmpCreated: (temporary) => writeFileSync(temporary, text) });
}

/** The system's error as a sentence. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return `${capitalised(getSystemErrorMap().get(errno)?.[1] ?? printable(message))}.`;
}

import * as v from 'valibot';
import { isTooBulky } from '../../save/bulk.ts';
import { MOST_SAVE_BYTES } from '../../save/file.ts';
import type { Refused } from '../../save/refusals.ts';
import { HEADER } from '../../save/schema.ts';
import { quote } from '../../settings/quote.ts';
import { CHOICES } from '../state/preferences.ts';
import { MET } from './codex.ts';
import { SUMMARY } from './rows.ts';

const FORMAT = 'wyrmhollow-backup';
const VERSION = 1;

/** Enough for 50,000 results. */
const MOST = { parts: 2_000_000, values: 2_000_000, textBytes: MOST_SAVE_BYTES };

/** Within a JSON string its quotes would be escaped, so no name or seed can pass for it. */
const LABEL = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);

const { id, played, daily } = SUMMARY.entries;
const ROW = v.record(v.string(), v.unknown());

const CONTENTS = v.object({
  games: v.array(v.object({ id, played, daily, file: v.string() })),
  /** Games that the writer could not open, being damaged or from a later release, just as it had them stored. */
  unopened: v.array(v.object({ id, summary: ROW, log: v.array(v.unknown()) })),
  /** As stored, so that what a later release added to them is kept. */
  results: v.array(ROW),
  codex: MET,
  preferences: CHOICES,
});
export type Backup = v.InferOutput<typeof CONTENTS>;

const FILE = v.object({
  version: HEADER.entries.version,
  checksum: v.optional(v.unknown()),
  contents: v.optional(v.unknown()),
});

/** The same text for equal values, whatever the order of their fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** FNV-1a, which any one changed character changes. The browser's digests are missing where a page is not secure. */
function checksumOf(contents: unknown): string {
  const text = canonical(contents);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16);
}

function damagedBackup(cause: string): Refused {
  return { error: `This backup is damaged: ${cause}.` };
}

export function isBackup(bytes: Uint8Array): boolean {
  return LABEL.test(new TextDecoder().decode(bytes));
}

function isTooLarge(bytes: Uint8Array): boolean {
  return bytes.length > MOST_SAVE_BYTES || isTooBulky(bytes, MOST);
}

/** Null if it would be too large to read back. */
export function writeBackup(contents: Backup): string | null {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(contents), contents });
  return isTooLarge(new TextEncoder().encode(text)) ? null : text;
}

/** Trusts nothing in the bytes. The games in it are still to be opened. */
export function readBackup(bytes: Uint8Array): Backup | Refused {
  if (isTooLarge(bytes)) return { error: 'This backup holds more than the limit of 64 MB or 2,000,000 values.' };
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return damagedBackup('it is cut short, or is not complete JSON in UTF-8');
  }
  if (!v.is(FILE, json)) return damagedBackup('it has no version');
  if (json.version > VERSION) {
    const error = `This backup was made in format ${json.version}, by a newer Wyrmhollow. Update to open it.`;
    return { error, needsUpdate: true };
  }
  const read = v.safeParse(CONTENTS, json.contents, { abortEarly: true });
  if (!read.success)
    return damagedBackup(`${quote(v.getDotPath(read.issues[0]) ?? 'contents')} is missing or not allowed`);
  try {
    if (checksumOf(json.contents) === json.checksum) return read.output;
  } catch {
    return damagedBackup('it is nested too deeply');
  }
  return damagedBackup('it was changed after it was made');
}

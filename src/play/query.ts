import { writeValue } from '../modes/resolve.ts';
import type { Value } from '../settings/fields.ts';

/** What a sentence in a chat leaves after a link. */
const PUNCTUATION = /(?<![.,;:!?)\]])[.,;:!?)\]]+$/;

/** The query of a link. A full stop at its end is escaped, or it would be taken for the end of a sentence. */
export function writeQuery(settings: object): string {
  const entries = Object.entries(settings).map(([name, value]: [string, Value]) => [name, writeValue(value)]);
  return String(new URLSearchParams(entries)).replace(/\.$/, '%2E');
}

export function readQuery(query: string): [name: string, value: string][] {
  const entries = [...new URLSearchParams(query.replace(PUNCTUATION, ''))];
  return entries.map(([name, value]) => [name.trim().toLowerCase(), value]);
}

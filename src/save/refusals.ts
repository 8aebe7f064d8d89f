import * as v from 'valibot';
import { quote } from '../settings/quote.ts';

/** Why a game was not opened. One that `needsUpdate` is sound as far as this release can tell, and must be kept. */
export interface Refused {
  readonly error: string;
  readonly needsUpdate?: true;
}

export function damaged(cause: string): Refused {
  return { error: `This saved game is damaged: ${cause}.` };
}

export function newerFormat(version: number): Refused {
  const error = `This game was saved in format ${version}, by a newer Wyrmhollow. Update to open it.`;
  return { error, needsUpdate: true };
}

export function unknownRule(name: string): Refused {
  return {
    error: `This game uses ${name}, which this Wyrmhollow does not know. Update to open it.`,
    needsUpdate: true,
  };
}

/** An unknown name comes before any other fault, since a later release's rules may well explain those. */
export function refusalFor(issues: readonly v.BaseIssue<unknown>[]): Refused {
  const name = issues.map(unknownName).find(Boolean);
  return name ? unknownRule(name) : damaged(`${quote(v.getDotPath(issues[0]) ?? '')} is missing or not allowed`);
}

function unknownName(issue: v.BaseIssue<unknown>): string | null {
  const { type, input, expected, path = [] } = issue;
  const keys = path.map(({ key }) => key);
  const parent = keys.slice(0, -1).join('.');
  if (type === 'strict_object' && expected === 'never') return `${quote(String(input))} in ${parent}`;
  // Of all the choices, only these go by number.
  const isName =
    typeof input === 'string' || (['bout', 'rank', 'grade'].includes(String(keys.at(-1))) && Number.isInteger(input));
  return (type === 'picklist' || type === 'variant') && isName ? `${quote(String(input))} in ${keys.join('.')}` : null;
}

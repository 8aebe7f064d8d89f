import * as v from 'valibot';
import { ENTRY_1, FILE_1, upgradeEntry1, upgradeFile1 } from './format-1.ts';
import { newerFormat, type Refused, refusalFor } from './refusals.ts';
import { ENTRY, FILE, VERSION } from './schema.ts';

/** How one kind of record is read: a step from each earlier format to the next, and then the current schema. */
interface Lineage<Current> {
  readonly upgrades: readonly v.GenericSchema[];
  readonly current: v.GenericSchema<Current>;
}

export const FILES = { upgrades: [v.pipe(FILE_1, v.transform(upgradeFile1))], current: FILE };
export const ENTRIES = { upgrades: [v.pipe(ENTRY_1, v.transform(upgradeEntry1))], current: ENTRY };

/** Checks a record of any version, and gives it in the current one. */
export function readVersion<Current>(
  { upgrades, current }: Lineage<Current>,
  version: number,
  stored: unknown,
): { record: Current } | Refused {
  if (version > VERSION) return newerFormat(version);
  let record = stored;
  for (const upgrade of upgrades.slice(version - 1)) {
    const upgraded = v.safeParse(upgrade, record);
    if (!upgraded.success) return refusalFor(upgraded.issues);
    record = upgraded.output;
  }
  const { issues } = v.safeParse(current, record);
  // The parser's copy would have its fields in another order, and a game should be written as it was read.
  return issues ? refusalFor(issues) : { record: record as Current };
}

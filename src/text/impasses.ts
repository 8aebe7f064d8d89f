import type { Impasse } from '../core/advise/floor-hints.ts';

const IMPASSES: Record<Impasse, string> = {
  total: 'You have missed nothing: to learn more, beat a monster.',
  deep: 'Only an unusually hard step is left. Beating a monster may show an easier one.',
};

export function tellImpasse(impasse: Impasse): string {
  return IMPASSES[impasse];
}

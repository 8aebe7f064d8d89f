import { pitsLeft } from '../../core/view/floor.ts';
import type { Match } from '../../play/match.ts';
import type { Summary } from './rows.ts';

export function summaryOf(
  { mode, settings, view, actions }: Match,
  circumstances: Pick<Summary, 'id' | 'played' | 'daily'>,
): Summary {
  const { floor, run } = view;
  const [{ name, kind, health }] = view.heroes;
  return {
    ...circumstances,
    mode: settings.mode,
    seed: settings.seed,
    hero: { name, kind },
    turns: actions.length,
    state: view.ending ? 'finished' : 'playing',
    level: mode.level(settings),
    ...(floor && { floor: { number: floor.number, biome: floor.biome, pitsLeft: pitsLeft(view) } }),
    ...(run && { run: { floors: run.floors, health } }),
  };
}

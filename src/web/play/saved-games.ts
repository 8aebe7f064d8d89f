import { modeOf } from '../../modes/modes.ts';
import { dailyTitle } from '../../play/daily.ts';
import { count } from '../../settings/phrases.ts';
import type { Summary } from '../storage/rows.ts';
import type { Session } from './session.ts';

export function captionOf({ mode: id, turns, daily, hero, level, floor, run }: Summary): string {
  const mode = modeOf({ mode: id });
  const title = daily ? dailyTitle(id) : mode.title;
  if (floor && run) return `${hero.name} · ${title}, floor ${floor.number} of ${run.floors}, ${run.health} health`;
  if (floor && level) return `${mode.nameLevel(level)} · ${count(floor.pitsLeft, 'pit')} to chart`;
  return `${hero.name} · ${title}, turn ${turns + 1}`;
}

/** `seed misty-otter`, where that tells one game from another. */
export function seedOf(game: Summary): string | null {
  return modeOf(game).ignoresSeed?.(game.level ?? '') ? null : `seed ${game.seed}`;
}

export function askToQuit(session: Session, game: Summary): void {
  const seed = seedOf(game);
  const text = `${captionOf(game)}${seed ? `, ${seed},` : ''} will be removed for good.${game.daily?.practice === false ? ' Later tries of that daily are only practice.' : ''}`;
  session.ask({ title: 'Quit this game?', text, yes: 'Quit game', onYes: () => session.games.remove(game.id) });
}

import type { JSX } from 'preact';
import type { OpenGame } from '../../play/open-game.ts';
import { HeroPanel } from '../dungeon/HeroPanel.tsx';

/** The hero of a run: the left column, or the top strip on a phone. It fills the grid area `hero`. */
export function RunPanel({ game }: { game: OpenGame }): JSX.Element {
  return <HeroPanel game={game} />;
}

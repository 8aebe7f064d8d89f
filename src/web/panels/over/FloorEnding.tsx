import '../../styles/floor-ending.css';
import type { JSX } from 'preact';
import type { OpenGame } from '../../play/open-game.ts';
import { RunStory } from './RunStory.tsx';
import { TrialResult } from './TrialResult.tsx';

export function FloorEnding({ game }: { game: OpenGame }): JSX.Element {
  return game.match.view.run ? <RunStory game={game} /> : <TrialResult game={game} />;
}

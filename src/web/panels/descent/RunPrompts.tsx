import type { JSX } from 'preact';
import type { OpenGame } from '../../play/open-game.ts';
import { Button } from '../parts/Button.tsx';

/** What a run asks of the player besides the board. */
export function RunPrompts({ game }: { game: OpenGame }): JSX.Element {
  const { choice } = game.director.settled.value.match.view;
  return (
    <>
      {choice?.options.map((offer, option) => (
        <Button key={option} onClick={() => game.play([{ type: 'choose', option }])}>
          {'name' in offer ? offer.name : offer.biome}
        </Button>
      ))}
    </>
  );
}

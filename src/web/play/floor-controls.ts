import { signal } from '@preact/signals';
import { isFoothold } from '../../core/view/floor.ts';
import { chord } from '../../play/chord.ts';
import { nextPencilMark, takesPencil } from '../../play/pencil.ts';
import { IDLE_CHORDS } from '../../text/floor-play.ts';
import type { OpenGame } from './open-game.ts';
import { attempt, takesTurn } from './turns.ts';

export type Tool = 'enter' | 'chart' | 'pencil' | 'shoot';
/** A right click or a long press is `secondary`, and does the other of Enter and Chart. */
export type How = 'primary' | 'secondary' | 'pencil';

/** What every input does on a floor. */
export class FloorControls {
  /** The room of the keyboard's and the gamepad's cursor. */
  readonly cursor = signal<number | null>(null);
  /** The room whose clues are tinted. */
  readonly pointed = signal<number | null>(null);
  readonly tool = signal<Tool>('enter');
  readonly #game: OpenGame;

  constructor(game: OpenGame) {
    this.#game = game;
  }

  press(room: number, how: How, { touch = false } = {}): void {
    const game = this.#game;
    if (!takesTurn(game)) return;
    if (touch) this.pointed.value = room;
    const tool = how === 'pencil' ? how : this.tool.value;
    if (tool === 'pencil') {
      if (takesPencil(game.match.view, room)) game.mark(room, nextPencilMark(game.match, room));
    } else if (isFoothold(game.match.view, room)) {
      const journey = chord(game.match, room);
      if (typeof journey === 'string') game.director.say(IDLE_CHORDS[journey]);
      else game.show(journey);
    } else attempt(game, [{ type: how === 'primary' ? tool : tool === 'chart' ? 'enter' : 'chart', at: room }]);
  }

  fightOut(room: number): void {
    this.press(room, 'primary');
    this.#game.fightOut();
  }
}

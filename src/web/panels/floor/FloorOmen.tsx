import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { chartedRooms, countFootholds } from '../../../core/view/floor.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Emblem } from '../descent/Emblem.tsx';
import { Omen } from '../descent/Omen.tsx';

export interface OmenProps {
  readonly game: OpenGame;
  /** How often the omen's name has been pressed. Each press points out its words again. */
  readonly presses: Signal<number>;
}

export function OmenName({ game, presses }: OmenProps): JSX.Element | null {
  const omen = game.director.settled.value.match.view.floor?.omen;
  if (!omen) return null;
  return (
    <button type="button" class="omen-name" title={omen.text} onClick={() => presses.value++}>
      <Emblem of="omen" id={omen.id} />
      <span class="unseen">Omen: </span>
      <b>{omen.name}</b>
    </button>
  );
}

/**
 * The omen's words, above the notes. Where a note takes their place, the `herald` passes over the heading instead: on
 * arrival, and when asked for.
 */
export function OmenWords({ game, presses, herald }: OmenProps & { herald?: true }): JSX.Element | null {
  const { view } = game.director.settled.value.match;
  const { floor } = view;
  if (!floor?.omen) return null;
  const isNews = presses.value > 0 || (countFootholds(view) === floor.openOnArrival && chartedRooms(view).length === 0);
  // The hoard covers the herald, which starts afresh when it closes.
  if (herald && (!isNews || game.floor?.hoard.isOpen.value)) return null;
  const classes = `${herald ? 'herald' : ''} ${isNews ? 'news' : ''}`;
  return <Omen key={`${floor.number} ${presses.value}`} omen={floor.omen} class={classes} />;
}

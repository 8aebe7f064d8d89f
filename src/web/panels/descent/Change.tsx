import type { JSX } from 'preact';
import { signed } from '../../../text/edges.ts';
import type { OpenGame } from '../../play/open-game.ts';

/** In milliseconds, as the style sheet has it. */
const SHOWN_FOR = 3000;
/** Changes this close together, such as the blows of one fight, are told as one. */
const TOGETHER = 600;

interface Seen {
  readonly value: number;
  readonly by: number;
  readonly time: number;
}

/** Kept with the game, because the panel is away during a battle and must then tell what the battle changed. */
const seenIn = new WeakMap<OpenGame, Map<string, Seen>>();

function lastChange(game: OpenGame, figure: string, value: number, time: number): Seen {
  const figures = seenIn.get(game) ?? new Map<string, Seen>();
  const last = figures.get(figure) ?? { value, by: 0, time: -Infinity };
  const by = value - last.value + (time - last.time < TOGETHER ? last.by : 0);
  const seen = value === last.value ? last : { value, by, time };
  seenIn.set(game, figures.set(figure, seen));
  return seen;
}

interface Props {
  readonly game: OpenGame;
  readonly figure: string;
  readonly value: number;
  /** For a figure of the foe's. */
  readonly lessIsBetter?: boolean;
  /** Where a sign could be read either way, as beside a shortfall. */
  readonly inWords?: boolean;
}

/** By how much a figure has just changed. The log tells the same in words. */
export function Change({ game, figure, value, lessIsBetter = false, inWords = false }: Props): JSX.Element | null {
  const now = game.session.platform.clock.now();
  const { by, time } = lastChange(game, figure, value, now);
  if (by === 0 || now - time > SHOWN_FOR) return null;
  const isGain = by < 0 === lessIsBetter;
  return (
    <span
      key={time}
      class={`change ${isGain ? 'gain' : 'loss'}`}
      data-by={inWords ? `${Math.abs(by)} ${isGain ? 'better' : 'worse'}` : signed(by)}
      aria-hidden="true"
    />
  );
}

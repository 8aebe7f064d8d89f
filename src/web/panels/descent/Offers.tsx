import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Choose } from '../../../core/rules/actions.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { GLANCE } from '../../state/attention.ts';
import { Key } from '../parts/Button.tsx';
import { useKeydown } from '../parts/keydown.ts';

/** The keys of the first three battle cards choose here too. */
const COMMANDS = ['hit', 'guard', 'potion'] as const;

export interface Offer {
  readonly name: string;
  readonly picture: JSX.Element;
  readonly details: ComponentChildren;
  /** In place of the deed that the cards share. */
  readonly deed?: string;
  readonly class?: string;
  /** It is only on show. */
  readonly isWithheld?: boolean;
}

interface Props {
  readonly game: OpenGame;
  readonly offers: readonly Offer[];
  /** What choosing one is called. */
  readonly deed: string;
  /** The action by which a hint points at a card. */
  readonly action?: Choose['type'];
  /** No card can be pressed, or have the focus. Its key still works. */
  readonly isHeld?: boolean;
  onChoose(option: number, isByKey: boolean): void;
}

/** A choice that cannot be undone, as cards. The focus starts on none of them, and a hasty press takes none. */
export function Offers({ game, offers, deed, action = 'choose', isHeld, onChoose }: Props): JSX.Element {
  const { keys, platform } = game.session;
  const opened = useMemo(() => platform.clock.now(), []);
  const choose = (option: number, isByKey = false): void => {
    if (platform.clock.now() - opened >= GLANCE) onChoose(option, isByKey);
  };
  useKeydown((event) => {
    const option = COMMANDS.indexOf(keys.commandOf(event) as never);
    if (offers[option] && !offers[option].isWithheld) choose(option, true);
  });
  const advice = game.advice.value;
  const hinted = advice?.stage === 'move' ? advice.hint.action : null;
  const advised = hinted?.type === action && 'option' in hinted ? hinted.option : null;
  return (
    <div class="offers" tabIndex={-1} data-first>
      {offers.map(({ name, picture, details, isWithheld, ...own }, option) => {
        const key = isWithheld ? undefined : COMMANDS[option] && keys.label(COMMANDS[option]);
        return (
          <button
            key={option}
            type="button"
            disabled={isHeld || isWithheld}
            class={`offer ${own.class ?? ''} ${option === advised ? 'advised' : ''}`}
            aria-keyshortcuts={key}
            // The second half of a double click must not leave the focus here for Enter either.
            onMouseDown={(event) => event.detail > 1 && event.preventDefault()}
            onClick={({ detail }) => detail < 2 && choose(option)}
          >
            <span class="offer-picture">{picture}</span>
            <span class="offer-name">{name} </span>
            <span class="offer-details">{details} </span>
            <span class="offer-deed">
              {option === advised ? `Advised: ${deed.toLowerCase()}` : (own.deed ?? deed)} {key && <Key name={key} />}
            </span>
          </button>
        );
      })}
    </div>
  );
}

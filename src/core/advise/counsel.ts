import type { Power } from '../rules/powers.ts';
import type { Foe, Thing } from '../rules/scenario.ts';
import type { Door } from '../view/view.ts';
import type { SafeCrown } from './run-crowns.ts';
import type { Bout } from './run-fights.ts';

/** Why a hint of a run advises what it does, where no proof is the reason. */
export type Counsel =
  | {
      readonly about: 'fight' | 'drink';
      readonly foe: Foe;
      readonly bout: Bout;
      readonly why: 'prize' | 'charm' | 'clue' | 'stairs' | 'victory';
      /** The other of its pair. */
      readonly instead: Foe | null;
    }
  /** `bout` is null if the foe cannot be beaten now. */
  | { readonly about: 'flight'; readonly foe: Foe; readonly bout: Bout | null }
  /** `saving` is about the health that cornering it saves, or null where no fight within reach can be won. */
  | {
      readonly about: 'sneak';
      readonly foe: Foe;
      readonly focus: number;
      readonly saving: number | null;
      readonly instead: Foe | null;
    }
  | ({ readonly about: 'crown' } & SafeCrown)
  | { readonly about: 'thing'; readonly kind: Thing['kind'] }
  | { readonly about: 'trade'; readonly health: number }
  /** `spared` are the monsters with prizes that are not worth their price. */
  | { readonly about: 'stairs'; readonly spared: readonly Foe[] }
  /** `worth` is a rough figure in health, for each option. */
  | { readonly about: 'charm'; readonly charm: Power; readonly worth: readonly number[] }
  /** `tolls` is what each door's guardian would cost now, by Hit and Guard; null where they cannot hurt it. */
  | { readonly about: 'door'; readonly door: Door; readonly tolls: readonly (number | null)[] }
  | { readonly about: 'defeat' };

import type { HeroKind } from '../content/bestiary.ts';
import type { Biome } from '../content/biomes.ts';
import type { Difficulty } from '../content/presets.ts';

export interface Values {
  /** The id of a mode. */
  readonly mode: string;
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly rows: number;
  readonly cols: number;
  readonly wrap: boolean;
  readonly walls: number;
  readonly tunnels: boolean;
  readonly fair: boolean;
  readonly rival: boolean;
  readonly players: number;
  readonly pits: number;
  readonly bats: number;
  readonly monsters: number;
  readonly arrows: number;
  /** `row,col` */
  readonly start?: string;
  readonly health: number;
  readonly bout?: number | 'classic';
  /** A kind of hero, or `Name:strength,defense,health,speed`. */
  readonly hero?: string;
  readonly foe?: string;
  readonly potions?: number;
  readonly trial?: number;
  readonly biome?: Biome;
  readonly size?: number;
  readonly grade?: 1 | 2 | 3;
  readonly rank?: number;
}

export type SettingName = keyof Values;

/** Every setting of one mode, checked and filled in. Resolving them again changes nothing. */
export type Settings = Pick<Values, 'mode' | 'seed'> & Partial<Values>;

/** Settings as they come from a form, a link, flags or JSON. */
export type GivenSettings = Readonly<Record<string, unknown>>;

export type CaveSettings = Pick<
  Values,
  'seed' | 'difficulty' | 'rows' | 'cols' | 'wrap' | 'walls' | 'tunnels' | 'fair' | 'pits' | 'bats' | 'arrows' | 'start'
>;
export type QuestSettings = CaveSettings &
  Pick<Values, 'monsters'> & { readonly mode: 'quest'; readonly hero: HeroKind };
export type HuntSettings = CaveSettings & Pick<Values, 'players' | 'rival'> & { readonly mode: 'hunt' };

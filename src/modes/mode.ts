import type { Cave } from '../core/cave/grid.ts';
import type { Definition } from '../settings/definitions.ts';
import type { GivenSettings, SettingName, Settings } from '../settings/settings.ts';

export interface Preview {
  readonly cave: Cave;
  readonly caption: string;
  /** Set for a floor. */
  readonly biome?: string;
}

export interface Offer {
  readonly label: string;
  readonly given: GivenSettings;
}

/** All that sets one mode apart, besides its lines in `build.ts` and `preview.ts`. Clients ask this, and never test a mode's id. */
export interface Mode<Own extends Settings = Settings> {
  readonly id: string;
  readonly title: string;
  /** For its card on the menu. */
  readonly pitch: string;
  /** For the terminal's list of games. */
  readonly summary: string;
  /** For How to play, with the sprites that stand beside it. */
  readonly help: { readonly text: string; readonly sprites: string };

  /** Besides `mode` and `seed`, in the order of resolving: each may depend on those before it. */
  readonly settings: readonly Definition[];
  /** What the terminal asks before a game, each question for one or more settings. */
  readonly questions: readonly (readonly SettingName[])[];
  /** The questions are asked even where a flag names the mode. */
  readonly alwaysAsks?: boolean;
  /** The match is chosen from a list, so its card on the menu opens Settings. */
  readonly choosesMatch?: boolean;
  /** Its card on the menu opens the map of its fixed levels. */
  readonly hasLevelMap?: boolean;
  /** What Settings shows until the player has changed anything. */
  readonly firstDraft?: Readonly<Record<string, string>>;
  /** A first game opens with the guided cave. */
  readonly hasLesson?: boolean;
  /** It is played by the fixed letters, menus and messages of `text/slayer.ts`. */
  readonly scripted?: boolean;

  /** The id under which Records lists a game. */
  level(settings: Own): string;
  nameLevel(level: string): string;
  /** That level is the same game under any seed, so the player is shown none. */
  ignoresSeed?(level: string): boolean;
  /** The most health that a winner can keep, where that is the aim. */
  par?(settings: Own): number | undefined;
  /** The game that Game Over offers after this one. */
  next(settings: Own): Offer | null;
  /** What a win offers before that. */
  harder?(settings: Own): Offer | null;
}

export function newCave(settings: Settings): Offer {
  return { label: 'New cave', given: { ...settings, seed: '' } };
}

import type { JSX } from 'preact';
import charms from '../../../../assets/baked/charms.json';
import { Sprite } from '../parts/Art.tsx';

interface Props {
  /** A door's id is its biome; the ids of `run` are `focus`, `rope` and `pit`. */
  readonly of: 'charm' | 'trait' | 'omen' | 'skill' | 'door' | 'run';
  readonly id: string;
  readonly class?: string;
}

/** A picture of the Descent's. A stored run may name a charm, a trait, an omen or a skill that this release lacks. */
export function Emblem({ of, id, class: extra }: Props): JSX.Element {
  const frame = `${of}-${id}`;
  return <Sprite atlas={charms} frame={frame in charms.frames ? frame : `${of}-unknown`} class={extra} />;
}

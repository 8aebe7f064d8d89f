import type { Crown } from '../rules/scenario.ts';
import type { FloorView, View } from './view.ts';

/** All the crowns of this floor, worn or not. A crown's place here is its option. */
export function hoardOf({ floor }: View): readonly Crown[] {
  return floor?.hoard ?? [];
}

export function crownsWorn({ floor }: View): readonly Crown[] {
  return floor?.crowns ?? [];
}

export function crownsLeft(view: View): Crown[] {
  return hoardOf(view).filter((crown) => !crownsWorn(view).includes(crown));
}

/** A slip seals it, as it does a chest. */
export function isHoardSealed({ floor }: View): boolean {
  return Boolean(floor?.crownsAtBraziers && floor.slips.length > 0);
}

/** A crown can be taken now. */
export function isHoardOpen(view: View): boolean {
  const { floor, battle, ending } = view;
  if (crownsLeft(view).length === 0 || battle || ending || isHoardSealed(view)) return false;
  return !floor?.crownsAtBraziers || floor.isBrazierFresh;
}

/** The view, were these worn as well. */
export function wearing(view: View, crowns: readonly Crown[]): View {
  return { ...view, floor: { ...(view.floor as FloorView), crowns: [...crownsWorn(view), ...crowns] } };
}

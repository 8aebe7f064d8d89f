import { chartedRooms } from './floor.ts';
import { type FloorStory, type FloorView, foeAt, heroOnTurn, type View } from './view.ts';

/** Of the present floor, so far. */
export function storyOf(view: View): FloorStory {
  const { number, biome, omen, slips, beaten, charm } = view.floor as FloorView;
  return {
    number,
    biome,
    omen,
    pits: view.totals.pits,
    charted: chartedRooms(view).length,
    slips: slips.length,
    beaten: [...beaten],
    outwitted:
      [...view.met].find(([room, foe]) => foe.stake && !foeAt(view, room) && !beaten.includes(foe))?.[1] ?? null,
    charm,
    health: heroOnTurn(view).health,
  };
}

/** Of every floor reached, the present one last. Empty in a cave. */
export function storiesOf(view: View): FloorStory[] {
  return view.floor ? [...(view.run?.stories ?? []), storyOf(view)] : [];
}

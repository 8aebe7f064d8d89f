import type { Scenery } from '../content/biomes.ts';
import type { FloorHappening } from '../core/rules/events.ts';
import { PIT, WUMPUS } from '../core/rules/scenario.ts';
import { isHoardSealed } from '../core/view/crowns.ts';
import type { View } from '../core/view/view.ts';
import { printable } from '../settings/quote.ts';
import { tellCrowning } from './crowns.ts';
import { tellCharted, tellOmen } from './omens.ts';
import { pointAt, type Wording } from './reasons.ts';
import { tellOutwitting } from './sentries.ts';
import { tellCornering, tellSneaking } from './stealth.ts';
import { capitalised, count, listed, place, prizeName, theFoe } from './words.ts';

export const BIOME_NAMES: Record<Scenery, string> = {
  hollow: 'Windy Hollow',
  crystal: 'Crystal Halls',
  mine: 'Old Mine',
  grotto: 'Sunken Grotto',
  crypt: 'Echoing Crypt',
  den: 'Wumpus Den',
  lair: 'Dragon’s Lair',
};

export function biomeName(biome: string): string {
  return BIOME_NAMES[biome as Scenery];
}

type HappeningOf<Type> = FloorHappening & { readonly type: Type };

export function tellFloorEvent(view: View, event: FloorHappening): string | null {
  switch (event.type) {
    case 'entered':
      return `You enter room ${place(view, event.at)}.`;
    case 'rippled': {
      const opened = event.waves.flat().length;
      return opened === 1 ? '1 safe room opens by itself.' : `${opened} safe rooms open by themselves.`;
    }
    case 'charted': {
      const left = event.left === 0 ? 'That was the last' : `${count(event.left, 'pit')} left`;
      return `You chart a pit in room ${place(view, event.at)}${tellCharted(event.gain)}. ${left}.`;
    }
    case 'slipped':
      return tellSlip(view, event);
    case 'slew':
      return `A howl from room ${place(view, event.at)}: the Wumpus is dead, and its room is safe.`;
    case 'dimmed':
      return null;
    case 'outwitted':
      return tellOutwitting(event.foe, event);
    case 'driven-off':
      return `${capitalised(theFoe(event.foe))} flees${event.foe.prize ? `, and its prize is lost: ${prizeName(event.foe.prize)}` : ''}.`;
    case 'sneaked':
      return tellSneaking(event);
    case 'cornered':
      return tellCornering(event);
    case 'lit':
      return `You light a brazier. The dragon loses ${event.weakened} strength.`;
    case 'sealed':
      return 'The chest is sealed by your slip.';
    case 'offered':
      return event.choice.of === 'charm' ? 'The chest opens. Choose one charm.' : 'The stairs fork. Choose a door.';
    case 'charmed':
      return `You take the ${printable(event.charm.name)}.`;
    case 'crowned':
      return tellCrowning(event.crown);
    case 'favoured':
      return `${printable(event.charm.name)} gives you ${tellFavour(event)}.`;
    case 'spent': {
      const parts = [event.focus > 0 && `${event.focus} Focus`, event.health > 0 && `${event.health} health`];
      return `You spend ${listed(parts.filter((part) => part !== false))}.`;
    }
    case 'foretold':
      return tellOmen(event.omen);
    case 'drained':
      return `${printable(event.omen.name)} takes ${event.focus} Focus at the stairs.`;
    case 'descended':
      return `You go down to floor ${event.number}: the ${biomeName(event.biome)}.${event.focus > 0 ? ` You gain ${event.focus} Focus.` : ''}`;
  }
}

function tellFavour({ figure, amount }: HappeningOf<'favoured'>): string {
  if (figure === 'arrows') return count(amount, 'arrow');
  return `${amount} ${figure === 'focus' ? 'Focus' : figure}`;
}

export function tellSlip(view: View, { at, truth, cost }: HappeningOf<'slipped'>, wording: Wording = {}): string {
  const holds = truth === PIT ? 'is a pit' : truth === WUMPUS ? 'holds the Wumpus' : 'is safe';
  const slip = `A slip! ${capitalised(pointAt(view, [at], 'the room with the red cross', wording))} ${holds}.`;
  if (!cost) return slip;
  const lost = `You lose ${cost.ropesLeft === 0 ? 'your last rope' : 'a rope'}${cost.focus > 0 ? ` and ${cost.focus} Focus` : ''}`;
  return `${slip} ${lost}${cost.sealed ? `, and ${isHoardSealed(view) ? 'the hoard' : 'this floor’s chest'} is sealed` : ''}.`;
}

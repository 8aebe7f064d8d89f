import { hasTwoHumans, heroOnTurn, type View } from '../core/view/view.ts';
import type { Peril } from '../play/perils.ts';
import { printable } from '../settings/quote.ts';
import { ACTION_NAMES, HAZARD_WORDS, place, theFoe } from './words.ts';

/** `deed` names the answer that goes ahead. */
export function tellPeril(view: View, peril: Peril): { warning: string; deed: string } {
  switch (peril.kind) {
    case 'deadly-room': {
      const why = peril.hazard ? `holds ${HAZARD_WORDS[peril.hazard].one}` : 'is marked as deadly';
      return { warning: `Room ${place(view, peril.room)} ${why}.`, deed: 'Walk in' };
    }
    case 'fatal-round': {
      const { action, battle } = peril.round;
      const cost =
        battle.foeHealth === 0 ? `you and ${theFoe(battle.foe)} both fall` : `${theFoe(battle.foe)} kills you`;
      return { warning: `This is fatal: ${cost}.`, deed: `${ACTION_NAMES[action]} anyway` };
    }
    case 'last-arrow':
      return { warning: 'This shot cannot hit, and a miss with your last arrow loses.', deed: 'Shoot anyway' };
    case 'forfeit':
      return { warning: 'Running away forfeits the duel.', deed: 'Forfeit' };
    case 'resign': {
      if (!hasTwoHumans(view)) return { warning: 'This counts as a loss.', deed: 'Resign' };
      const name = printable(heroOnTurn(view).name);
      const rest = view.heroes.some(({ out }) => out) ? 'which ends the hunt' : 'and the other hunter plays on';
      return { warning: `${name} gives up, ${rest}.`, deed: `Resign as ${name}` };
    }
  }
}

import { chartGain } from '../core/view/omens.ts';
import { hasTwoHumans, heroOnTurn, type View } from '../core/view/view.ts';
import type { Peril } from '../play/perils.ts';
import { printable } from '../settings/quote.ts';
import { tellRashCrown } from './crowns.ts';
import { tellDragonMargin } from './fights.ts';
import { nameOf } from './hints.ts';
import { tellGain, tellStairsToll } from './omens.ts';
import { witReward } from './sentries.ts';
import { count, HAZARD_WORDS, listed, place, prizeFor, theFoe } from './words.ts';

/** `deed` names the answer that goes ahead. */
export function tellPeril(view: View, peril: Peril): { warning: string; deed: string } {
  switch (peril.kind) {
    case 'things-left': {
      const { pits, prizes, chest, stake } = peril;
      const worth = tellGain(chartGain(view, pits));
      const left = [
        chest && 'the chest',
        stake && `the sentry’s ${printable(stake.charm.name)} or ${witReward(stake, heroOnTurn(view))}`,
        pits > 0 && `${count(pits, 'uncharted pit')}${worth && `, worth ${worth}`}`,
        prizes.length > 0 &&
          `${prizes.length === 1 ? 'a monster' : 'monsters'} with ${listed(prizes.map((prize) => prizeFor(heroOnTurn(view), prize)))}`,
      ].filter(Boolean);
      const told = [
        'There is no way back.',
        tellStairsToll(view),
        left.length > 0 && `Still to win: ${left.join('; ')}.`,
      ];
      return { warning: told.filter(Boolean).join(' '), deed: 'Go down' };
    }
    case 'deadly-room': {
      if (view.floor) return { warning: 'You marked that room in red.', deed: 'Enter anyway' };
      const why = peril.hazard ? `holds ${HAZARD_WORDS[peril.hazard].one}` : 'is marked as deadly';
      return { warning: `Room ${place(view, peril.room)} ${why}.`, deed: 'Walk in' };
    }
    case 'fatal-round': {
      const { action, battle } = peril.round;
      const cost =
        battle.foeHealth === 0 ? `you and ${theFoe(battle.foe)} both fall` : `${theFoe(battle.foe)} kills you`;
      return { warning: `This is fatal: ${cost}.`, deed: `${nameOf(view, { type: action })} anyway` };
    }
    case 'outmatched':
      return {
        warning: `As you stand, no way of fighting beats the dragon: ${tellDragonMargin(peril.margin)}.`,
        deed: 'Face it anyway',
      };
    case 'rash-crown':
      return { warning: tellRashCrown(view, peril.offer), deed: 'Take it anyway' };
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

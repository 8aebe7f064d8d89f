import { hoardOf } from '../../core/view/crowns.ts';
import type { View } from '../../core/view/view.ts';
import { crownOffers } from '../../play/crowns.ts';
import { forecastState, powerState } from './run.ts';

/** A forecast is a search, so it is given only while a crown can be taken. */
export function hoardState(view: View): object[] | undefined {
  if (hoardOf(view).length === 0) return undefined;
  return crownOffers(view).map((offer) => ({
    name: offer.crown.boon.name,
    boon: powerState(offer.crown.boon),
    curse: powerState(offer.crown.curse),
    worn: offer.isWorn,
    forecast: view.battle || view.ending ? undefined : forecastState(offer.margin, offer.bestMargin),
  }));
}

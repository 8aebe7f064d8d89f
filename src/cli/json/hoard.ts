import { hoardOf, isHoardOpen, isHoardSealed } from '../../core/view/crowns.ts';
import type { View } from '../../core/view/view.ts';
import { crownOffers } from '../../play/crowns.ts';
import { forecastState, powerState } from './run.ts';

export function hoardAccess(view: View): object {
  return hoardOf(view).length > 0 ? { hoardOpen: isHoardOpen(view), hoardSealed: isHoardSealed(view) } : {};
}

/** A forecast is a search, so none is given in battle or after the end. */
export function hoardState(view: View): object[] | undefined {
  if (hoardOf(view).length === 0) return undefined;
  return crownOffers(view).map((offer) => ({
    name: offer.crown.boon.name,
    boon: powerState(offer.crown.boon),
    curse: powerState(offer.crown.curse),
    worn: offer.isWorn,
    forecast:
      view.battle || view.ending
        ? undefined
        : { ...forecastState(offer.margin, offer.bestMargin), richestMargin: offer.richestMargin },
  }));
}

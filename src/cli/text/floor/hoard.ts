import { crownsLeft, crownsWorn, hoardOf, isHoardOpen } from '../../../core/view/crowns.ts';
import { braziersLit } from '../../../core/view/foes.ts';
import { refusalOf } from '../../../core/view/options.ts';
import type { View } from '../../../core/view/view.ts';
import { type CrownOffer, canStillCrown, crownOffers, nextCrown } from '../../../play/crowns.ts';
import { printable, quote } from '../../../settings/quote.ts';
import {
  CROWN_RULE,
  HOARD_ARRIVAL,
  PRIZES_UNCOUNTED,
  tellCrownForecast,
  tellHoardState,
  tellNextCrown,
} from '../../../text/crowns.ts';
import { tellUncounted } from '../../../text/fights.ts';
import { REFUSALS } from '../../../text/refusals.ts';
import { listed } from '../../../text/words.ts';
import { type Reply, tidy } from '../prompt.ts';
import { act, type Session } from '../session.ts';
import { tellPower } from './inventory.ts';

function nameOf({ crown }: CrownOffer): string {
  return printable(crown.boon.name);
}

function hoardLines({ match: { view }, terminal: { colours } }: Session): string[] {
  const offers = crownOffers(view);
  const weighed = canStillCrown(view) && !view.battle ? offers.filter(({ isWorn }) => !isWorn) : [];
  const lines = offers.flatMap((offer) => [
    `  ${offer.option + 1}) ${colours.bold(nameOf(offer))}${offer.isWorn ? ' (worn)' : ''}. ${printable(offer.crown.boon.text)}`,
    `     Curse of ${tellPower(offer.crown.curse)}`,
    ...(weighed.includes(offer) ? [`     ${tellCrownForecast(offer)}`] : []),
  ]);
  const prizes = weighed.some(({ richestMargin }) => richestMargin !== null) ? ` ${PRIZES_UNCOUNTED}` : '';
  const caveat = weighed.length > 0 ? [`The forecasts are the dragon’s.${prizes} ${tellUncounted(view)}`.trim()] : [];
  return [colours.cyan(`The hoard. ${CROWN_RULE}`), ...lines, ...caveat];
}

export function listCrowns(session: Session): string {
  const { view } = session.match;
  if (hoardOf(view).length === 0) return REFUSALS['no-hoard'];
  const state = view.ending ? [] : [session.terminal.colours.yellow(tellHoardState(view))];
  const example = hoardOf(view).indexOf(crownsLeft(view)[0]) + 1;
  const how = isHoardOpen(view) ? [`Give its number or its name, as in: crown ${example}`] : [];
  return ['', ...hoardLines(session), ...state, ...how].join('\n');
}

/** The hoard in brief when it is first before the player, and in full each time that a brazier opens it. */
export function newHoardPanel(session: Session): string[] {
  const { match, terminal, hoardToldAt } = session;
  const { view } = match;
  if (!canStillCrown(view)) return [];
  session.hoardToldAt = braziersLit(view);
  if (isHoardOpen(view)) return hoardToldAt === session.hoardToldAt ? [] : [listCrowns(session).trimStart()];
  return hoardToldAt === null ? [terminal.colours.cyan(`${HOARD_ARRIVAL} Type crowns to see them.`)] : [];
}

/** What is worn, what keeps the hoard shut, and how the best other crown stands. */
export function crownLines(view: View): string[] {
  if (hoardOf(view).length === 0) return [];
  const worn = `You wear ${crownNames(view) || 'no crown'}.`;
  const next = canStillCrown(view) && nextCrown(crownOffers(view));
  return [
    isHoardOpen(view) || crownsLeft(view).length === 0 ? worn : `${worn} ${tellHoardState(view)}`,
    ...(next ? [`${tellNextCrown(next)} (${next.option + 1}, the ${nameOf(next)}).`] : []),
  ];
}

/** Of those worn. */
export function crownNames(view: View): string {
  return listed(crownsWorn(view).map(({ boon }) => `the ${printable(boon.name)}`));
}

/** With no words, it shows the hoard and asks which. */
export function takeCrown(session: Session, words: string): Reply {
  const { view } = session.match;
  const offers = crownOffers(view);
  const refusal = refusalOf(view, { type: 'crown', option: offers.find(({ isWorn }) => !isWorn)?.option ?? 0 });
  if (refusal) return refusal === 'crowned' ? 'You wear every crown already.' : REFUSALS[refusal];
  const wanted = keyOf(words);
  if (!wanted) {
    session.terminal.say(['', ...hoardLines(session)].join('\n'));
    return { question: `Which crown? (1-${offers.length}, or back)`, answer: (text) => takeCrown(session, text) };
  }
  const offer = offers.find(({ option, crown }) => wanted === `${option + 1}` || wanted === keyOf(crown.boon.name));
  if (offer) return act(session, { type: 'crown', option: offer.option });
  const names = offers.map((other) => `${other.option + 1}) ${nameOf(other)}`);
  return `${quote(words)} is not a crown of this hoard. Give one number or name: ${names.join(', ')}.`;
}

/** `the Seer’s Crown`, `seers` and `seer` are all `seer`, and `#1` and `1)` are `1`. */
function keyOf(words: string): string {
  return tidy(words)
    .replace(/\b(a|the|crown)\b|[#"“”()]|\.$/g, '')
    .trim()
    .replace(/(?<=\p{L})['’‘`]?s?$/u, '');
}

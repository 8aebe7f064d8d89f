import { crownsWorn, hoardOf } from '../../../core/view/crowns.ts';
import { legalActionTypes, refusalOf } from '../../../core/view/options.ts';
import type { View } from '../../../core/view/view.ts';
import { type CrownOffer, crownOffers, nextCrown } from '../../../play/crowns.ts';
import { printable, quote } from '../../../settings/quote.ts';
import { HOARD_RULE, PRIZES_UNCOUNTED, tellCrownForecast, tellNextCrown } from '../../../text/crowns.ts';
import { REFUSALS } from '../../../text/refusals.ts';
import { listed } from '../../../text/words.ts';
import { type Reply, tidy } from '../prompt.ts';
import { act, type Session } from '../session.ts';
import { tellPower } from './inventory.ts';

function canTake(view: View, { option }: CrownOffer): boolean {
  return !refusalOf(view, { type: 'crown', option });
}

function nameOf({ crown }: CrownOffer): string {
  return printable(crown.boon.name);
}

function hoardLines({ match: { view }, terminal: { colours } }: Session): string[] {
  const lines = crownOffers(view).flatMap((offer) => [
    `  ${offer.option + 1}) ${colours.bold(nameOf(offer))}${offer.isWorn ? ' (worn)' : ''}. ${printable(offer.crown.boon.text)}`,
    `     Curse of ${tellPower(offer.crown.curse)}`,
    ...(canTake(view, offer) ? [`     ${tellCrownForecast(offer)}`] : []),
  ]);
  const caveat = legalActionTypes(view).includes('crown')
    ? [`The forecasts are the dragon’s. ${PRIZES_UNCOUNTED}`]
    : [];
  return [colours.cyan(`The hoard. ${HOARD_RULE}`), ...lines, ...caveat];
}

export function listCrowns(session: Session): string {
  const { view } = session.match;
  if (hoardOf(view).length === 0) return REFUSALS['no-hoard'];
  const example = crownOffers(view).find((offer) => canTake(view, offer));
  const how = example ? [`Take one by its number or its name, as in: crown ${example.option + 1}`] : [];
  return ['', ...hoardLines(session), ...how].join('\n');
}

/** The whole hoard, the first time that it is before the player. */
export function newHoardPanel(session: Session): string[] {
  if (session.isHoardTold || hoardOf(session.match.view).length === 0) return [];
  session.isHoardTold = true;
  return [listCrowns(session).trimStart()];
}

/** What is worn, and how far off the nearest other crown is. */
export function crownLines(view: View): string[] {
  if (hoardOf(view).length === 0) return [];
  const next = nextCrown(crownOffers(view));
  const outlook = next ? ` ${tellNextCrown(next)} (${next.option + 1}, the ${nameOf(next)}).` : '';
  return [`You wear ${crownNames(view) || 'no crown'}.${outlook}`];
}

/** Of those worn. */
export function crownNames(view: View): string {
  return listed(crownsWorn(view).map(({ boon }) => `the ${printable(boon.name)}`));
}

/** With no words, it shows the hoard and asks which. */
export function takeCrown(session: Session, words: string): Reply {
  const { view } = session.match;
  const offers = crownOffers(view);
  const refusal = refusalOf(view, { type: 'crown', option: 0 });
  if (refusal && refusal !== 'crowned') return REFUSALS[refusal];
  const wanted = keyOf(words);
  if (!wanted) {
    if (offers.every(({ isWorn }) => isWorn)) return 'You wear every crown already.';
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

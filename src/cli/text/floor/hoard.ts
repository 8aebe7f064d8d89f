import { crownsLeft, crownsWorn, hoardOf, isHoardOpen, isHoardSealed } from '../../../core/view/crowns.ts';
import { braziersLit } from '../../../core/view/foes.ts';
import { refusalOf } from '../../../core/view/options.ts';
import type { View } from '../../../core/view/view.ts';
import { type CrownOffer, crownOffers, nextCrown } from '../../../play/crowns.ts';
import { printable, quote } from '../../../settings/quote.ts';
import { HOARD_RULE, PRIZES_UNCOUNTED, tellCrownForecast, tellNextCrown } from '../../../text/crowns.ts';
import { REFUSALS } from '../../../text/refusals.ts';
import { count, listed } from '../../../text/words.ts';
import { type Reply, tidy } from '../prompt.ts';
import { act, type Session } from '../session.ts';
import { tellPower } from './inventory.ts';

/** A brazier has just opened the hoard, and the next move would shut it. */
export function isCrownOnOffer(view: View): boolean {
  return Boolean(view.floor?.crownsAtBraziers) && isHoardOpen(view);
}

function coldBraziers(view: View): number {
  return (view.run?.braziers ?? 0) - braziersLit(view);
}

/** Now, or at a brazier still to light. */
function canStillTake(view: View): boolean {
  if (isHoardOpen(view)) return true;
  return !view.battle && !view.ending && !isHoardSealed(view) && crownsLeft(view).length > 0 && coldBraziers(view) > 0;
}

function nameOf({ crown }: CrownOffer): string {
  return printable(crown.boon.name);
}

function hoardLines({ match: { view }, terminal: { colours } }: Session): string[] {
  const hasForecasts = canStillTake(view);
  const lines = crownOffers(view).flatMap((offer) => [
    `  ${offer.option + 1}) ${colours.bold(nameOf(offer))}${offer.isWorn ? ' (worn)' : ''}. ${printable(offer.crown.boon.text)}`,
    `     Curse of ${tellPower(offer.crown.curse)}`,
    ...(hasForecasts && !offer.isWorn ? [`     ${tellCrownForecast(offer)}`] : []),
  ]);
  const caveat = hasForecasts ? [`The forecasts are the dragon’s. ${PRIZES_UNCOUNTED}`] : [];
  return [colours.cyan(`The hoard. ${HOARD_RULE}`), ...lines, ...caveat];
}

/** How to take a crown, or what keeps the hoard shut. Empty if there is nothing to say. */
function tellAccess(view: View): string {
  const [first] = crownsLeft(view);
  if (!first || view.ending) return '';
  if (isHoardOpen(view)) return `Take one by its number or its name, as in: crown ${hoardOf(view).indexOf(first) + 1}`;
  if (isHoardSealed(view)) return REFUSALS['hoard-sealed'];
  if (!view.floor?.crownsAtBraziers) return '';
  return coldBraziers(view) > 0
    ? `${count(coldBraziers(view), 'brazier')} left to light, each for one crown.`
    : 'No brazier is left to open the hoard.';
}

export function listCrowns(session: Session): string {
  const { view } = session.match;
  if (hoardOf(view).length === 0) return REFUSALS['no-hoard'];
  const haste = isCrownOnOffer(view) ? 'You may take one crown now. Any other move but a drink shuts the hoard.' : '';
  return [
    '',
    ...[...hoardLines(session), session.terminal.colours.yellow(haste), tellAccess(view)].filter(Boolean),
  ].join('\n');
}

/** The hoard in brief when it is first before the player, and in full each time that a brazier opens it. */
export function newHoardPanel(session: Session): string[] {
  const { match, terminal, hoardToldAt } = session;
  const { view } = match;
  if (!canStillTake(view)) return [];
  session.hoardToldAt = braziersLit(view);
  if (isHoardOpen(view)) return hoardToldAt === session.hoardToldAt ? [] : [listCrowns(session).trimStart()];
  return hoardToldAt === null ? [terminal.colours.cyan(`The hoard. ${HOARD_RULE} Type crowns to see them.`)] : [];
}

/** What is worn, whether more can be had, and how far off the nearest other crown is. */
export function crownLines(view: View): string[] {
  if (hoardOf(view).length === 0) return [];
  const access = isHoardOpen(view) ? '' : tellAccess(view);
  const next = canStillTake(view) && nextCrown(crownOffers(view));
  const outlook = next && `${tellNextCrown(next)} (${next.option + 1}, the ${nameOf(next)}).`;
  return [[`You wear ${crownNames(view) || 'no crown'}.`, access, outlook].filter(Boolean).join(' ')];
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

import { areStairsWon, foeRooms, partnerOf, pitsLeft, shownClues } from '../../../core/view/floor.ts';
import { omensOf } from '../../../core/view/omens.ts';
import { type FloorView, foeAt, heroOnTurn, type RunView, type View } from '../../../core/view/view.ts';
import { unchartedIn } from '../../../play/chord.ts';
import {
  bestDragonMargin,
  cheaperWays,
  dragonMargin,
  type FightInRoom,
  fightAt,
  isFinale,
} from '../../../play/fights.ts';
import { asDefended } from '../../../play/figures.ts';
import { offeredLastPits } from '../../../play/last-pits.ts';
import { standstillOf } from '../../../play/standstill.ts';
import { stealthAt } from '../../../play/stealth.ts';
import { printable } from '../../../settings/quote.ts';
import { tellCrownsOn } from '../../../text/crowns.ts';
import {
  tellBestDragonMargin,
  tellDragonMargin,
  tellDrinkingFirst,
  tellShove,
  tellUncounted,
  tellWay,
} from '../../../text/fights.ts';
import { tellLastPits } from '../../../text/floor-play.ts';
import { CLUE_RULES, type FloorClue, rulesOn } from '../../../text/floor-rules.ts';
import { biomeName } from '../../../text/floors.ts';
import { tellImpasse } from '../../../text/impasses.ts';
import { tellOmen, tellOmenOn } from '../../../text/omens.ts';
import { tellStake } from '../../../text/sentries.ts';
import { tellNoRest } from '../../../text/stairs.ts';
import { tellObjective } from '../../../text/status.ts';
import { orOtherwise, stealthNotes, tellBarred, tellSneakRisk } from '../../../text/stealth.ts';
import { capitalised, count, listed, place, prizeFor, tellStats } from '../../../text/words.ts';
import type { Session } from '../session.ts';
import { crownLines } from './hoard.ts';
import { CLUE_SIGNS, foeSign, poolLetter } from './labels.ts';
import { drawFloor, floorLegend } from './map.ts';

/** The map, with what its signs cannot hold. */
export function mapPanel(session: Session): string[] {
  return [...drawFloor(session), ...floorLegend(session), ...poolLines(session.match.view)];
}

/** The rules of this floor's clues that the player has not been told yet. */
export function newRulesPanel({ match, preferences: { rulesTold }, terminal: { colours } }: Session): string[] {
  const kinds = rulesOn(match.view).filter((kind) => !rulesTold.has(kind));
  for (const kind of kinds) rulesTold.add(kind);
  return kinds.map((kind) => colours.cyan(tellRule(kind)));
}

export function tellRule(kind: FloorClue): string {
  const signs = kind === 'row-gale' ? `${CLUE_SIGNS[kind]} or ${CLUE_SIGNS['column-gale']}` : CLUE_SIGNS[kind];
  return `${CLUE_RULES[kind].name} (${signs}). ${CLUE_RULES[kind].text}`;
}

function poolLines(view: View): string[] {
  const pools = shownClues(view)
    .filter(({ kind }) => kind === 'pool')
    .map((clue) => {
      const left = unchartedIn(view, clue);
      return `${poolLetter(view, clue.at)} ${clue.count}${left < clue.count ? ` (${left} left)` : ''}`;
    });
  return pools.length > 0 ? [`Pits in each pool: ${pools.join(', ')}.`] : [];
}

export function standingPanel(session: Session, floor: FloorView): string[] {
  const { match, terminal } = session;
  const { view } = match;
  const { bold, cyan, yellow } = terminal.colours;
  const where = `${view.run ? `Floor ${floor.number} of ${view.run.floors}, ` : ''}${biomeName(floor.biome)}`;
  const slips = floor.slips.length > 0 ? `, ${count(floor.slips.length, 'slip')}` : '';
  const impasse = standstillOf(match);
  const noRest = view.run && areStairsWon(view) && tellNoRest(view);
  return [
    ...monsterLines(session),
    bold(`${where}: ${pitsLeft(view)} of ${count(view.totals.pits, 'pit')} to chart${slips}.`),
    ...omensOf(view).map((omen) => cyan(tellOmen(omen))),
    `${tellObjective(view)}.`,
    ...(view.run ? heroLines(view, view.run) : []),
    ...(noRest ? [yellow(noRest)] : []),
    ...crownLines(view).map(cyan),
    ...(impasse
      ? [yellow(tellImpasse(view, impasse) + (impasse === 'lost' ? ' Type resign to end the run.' : ''))]
      : []),
    ...(offeredLastPits(match).length > 0 ? [yellow(`${tellLastPits(view)} Type chart all.`)] : []),
  ];
}

function heroLines(view: View, { skill }: RunView): string[] {
  const hero = heroOnTurn(view);
  const best = bestDragonMargin(view);
  const pack = [count(hero.ropes, 'rope'), count(hero.potions, 'potion'), count(hero.arrows, 'arrow')];
  const finds = [...hero.items.map((item) => `the ${item}`), ...hero.charms.map(({ name }) => printable(name))];
  return [
    `Health ${hero.health}/${hero.maxHealth}, ${tellStats(asDefended(hero))}. Focus ${hero.focus} (${printable(skill.name)} costs ${skill.cost}).`,
    `You carry ${listed([...pack, ...finds])}.`,
    `The dragon, if you met it now with both relics: ${tellDragonMargin(dragonMargin(view))}.`,
    ...(best === null ? [] : [`${tellBestDragonMargin(best)}.`]),
    ...[
      tellUncounted(view),
      foeRooms(view).some((room) => foeAt(view, room)?.victory) ? tellDrinkingFirst(view) : '',
    ].filter(Boolean),
  ];
}

function monsterLines({ match: { view }, terminal: { colours } }: Session): string[] {
  const fights = foeRooms(view).flatMap((room) => fightAt(view, room) ?? []);
  const nameWidth = Math.max(0, ...fights.map(({ foe }) => printable(foe.name).length));
  return fights.flatMap((fight) => {
    const { foe, room, cost, damage, isDeadly } = fight;
    const deadly =
      damage === null
        ? `too strong${isDeadly ? '' : ' for Hit and Guard'}`
        : `would cost ${damage}${isDeadly ? ', and kill you' : ' with Hit and Guard alone'}`;
    const price = cost === null ? colours.red(deadly) : `costs ${cost}`;
    const ways = cheaperWays(view, fight).map(tellWay);
    const saving = ways.length > 0 ? ` (${ways.join('; ')})` : '';
    const outlook = isFinale(view, foe) ? tellDragonMargin(dragonMargin(view)) : price + saving;
    const facts = [outlook, ...factsOf(view, fight)].join('; ');
    const [stealth, risk] = [stealthAt(view, room), tellSneakRisk(view, room)];
    const offers = [
      stealth && `${capitalised(stealthNotes(stealth, heroOnTurn(view)).join('; '))}.`,
      risk && colours.red(risk),
      ...tellStake(view, room),
      foe.stake && tellBarred(view, room),
      tellShove(view, room),
      ...tellCrownsOn(view, room).map((told) => (foe.victory ? `Curse of ${told}` : told)),
    ];
    return [
      `  ${colours.magenta(foeSign(foe))} ${place(view, room)} ${printable(foe.name).padEnd(nameWidth)}  ${facts}`,
      ...offers.filter(Boolean).map((offer) => `      ${offer}`),
    ];
  });
}

function factsOf(view: View, { foe, room }: FightInRoom): string[] {
  const twin = partnerOf(view, room);
  const lost = twin !== undefined && foeAt(view, twin)?.prize;
  const prize = foe.prize && `gives ${prizeFor(heroOnTurn(view), foe.prize)}`;
  return [
    prize,
    twin !== undefined &&
      `beating ${orOtherwise(foe)}it drives off ${place(view, twin)}${lost ? `, and loses you ${prizeFor(heroOnTurn(view), lost)}` : ''}`,
    foe.role === 'guardian' && 'on the stairs',
    foe.role === 'sentry' && `a sentry${foe.stake ? '' : ', which only hides a clue'}`,
    foe.trait && printable(foe.trait.name),
    tellOmenOn(view, room),
  ].filter((fact) => typeof fact === 'string');
}

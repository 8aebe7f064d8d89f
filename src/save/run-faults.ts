import { edgesOf, type Hook, type Power, type Tally } from '../core/rules/powers.ts';
import {
  type Foe,
  type HeroSetup,
  isRelic,
  MOST_CARRIED,
  PIT,
  type Prize,
  type PrizeKind,
  type Relic,
  type Role,
  type RunPlan,
  type Stake,
  type Thing,
  WUMPUS,
} from '../core/rules/scenario.ts';
import { pitWorthUnder } from '../core/view/omens.ts';
import type { Floor } from './floor-faults.ts';
import { suppliesFault } from './supplies.ts';

/** Well above what the game itself deals out. The hints search whole battles, and the orders of a floor's fights. */
const MOST = {
  foeHealth: 130,
  finalHealth: 250,
  hitsToKill: 40,
  heroHealth: 250,
  arrows: 9,
  foes: 10,
  floors: 8,
  focus: 400,
  charms: 16,
  positions: 24_000_000,
};

/** Why a run over these floors, each sound in itself, could not be played. The first of them is where it starts. */
export function runFault(floors: readonly Floor[], run: RunPlan, hero: HeroSetup): string | null {
  const firstOf = (faultOf: (level: Floor) => string | null): string | null =>
    floors.map(faultOf).find(Boolean) ?? null;
  return (
    doorFault(floors) ??
    firstOf(castFault) ??
    firstOf(stakeFault) ??
    goalFault(floors) ??
    powerFault(floors, run) ??
    sizeFault(floors, run, hero) ??
    firstOf((level) => healthFault(level, hero)) ??
    suppliesFault(floors.flatMap(prizesOf)) ??
    searchFault(floors, run, hero)
  );
}

/** Doors count from the second floor, as the first is behind none. */
function doorFault([first, ...deeper]: readonly Floor[]): string | null {
  if (first.floor.number !== 1) return 'its first floor is not number 1';
  const plans = [first, ...deeper].map(({ floor }) => floor);
  const leadDown = plans.every(({ doors, number }) => doors.every((door) => deeper[door]?.floor.number === number + 1));
  if (!leadDown) return 'a door does not lead to the floor below';
  return deeper.every((_, index) => plans.some(({ doors }) => doors.includes(index)))
    ? null
    : 'no door leads to a floor';
}

function castFault({ hazards, occupants, foes, floor: { things, doors, charms, hoard } }: Floor): string | null {
  const thingsOf = (wanted: Thing['kind']): Thing[] => things.filter(({ kind }) => kind === wanted);
  const countRole = (wanted: Role): number => foes.filter(({ role }) => role === wanted).length;
  const [stairs, chests, waysDown] = [thingsOf('stairs'), thingsOf('chest'), Math.min(1, doors.length)];
  if (hazards.some((hazard) => hazard & WUMPUS)) return 'a run holds a Wumpus';
  if (stairs.length !== waysDown) return 'the stairs of a floor do not match its doors';
  if (countRole('guardian') !== waysDown || stairs.some(({ room }) => foes[occupants[room] - 1]?.role !== 'guardian')) {
    return 'a guardian does not stand on the stairs';
  }
  if (chests.length > 1) return 'a floor has two chests';
  if (chests.length > 0 && charms.length === 0) return 'a chest offers no charm';
  if (waysDown > 0 && thingsOf('brazier').length > 0) return 'a brazier stands above the last floor';
  if (waysDown > 0 && hoard) return 'a hoard lies above the last floor';
  if (foes.some(({ stake, role }) => stake && role !== 'sentry')) return 'a monster that is no sentry has a stake';
  if (foes.some(({ wariness, role, victory }) => wariness !== undefined && (victory || role === 'sentry'))) {
    return 'a sentry or the final foe can be sneaked past';
  }
  if (foes.some(({ ransom, wariness, role }) => ransom && (wariness === undefined || role === 'guardian'))) {
    return 'a monster that must be fought has a ransom';
  }
  if (foes.some(({ ransom }) => ransom && isRelic(ransom.kind))) return 'a relic is a ransom';
  if (stakesOf({ foes }).length > 1) return 'a floor has two sentries with a stake';
  return [0, 2].includes(countRole('paired')) ? null : 'a pair is not of two monsters';
}

/** The rules keep these from going below their least. Any other would turn a blow into healing. */
const LESSENED: readonly Hook[] = ['health', 'strength', 'pit-focus'];

function powerFault(floors: readonly Floor[], run: RunPlan): string | null {
  const others = floors.flatMap((level) => [
    ...rulesOf(level),
    ...cursesOf(level),
    ...level.foes.map(({ trait }) => trait),
  ]);
  const effects = [...charmsOf(floors, run), ...others].flatMap((power) => power?.effects ?? []);
  const takes = effects.some(({ hook, amount }) => amount < 0 && !LESSENED.includes(hook));
  return takes ? 'a charm, trait, omen or crown lessens what cannot be lessened' : null;
}

/** The omen and the crowns' boons, which hold against all but the final foe. */
function rulesOf({ floor: { omen, hoard = [] } }: Floor): Power[] {
  return [...(omen ? [omen] : []), ...hoard.map(({ boon }) => boon)];
}

function cursesOf({ floor: { hoard = [] } }: Floor): Power[] {
  return hoard.map(({ curse }) => curse);
}

function sumOf(powers: readonly Power[], figureOf: (power: Power) => number): number {
  return powers.reduce((sum, power) => sum + figureOf(power), 0);
}

function charmsOf(floors: readonly Floor[], run: RunPlan): Power[] {
  return [
    ...run.charms,
    ...floors.flatMap(({ floor }) => floor.charms),
    ...floors.flatMap(stakesOf).map(({ charm }) => charm),
  ];
}

function stakesOf({ foes }: Pick<Floor, 'foes'>): Stake[] {
  return foes.flatMap(({ stake }) => stake ?? []);
}

function stakeFault(level: Floor): string | null {
  const [stake] = stakesOf(level);
  if (!stake?.prize) return null;
  if (isRelic(stake.prize.kind)) return 'a sentry gives up a relic';
  return stake.focus > 0 ? 'a sentry gives up both Focus and a prize' : null;
}

/** Those won by force and those won by wit. */
function prizesOf({ foes }: Floor): Prize[] {
  return foes.flatMap(({ prize, stake, ransom }) => [prize ?? [], stake?.prize ?? [], ransom ?? []].flat());
}

function goalFault(floors: readonly Floor[]): string | null {
  const [last, ...otherEnds] = floors.filter(({ floor }) => floor.doors.length === 0);
  const foes = floors.flatMap((level) => level.foes);
  const [final, ...otherFinals] = foes.filter(({ victory }) => victory);
  if (otherEnds.length + otherFinals.length > 0 || !last.foes.includes(final)) {
    return 'its floors do not end at one final foe';
  }
  if (final.victory !== 'slew-dragon' || final.role || foes.some((foe) => foe !== final && foe.demands.length > 0)) {
    return 'its foes are not those of a run';
  }
  return relicFault(floors, final);
}

/** Every way down passes one floor of each number, and its guardian is the one monster that cannot be missed. */
function relicFault(floors: readonly Floor[], final: Foe): string | null {
  const held = floors.flatMap(({ foes, floor: { number } }) =>
    foes.flatMap(({ prize, role }) => (prize && isRelic(prize.kind) ? [{ relic: prize.kind, number, role }] : [])),
  );
  const isWonOnce = (wanted: Relic): boolean => {
    const holders = held.filter(({ relic }) => relic === wanted);
    const depth = holders[0]?.number;
    return (
      holders.length > 0 &&
      holders.every(({ number, role }) => number === depth && role === 'guardian') &&
      holders.length === floors.filter(({ floor }) => floor.number === depth).length
    );
  };
  const relics = [...final.demands, ...held.map(({ relic }) => relic)];
  return relics.every(isWonOnce) ? null : 'a relic is not won once on every way down';
}

/** Of the tallies that count neither pits nor kills: three clues in each of eight cells. */
const MOST_CLUES_AROUND = 24;

function pitsOf({ hazards }: Floor): number {
  return hazards.filter((hazard) => hazard & PIT).length;
}

function sizeFault(floors: readonly Floor[], run: RunPlan, hero: HeroSetup): string | null {
  const depth = Math.max(...floors.map(({ floor }) => floor.number));
  if (depth > MOST.floors) return `it is more than ${MOST.floors} floors deep`;
  if (floors.some(({ foes }) => foes.length > MOST.foes)) return `a floor has more than ${MOST.foes} monsters`;
  if (mostFocus(floors, run) > MOST.focus) return `it can give more than ${MOST.focus} Focus`;
  if (hero.health > MOST.heroHealth) return `its hero has more than ${MOST.heroHealth} health`;
  if (hero.arrows > MOST.arrows) return `its hero has more than ${MOST.arrows} arrows`;
  if (run.charms.length > MOST.charms) return `its hero has more than ${MOST.charms} charms`;
  return charmsOf(floors, run).some((charm) => mostAdded(charm, 'health', () => MOST.focus) > 0)
    ? 'a charm gives a foe health'
    : null;
}

/** A bound on all that a hero can gain, from every pit and from every monster killed, spared or outwitted. */
function mostFocus(floors: readonly Floor[], run: RunPlan): number {
  const sumByDepth = (figureOf: (level: Floor) => number): number =>
    [...new Set(floors.map(({ floor }) => floor.number))]
      .map((number) => Math.max(...floors.filter(({ floor }) => floor.number === number).map(figureOf)))
      .reduce((sum, figure) => sum + figure);
  const gainBy = (power: Power | undefined, hook: Hook): number =>
    mostAdded(power, hook, (per) => (per === 'focus' || per === 'opened' ? MOST.focus : MOST_CLUES_AROUND));
  const byCharms = (hook: Hook): number =>
    sumOf(run.charms, (charm) => gainBy(charm, hook)) +
    sumByDepth(({ floor }) => Math.max(0, ...floor.charms.map((charm) => gainBy(charm, hook)))) +
    sumByDepth((level) => Math.max(0, ...stakesOf(level).map(({ charm }) => gainBy(charm, hook))));
  const [forKill, forMercy] = [byCharms('exact-focus') + byCharms('kill-focus'), byCharms('mercy')];
  const givenBy = ({ role, trait, stake }: Foe, rules: readonly Power[]): number =>
    Math.max(
      role === 'sentry' ? forMercy + (stake?.focus ?? 0) : 0,
      forKill +
        gainBy(trait, 'exact-focus') +
        sumOf(rules, (rule) => gainBy(rule, 'exact-focus') + gainBy(rule, 'kill-focus')),
    );
  return sumByDepth((level) => {
    const rules = rulesOf(level);
    // A crown that lessens a pit's Focus need not be taken.
    const sure = rules.filter((rule) => rule === level.floor.omen || gainBy(rule, 'pit-focus') > 0);
    const byPits = pitsOf(level) * pitWorthUnder(sure).focus;
    return level.foes.reduce((sum, foe) => sum + givenBy(foe, rules), byPits + (run.floorFocus ?? 0));
  });
}

function mostAdded(power: Power | undefined, wanted: Hook, mostOf: (tally: Tally) => number): number {
  if (!power) return 0;
  return edgesOf([{ ...power, effects: power.effects.filter(({ amount }) => amount > 0) }], mostOf)[wanted];
}

function mostHealthBy(power: Power | undefined, level: Floor): number {
  const most: Partial<Record<Tally, number>> = {
    beaten: level.foes.length,
    opened: level.hazards.length,
    focus: MOST.focus,
  };
  return mostAdded(power, 'health', (per) => most[per] ?? Math.max(pitsOf(level), MOST_CLUES_AROUND));
}

function mostHealth({ health, trait, victory }: Foe, level: Floor, rules: readonly Power[] = []): number {
  const powers = victory ? cursesOf(level) : rules;
  return health + mostHealthBy(trait, level) + sumOf(powers, (power) => mostHealthBy(power, level));
}

/** An omen may bring a monster up to the final foe's limit. */
function healthFault(level: Floor, hero: HeroSetup): string | null {
  const faultOf = (health: number, limit: number): string | null => {
    const most = Math.min(limit, MOST.hitsToKill * hero.strength);
    return health > most ? `a foe can have more than ${most} health` : null;
  };
  const faults = level.foes.map(
    (foe) =>
      faultOf(mostHealth(foe, level), foe.victory ? MOST.finalHealth : MOST.foeHealth) ??
      faultOf(mostHealth(foe, level, rulesOf(level)), MOST.finalHealth),
  );
  return faults.find(Boolean) ?? null;
}

/** The other limits multiply, so a run that is near them all would take seconds for each forecast. */
function searchFault(floors: readonly Floor[], run: RunPlan, hero: HeroSetup): string | null {
  const prizes = floors.flatMap(prizesOf);
  const countsOf = (wanted: PrizeKind, held: number): number =>
    1 + Math.max(held, ...prizes.map(({ kind, upTo = 0 }) => (kind === wanted ? upTo : 0)));
  const uses = Math.floor(mostFocus(floors, run) / run.skill.cost);
  // A charm may fill the quiver.
  const ofHero =
    countsOf('potion', hero.potions) * countsOf('arrows', Math.max(hero.arrows, MOST_CARRIED)) * (uses + 1);
  const ofFoes = (level: Floor): number =>
    level.foes.reduce((sum, foe) => sum + mostHealth(foe, level, rulesOf(level)) * foe.pattern.length, 0);
  const isVast = floors.some((level) => ofHero * ofFoes(level) > MOST.positions);
  return isVast ? 'the battles of a floor are too large for the hints to search' : null;
}

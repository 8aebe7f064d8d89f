import type { JSX } from 'preact';
import { MENU_ORDER } from '../../../modes/modes.ts';
import { HOARD_RULE } from '../../../text/crowns.ts';
import { CORNER_RULE } from '../../../text/stealth.ts';
import type { Keys } from '../../state/keys.ts';
import { CrownPicture } from '../descent/Crown.tsx';
import { ClueRules } from '../floor/RuleCard.tsx';
import { Icon, Sprite } from '../parts/Art.tsx';
import { useSession } from '../parts/session.ts';

type Topic = readonly [title: string, ...items: (readonly [frames: string, lead: string, text: string])[]];

function topics(keys: Keys): Topic[] {
  return [
    ['Ways to play', ...MENU_ORDER.map(({ title, help }) => [help.sprites, `${title}.`, help.text] as const)],
    [
      'On a floor: the Trials and the Descent',
      [
        'token-knight',
        `Enter (${keys.label('explore')})`,
        'any room that a passage joins to one that you have visited. Its number counts the pits in certain rooms: hover or tap to see which.',
      ],
      [
        'pit',
        `Chart (${keys.label('chart')})`,
        'a room that must hold a pit, with a right-click or a long press. You never have to guess, and pencil marks are free. When only pits are left hidden, Chart all takes them in one press.',
      ],
      [
        'note-danger',
        'A slip',
        'is entering a pit, or charting a room that has none. A trial only counts it. In the Descent it costs a rope and seals the floor’s chest, or the lair’s hoard. With no rope left it ends the run.',
      ],
      [
        'token-goblin',
        'Monsters',
        'of the Descent hide their room’s clue, and bar the way. Each shows its prize, and the health that it would cost you.',
      ],
      [
        'token-wolf',
        `Sneak past (${keys.label('sneak')})`,
        `a monster for Focus, and you read its clue and pass through its room. Corner it then, and it yields a ransom in place of its prize. ${CORNER_RULE}`,
      ],
      [
        'focus',
        'Focus',
        'comes from each floor that you reach and each pit that you chart, and pays for sneaking and for your hero’s skill in battle. Spend it now, or save it for the dragon.',
      ],
      [
        'token-spectre',
        'An omen',
        'changes one rule on each floor, such as what a pit gives or when monsters are weakest. Read it before you start. It never touches the dragon.',
      ],
      [
        'token-orc',
        'A sentry',
        'on each floor gives one of two things. Beat it for the charm that it wears, and its clue. Or outwit it for the prize or Focus on its blue gem: enter or chart every room marked with an eye, and it leaves with the charm.',
      ],
      [
        'token-dragon',
        'Four floors',
        'lead to the dragon. Open each chest for a charm, beat the guardian on the stairs, and choose a door.',
      ],
      [
        'crown',
        `Three crowns (${keys.label('hoard')})`,
        `lie in the lair. ${HOARD_RULE} Its card calls it safe if you would win now, likely if the pits and braziers would do, a gamble if you need the prizes too, and rash if even they fall short.`,
      ],
    ],
    [
      'In a cave: the Quest and the Hunt',
      [
        'clue-draft pit',
        'Draft.',
        'The number in a blue circle counts the pits in the rooms next to yours. A tunnel of any length is one step.',
      ],
      [
        'clue-wings token-bats',
        'Wings.',
        'The number on a violet shield counts the rooms with bats. Half the time, bats drop you somewhere else.',
      ],
      [
        'clue-stench token-wumpus',
        'Stench.',
        'The Wumpus is in a room next to yours. It never moves, and cannot be fought.',
      ],
      [
        'note-safe note-maybe',
        'Notes.',
        'A tick is safe. A question mark is yours to work out: in a fair cave you never have to guess. Point at a clue to see the rooms that it counts.',
      ],
    ],
    [
      'Getting about a cave',
      [
        'token-knight',
        'Move',
        'with the arrow keys, or pick any room that you can see to walk there. Drag to scroll, and pinch or turn the wheel to zoom.',
      ],
      [
        'item-arrows',
        `Shoot (${keys.label('shoot')})`,
        'at an exit, 1 to 9 rooms far. An arrow follows tunnels, crosses rooms straight, and kills only where it comes down.',
      ],
      [
        'mark-deadly mark-bats',
        `Mark (${keys.label('mark')})`,
        'a room with a right-click or a long press. A clue dims once your marks account for it, and the game asks before you enter a room marked as deadly.',
      ],
      [
        'ring-gold',
        `Hint (${keys.label('hint')})`,
        `points at the clues, proves a move step by step, then offers it. Explore (${keys.label('explore')}) walks the plainly safe rooms.`,
      ],
    ],
    [
      'Fight',
      [
        'item-strength item-defense',
        'Damage',
        'is strength minus defense, and the faster acts first. There are no dice: each card is exact.',
      ],
      ['move-heavy item-shield', 'Guard', 'halves a blow. Guard a heavy one, and the foe loses its next move.'],
      ['item-potion item-arrows', 'A potion', 'heals half your full health. An arrow ignores defense.'],
      ['cost skull', 'A monster met', 'wears its prize, and the health that beating it now would cost, or a skull.'],
      ['item-boot', 'Run away', 'for free. The foe recovers, but you can come back stronger.'],
    ],
  ];
}

function Link({ to, name = to.replace('https://', '') }: { to: string; name?: string }): JSX.Element {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {name}
    </a>
  );
}

function Picture({ frame }: { frame: string }): JSX.Element {
  if (frame === 'crown') return <CrownPicture option={0} />;
  return frame === 'focus' ? <Icon name={frame} /> : <Sprite frame={frame} />;
}

export function HowToPlay(): JSX.Element {
  const { keys } = useSession();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="dialog-body scrolls" tabIndex={0} aria-label="Rules" data-first>
      {topics(keys).map(([title, ...items]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul class="illustrated">
            {items.map(([frames, lead, text]) => (
              <li key={lead}>
                <span>
                  {frames.split(' ').map((frame) => (
                    <Picture key={frame} frame={frame} />
                  ))}
                </span>
                <p>
                  <b>{lead}</b> {text}
                </p>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <h3>The clues of each biome</h3>
      <ClueRules kinds={['draft', 'glimmer', 'row-gale', 'pool', 'echo', 'reek']} />
      <h3>Gamepad</h3>
      <p>
        In a cave the pad or left stick moves, and the right stick scrolls. A chooses, B goes back, X aims and fires, Y
        hints. The bumpers undo and explore, the triggers zoom or set a shot’s distance, Select marks, and pressing the
        left stick drinks a potion.
      </p>
      <p>
        On a floor the pad moves the cursor, A enters the room and X charts it. The right trigger fights out the monster
        there or, when only pits are left hidden, charts them all. The left bumper, pressed twice, sneaks past the
        monster. In the lair, Start leads to the crowns.
      </p>
      <h3>Credits</h3>
      <p class="muted">
        Figures and icons are modified from <Link to="https://game-icons.net" />, by Lorc, Delapouite, Skoll, Carl Olsen
        and Sbed, under CC BY 3.0, <Link to="https://creativecommons.org/licenses/by/3.0/" />. The fonts are Cinzel and
        Alegreya Sans, under the SIL Open Font License. Made with Phaser and Preact, with sound by ZzFX. See{' '}
        <Link to="./licenses.txt" name="all the licences" />.
      </p>
    </section>
  );
}

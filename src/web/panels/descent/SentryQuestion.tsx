import type { JSX } from 'preact';
import { refusalOf } from '../../../core/view/options.ts';
import { sentryRoom } from '../../../core/view/sentries.ts';
import { heroOnTurn } from '../../../core/view/view.ts';
import { fightAt } from '../../../play/fights.ts';
import { tellFoeFacts } from '../../../text/floor-rooms.ts';
import { LAST_WATCHED, witLabel } from '../../../text/sentries.ts';
import { theFoe } from '../../../text/words.ts';
import { pictureKind } from '../../art.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Modal } from '../dialogs/Dialogs.tsx';
import { Sprite } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { StakeOffers } from './StakeOffers.tsx';

/** Asked before the move that would send a sentry away. It says nothing of whether that move is right. */
export function SentryQuestion({ game, floor }: { game: OpenGame; floor: FloorControls }): JSX.Element | null {
  const { view } = game.match;
  const room = floor.outwitting.value ? sentryRoom(view) : undefined;
  const fight = room === undefined ? null : fightAt(view, room);
  const stake = fight?.foe.stake;
  if (!fight || !stake) return null;
  const isInReach = !refusalOf(view, { type: 'enter', at: fight.room });
  const close = (): void => {
    floor.outwitting.value = null;
  };
  const answers = (
    <>
      {isInReach && <Button onClick={() => floor.answerSentry('fight')}>Fight it</Button>}
      <Button class="outwit" onClick={() => floor.answerSentry('outwit')}>
        Outwit it: <span class="gain">{witLabel(stake, heroOnTurn(view))}</span>
      </Button>
    </>
  );
  return (
    <Modal kind="sentry" title={`Outwit ${theFoe(fight.foe)}?`} leave="Not yet" action={answers} onClose={close}>
      <div class="dialog-body">
        <p class="cornered">
          <Sprite frame={`token-${pictureKind(fight.foe.kind, 'orc')}`} />
          <span>{LAST_WATCHED}</span>
        </p>
        <StakeOffers game={game} stake={stake} way="Make this move.">
          {tellFoeFacts(view, fight).map((fact, index) => (
            <p key={fact} class={index === 0 ? 'price' : undefined}>
              {fact}{' '}
            </p>
          ))}
          {!isInReach && <p>It is out of reach for now.</p>}
        </StakeOffers>
      </div>
    </Modal>
  );
}

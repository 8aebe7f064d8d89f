import type { JSX } from 'preact';
import { HERO_KINDS, HEROES, type HeroKind } from '../../../content/bestiary.ts';
import { OUTFITS, RANKS } from '../../../content/descent.ts';
import { DESCENT } from '../../../modes/descent.ts';
import { tellSkillOf } from '../../../text/choices.ts';
import { tellFigures } from '../../../text/legend.ts';
import { artUrl } from '../../art.ts';
import { Icon, Sprite } from '../parts/Art.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { SettingField } from './SettingField.tsx';
import { Help } from './TextField.tsx';

function RankCaption({ rank }: { rank: number }): JSX.Element {
  const { results, form } = useSession();
  const { name, text } = RANKS[rank];
  const won = results.highestRankWon() ?? -1;
  const best = results.bestScore(DESCENT.level({ ...form.resolved.value.settings, rank }));
  const notes = [rank <= won && 'Won', won >= 0 && rank === won + 1 && 'Next', best !== null && `Best score ${best}`];
  return (
    <>
      <b>
        {rank}. {name} {rank <= won && <Icon name="tick" />}
      </b>{' '}
      <small>{text}</small> <small>{notes.filter(Boolean).join(' · ')}</small>
    </>
  );
}

export function RunFields(): JSX.Element {
  const { form } = useSession();
  const { settings, fields } = form.resolved.value;
  const hero = settings.hero as HeroKind;
  const [seed, rank] = ['seed', 'rank'].flatMap((name) => fields.filter((field) => field.name === name));
  return (
    <>
      <Choices
        label="Hero"
        class="heroes"
        wide
        options={HERO_KINDS}
        chosen={form.problemWith('hero') ? undefined : hero}
        caption={(kind) => (
          <>
            <Sprite frame={`token-${kind}`} />
            {HEROES[kind].name}
          </>
        )}
        onChoose={(kind) => form.edit({ hero: kind })}
      >
        <Help
          help={`${tellFigures({ ...HEROES[hero], ...OUTFITS[hero] })} ${tellSkillOf(hero)}`}
          problem={form.problemWith('hero')}
        />
      </Choices>
      <Choices
        label={rank.label}
        class="ranks"
        wide
        options={[...RANKS.keys()]}
        chosen={form.problemWith('rank') ? undefined : settings.rank}
        caption={(option) => <RankCaption rank={option} />}
        onChoose={(option) => form.edit({ rank: String(option) })}
      >
        <Help help={`${rank.about}. None is locked.`} problem={form.problemWith('rank')} />
      </Choices>
      <SettingField field={seed} />
    </>
  );
}

export function RunPreview(): JSX.Element {
  const { hero } = useSession().form.resolved.value.settings;
  return (
    <div class="pairing">
      <div class="pairing-figures alone">
        <img src={artUrl(`figures/${hero}.webp`)} alt="" />
        <img src={artUrl(`figures/${hero}-weapon.webp`)} alt="" />
      </div>
    </div>
  );
}

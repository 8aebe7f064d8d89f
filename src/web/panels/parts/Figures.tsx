import type { ComponentChildren, JSX } from 'preact';
import type { Figures } from '../../../core/rules/scenario.ts';
import { capitalised } from '../../../text/words.ts';
import { Icon } from './Art.tsx';

const STATS = ['strength', 'defense', 'speed'] as const;

interface StatsProps {
  readonly of: Figures;
  after?(stat: (typeof STATS)[number]): ComponentChildren;
}

export function Stats({ of, after }: StatsProps): JSX.Element {
  return (
    <ul class="stats">
      {STATS.map((stat) => (
        <li key={stat}>
          <Icon name={stat} />
          <span class="stat-name">{capitalised(stat)} </span>
          <b>{of[stat]}</b>
          {after?.(stat)}
        </li>
      ))}
    </ul>
  );
}

interface HealthProps {
  readonly health: number;
  readonly most: number;
  /** Striped: what the chosen action would cost. */
  readonly loss?: number;
  readonly after?: ComponentChildren;
}

export function Health({ health, most, loss = 0, after }: HealthProps): JSX.Element {
  const share = (amount: number): string => `${(100 * amount) / most}%`;
  const lost = Math.min(loss, health);
  const notch = most <= 12 ? 1 : 5 * Math.ceil(most / 70);
  return (
    <>
      <p class="health-figure">
        <Icon name="health" />
        <span class="stat-name">Health </span>
        <b>{health}</b>
        <span class="muted"> / {most}</span>
        {after}
      </p>
      <div class="bar" style={{ '--notch': share(notch) }} aria-hidden="true">
        <div class="bar-fill" style={{ width: share(health) }} />
        {loss > 0 && (
          <>
            <div class="bar-loss" style={{ left: share(health - lost), width: share(lost) }} />
            <b class="bar-figure" style={{ '--middle': share(health - lost / 2), '--digits': `${loss}`.length }}>
              {`−${loss}`}
            </b>
          </>
        )}
      </div>
    </>
  );
}

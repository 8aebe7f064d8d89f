import { batch, computed, signal } from '@preact/signals';
import type { Preview } from '../../modes/mode.ts';
import { modeOf } from '../../modes/modes.ts';
import { resolveSettings, withoutDefaults } from '../../modes/resolve.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Preferences } from './preferences.ts';

/** The text of the form. A setting that is absent takes its default. */
export type Draft = Readonly<Record<string, string>>;

/** The Settings screen. It remembers only the player's own settings, never those of a link or of another game. */
export class SettingsForm {
  readonly draft = signal<Draft>({});
  readonly source = signal<'own' | 'link' | 'game'>('own');
  /** What was wrong with the link that opened it. */
  readonly linkProblems = signal<readonly string[]>([]);
  readonly resolved = computed(() => resolveSettings(this.draft.value));
  /** Its panel works this out and its scene draws it, so that the menu loads no generator. */
  readonly preview = signal<Preview | undefined>(undefined);
  /** The fighters last seen in the duel editor, which outlast a look at the bouts. */
  ownMatch: Draft | null = null;
  readonly #preferences: Preferences;
  /** A seed that the player did not type, and so does not want for every later game. */
  #shownSeed: string | null = null;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  remembered(mode: string): Draft {
    return { ...(this.#preferences.value.drafts[mode] ?? modeOf({ mode }).firstDraft), mode };
  }

  /** Changes the player's own settings from outside the form. */
  remember(mode: string, changes: Draft): void {
    const { drafts } = this.#preferences.value;
    this.#preferences.change({ drafts: { ...drafts, [mode]: { ...this.remembered(mode), ...changes } } });
  }

  showOwn(mode: string): void {
    this.#show(this.remembered(mode), 'own');
  }

  showLink(given: Draft, problems: readonly string[]): void {
    this.#show(given, 'link', problems);
  }

  showGame(settings: Settings): void {
    const [own, played] = [{ ...this.remembered(settings.mode), seed: settings.seed }, withoutDefaults(settings)];
    const isOwn = JSON.stringify(withoutDefaults(resolveSettings(own).settings)) === JSON.stringify(played);
    this.#show(isOwn ? own : played, isOwn ? 'own' : 'game');
    this.#shownSeed = settings.seed;
  }

  chooseMode(mode: string): void {
    this.showOwn(mode);
    this.#preferences.change({ mode });
  }

  replace(next: Draft): void {
    batch(() => {
      this.#setDraft(next);
      this.linkProblems.value = [];
    });
    if (this.source.value !== 'own') return;
    const { mode } = this.resolved.value.settings;
    const { drafts } = this.#preferences.value;
    const own = next.seed === this.#shownSeed ? { ...next, seed: drafts[mode]?.seed ?? '' } : next;
    this.#preferences.change({ mode, drafts: { ...drafts, [mode]: own }, ownMatch: this.ownMatch });
  }

  edit(changes: Draft): void {
    this.replace({ ...this.draft.value, ...changes });
  }

  problemWith(name: string): string | undefined {
    return this.resolved.value.problems.find((problem) => problem.name === name)?.message;
  }

  #show(given: Draft, source: 'own' | 'link' | 'game', problems: readonly string[] = []): void {
    const { settings, fields } = resolveSettings(given);
    const shown = Object.entries(given).filter(([name]) => fields.some((field) => field.name === name));
    this.#shownSeed = null;
    this.ownMatch = this.#preferences.value.ownMatch;
    batch(() => {
      this.#setDraft({ ...Object.fromEntries(shown), mode: settings.mode });
      this.source.value = source;
      this.linkProblems.value = problems;
    });
  }

  #setDraft(draft: Draft): void {
    this.draft.value = draft;
    if (!this.resolved.value.settings.foe) return;
    const { seed: _, ...fighters } = draft;
    this.ownMatch = fighters;
  }
}

import type { Counsel } from '../core/advise/counsel.ts';
import type { Hint } from '../core/advise/hint.ts';
import type { View } from '../core/view/view.ts';
import type { Wording } from './reasons.ts';

export function nudgeCounsel(_view: View, _counsel: Counsel): string {
  return 'Weigh what is left on this floor.';
}

export function tellCounsel(_view: View, hint: Hint, _counsel: Counsel, _wording: Wording): string {
  return `Next: ${hint.action.type}.`;
}

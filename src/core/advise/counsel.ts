/** Why a hint of a run advises what it does, where no proof is the reason. */
export type Counsel = { readonly about: 'stairs' };

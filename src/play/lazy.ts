/** Puts a search off until it is asked for, and makes it only once. */
export function lazy<Found>(search: () => Found): () => Found {
  let kept: { readonly found: Found } | undefined;
  return () => {
    kept ??= { found: search() };
    return kept.found;
  };
}

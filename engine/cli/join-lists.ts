// Lets an option that takes a list be given more than once.

/** Commander calls this with each value in turn, and would otherwise keep only the last. */
export function joinLists(value: string, earlier: string | undefined): string {
  return earlier ? `${earlier},${value}` : value;
}

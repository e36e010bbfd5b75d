// The error for a name that is not among the choices.

import distance from 'leven';

const LONGEST_QUOTE = 80;
/** A longer list would bury the likely choice, so it is given only where there is none. */
const LONGEST_LIST = 40;

/** An error such as `Unknown mod "dahs". Did you mean "dash"? Choose from: dash, jetpack.` */
export function unknownName(kind: string, given: unknown, choices: Iterable<string>): Error {
  const name = String(given);
  const known = [...choices];
  const quoted = name.length > LONGEST_QUOTE ? `${name.slice(0, LONGEST_QUOTE)}…` : name;
  if (known.length === 0) return new Error(`Unknown ${kind} "${quoted}". There are none to choose from.`);

  const typed = quoted.toLowerCase();
  const nearest = known.reduce((best, other) => (distance(typed, other) < distance(typed, best) ? other : best));
  const isNear = distance(typed, nearest.toLowerCase()) <= Math.max(2, nearest.length / 3);
  const hint = isNear ? ` Did you mean "${nearest}"?` : '';
  const list = isNear && known.length > LONGEST_LIST ? '' : ` Choose from: ${known.join(', ')}.`;

  return new Error(`Unknown ${kind} "${quoted}".${hint}${list}`);
}

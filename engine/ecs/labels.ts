// Short strings as numbers, so that typed arrays can hold them. An id is a hash of its text: the tables here are
// caches that give the same answers in every world and process, not state.

const idsByText = new Map<string, number>([['', 0]]);
const textsById = new Map<number, string>([[0, '']]);

/** 30-bit FNV-1a: small enough for JavaScript engines to keep unboxed. */
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}

/** The number that a `label` column holds for this text. */
export function labelId(text: string): number {
  const known = idsByText.get(text);
  if (known !== undefined) return known;

  const id = hashText(text);
  const rival = textsById.get(id);
  if (rival !== undefined) throw new Error(`The labels "${text}" and "${rival}" have the same id. Rename one.`);

  idsByText.set(text, id);
  textsById.set(id, text);
  return id;
}

/** The text behind a number from a `label` column. */
export function labelText(id: number): string {
  return textsById.get(id) ?? '';
}

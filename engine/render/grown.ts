// Typed arrays that grow to fit.

type Numbers = Int8Array | Uint8Array | Int32Array | Uint32Array | Float32Array;

/** The list itself if it holds `length` numbers, and else a copy with room to spare. */
export function grown<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;

  const larger = new (list.constructor as new (length: number) => List)(Math.max(length, list.length * 2));
  larger.set(list);
  return larger;
}

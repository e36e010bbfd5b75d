// Compares two texts of a level file.

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

/** Git and text editors change byte-order marks and line endings by themselves, so those do not count. */
export function isSameText(one: string, other: string): boolean {
  return plain(one) === plain(other);
}

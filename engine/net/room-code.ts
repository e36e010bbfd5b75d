// The codes that name rooms. A client makes the code, so that a proxy can choose a relay by it.

/** 32 signs, without those that are misread as digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** 100 bits. */
const NEW_CODE_LENGTH = 20;
const ROOM_CODE = /^[\w-]{1,64}$/;

/** A code that cannot be guessed. */
export function newRoomCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(NEW_CODE_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** Returns `text`, or throws if it cannot name a room. */
export function checkRoomCode(text: string): string {
  if (ROOM_CODE.test(text)) return text;
  throw new Error('That is not a room code. A code has 1 to 64 letters, digits, "-" or "_".');
}

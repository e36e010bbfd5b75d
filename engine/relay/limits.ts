// What the relay allows a client, a room and an address. docs/making-games/hosting.md has the same table.

import { MAX_MESSAGE_BYTES } from '../net/wire.ts';

const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  /** One message. The wire reader allows no more, so this can only be lowered. */
  messageBytes: MAX_MESSAGE_BYTES,
  /** A `hello` or a `start`, whose setup may hold a level. */
  setupBytes: 2 * MIB,
  /** A state that the relay has asked for. */
  stateBytes: 8 * MIB,
  /** A connection's steady rate. Playing takes about 65, and a slider that the host drags adds one a frame. */
  messagesPerSecond: 400,
  /** What it may send at once, as it does after a stall. */
  messageBurst: 3000,
  /** The same two in bytes. A state that was asked for is not counted. */
  bytesPerSecond: 128 * KIB,
  byteBurst: 8 * MIB,

  rooms: 200,
  roomsPerAddress: 16,
  /** Players and spectators. */
  membersPerRoom: 16,
  connections: 2000,
  connectionsPerAddress: 64,
  /** In code points. A longer name is cut. */
  nameLength: 24,

  /** A room's frames. Past either limit the oldest go. */
  storedBytes: 4 * MIB,
  storedTicks: 108_000,
  /** Input further ahead of the clock is ignored. */
  aheadTicks: 120,
  /** The host's orders that wait for a frame. */
  orderBytes: 256 * KIB,

  /** A connection is closed that has not said hello by then, or from which nothing has come for so long. */
  silenceMs: 15_000,
  /** A connection is closed whose unread bytes stay above `backlogBytes` for `backlogMs`, or ever pass `bufferBytes`. */
  backlogBytes: 256 * KIB,
  backlogMs: 30_000,
  bufferBytes: 24 * MIB,

  /** How long a member who has dropped out keeps its seat. */
  rejoinMs: 30_000,
  /** How long a room is kept with nobody connected. */
  emptyRoomMs: 60_000,
};

export type Limits = Readonly<typeof LIMITS>;

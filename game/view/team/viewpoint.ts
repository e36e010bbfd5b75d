// Whom a view follows, and where each player is looking.

import { type Entity, entityOfSeat, lerp, type ReadonlyWorld, seatOf, Transform, Vec3, wrapAngle } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { isAlive } from '../../sim/damage.ts';
import { BledOut } from '../../sim/player/downed.ts';
import { Intent, Player } from '../../sim/player/player.ts';
import { easing } from '../easing.ts';
import { definePlayerState } from './per-player.ts';

type Angles = FrameContext['look'];

/** One who is out sees their own fall for this long before the view moves to a teammate. */
const LINGER_SECONDS = 1.5;
/** A teammate's view arrives in steps, and is corrected by each rollback. It is followed at this rate. */
const LOOK_PER_SECOND = 30;

const Watching = defineViewState('game.Watching', () => ({ lastInAt: -Infinity, teammate: 0 }));
const easedLook = definePlayerState('game.EasedLook', () => ({ yaw: 0, pitch: 0, seconds: -Infinity }));

function isStanding(world: ReadonlyWorld, player: Entity): boolean {
  return world.has(player, Player) && isAlive(world, player);
}

/** The nearest who stands. If nobody does, the view stays with `last`, or with anyone if that one has left. */
function nextToWatch(world: ReadonlyWorld, last: Entity): Entity {
  const { position } = world.store(Transform);
  const distanceTo = (player: Entity): number => Vec3.distance(position.get(player), position.get(last));
  const candidates = Array.from(world.query(Player)).filter((player) => isStanding(world, player));
  const [nearest] = candidates.sort((a, b) => distanceTo(a) - distanceTo(b));

  return nearest ?? (world.has(last, Player) ? last : world.first(Player));
}

/** The seat's own player, or a teammate while that one is out or has yet to join. 0 if the match has no player. */
export function shownPlayer({ world, seat, seconds, state }: FrameContext): Entity {
  const own = entityOfSeat(world, seat);
  const watching = state(Watching);

  if (own && !world.has(own, BledOut)) Object.assign(watching, { lastInAt: seconds, teammate: 0 });
  if (own && seconds - watching.lastInAt < LINGER_SECONDS) return own;

  if (!isStanding(world, watching.teammate)) watching.teammate = nextToWatch(world, watching.teammate || own);
  return watching.teammate;
}

/** The view angles of any player. The seat's own are the newest, so that looking has no lag. */
export function lookOf(context: FrameContext, player: Entity): Angles {
  const { world, seat, seconds } = context;
  if (seatOf(world, player) === seat) return context.look;

  const { yaw, pitch } = world.store(Intent);
  const look = easedLook(context, player);
  const share = easing(LOOK_PER_SECOND, seconds - look.seconds);

  look.yaw = wrapAngle(look.yaw + wrapAngle(yaw[player] - look.yaw) * share);
  look.pitch = lerp(look.pitch, pitch[player], share);
  look.seconds = seconds;
  return look;
}

export function nameOf({ world, seats }: Pick<FrameContext, 'world' | 'seats'>, player: Entity): string {
  const seat = seatOf(world, player);
  return seats.find((holder) => holder.seat === seat)?.name ?? `Player ${seat + 1}`;
}

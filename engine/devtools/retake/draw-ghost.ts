// Draws an earlier take over the playing one: see-through figures where things were, and the player's trail.

import type { FrameContext } from '../../client/presentation/view.ts';
import type { Entity } from '../../ecs/component.ts';
import type { Pose, Tracks } from '../../match/retake/tracks.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { type InstanceList, PLAYBACK } from '../../render/scene/instance-list.ts';
import { RECORD } from '../../render/scene/record.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';

export const GHOST_COLOR = 0x4fd8ff;
export const TAKE_COLOR = 0xffb340;

const GHOST = { opacity: 0.6, glow: 0.55 };
/** A ghost nearer than this to its entity, in metres, would only flicker through it. */
const LEAST_GAP = 0.15;
/** What a game draws within this distance of an entity is taken to be its figure. */
const FIGURE_REACH = 0.1;
const MARKER_HEIGHT = 2;
/** Lines are one pixel wide, so a trail is a few of them side by side, clear of the ground. */
const TRAIL = { stepTicks: 2, strands: [0.05, 0.06, 0.07, 0.08, 0.09] };
/** A longer step, in metres, is a teleport. */
const LONGEST_STRIDE = 4;

export function drawTrail({ lines }: RenderScene, tracks: Tracks, color: number): void {
  for (let step = TRAIL.stepTicks; step < tracks.length; step += TRAIL.stepTicks) {
    const from = tracks.pose(0, step - TRAIL.stepTicks)?.position;
    const to = tracks.pose(0, step)?.position;
    if (!from || !to || Vec3.distance(from, to) > LONGEST_STRIDE) continue;

    for (const lift of TRAIL.strands) lines.add(Vec3.raised(from, lift), Vec3.raised(to, lift), color);
  }
}

/** Some numbers of an instance's record, from the word at `offset` on. */
function recordPart({ floats }: InstanceList, instance: number, offset: number, count: number): Float32Array {
  const start = instance * RECORD.words + offset;
  return floats.slice(start, start + count);
}

/** The last of the first `count` instances that stands at this point, or -1. Scenery comes first, and so loses. */
function findFigure({ floats }: InstanceList, count: number, at: Vec3): number {
  for (let index = count - 1; index >= 0; index--) {
    const start = index * RECORD.words + RECORD.position;
    if (Vec3.distance(at, [floats[start], floats[start + 1], floats[start + 2]]) < FIGURE_REACH) return index;
  }
  return -1;
}

/** Draws a figure a second time, at `place`, and turned by `turn`. */
function copyFigure(instances: InstanceList, figure: number, place: Vec3, turn: Quat): void {
  const rotation = Quat.product(turn, recordPart(instances, figure, RECORD.rotation, 4));
  const scale = recordPart(instances, figure, RECORD.scale, 3);
  const ghost = instances.add(instances.models[figure], place, rotation, scale);

  instances.flags[ghost] = instances.flags[figure];
  instances.poses[ghost] = instances.poses[figure];
  instances.playback.copyWithin(ghost * PLAYBACK.words, figure * PLAYBACK.words, (figure + 1) * PLAYBACK.words);
  instances.setCastsShadow(ghost, false);
  instances.setOpacity(ghost, GHOST.opacity);
  instances.setFlash(ghost, GHOST_COLOR, GHOST.glow);
}

/** Borrows whatever the game has drawn for the entity, so that it works with any view. */
export function drawGhost({ scene, between }: FrameContext, entity: Entity, pose: Pose, drawn: number): void {
  const now = between.position(entity);
  if (entity && Vec3.distance(now, pose.position) < LEAST_GAP) return;

  scene.instances.writeEntityRecords();
  const figure = entity ? findFigure(scene.instances, drawn, now) : -1;
  if (figure < 0) {
    scene.lines.add(pose.position, Vec3.raised(pose.position, MARKER_HEIGHT), GHOST_COLOR);
    return;
  }

  const turn = Quat.product(pose.rotation, Quat.inverse(between.rotation(entity)));
  copyFigure(scene.instances, figure, pose.position, turn);
}

/** `step` counts ticks from the start of the span. */
export function drawGhosts(context: FrameContext, tracks: Tracks, step: number): void {
  const drawn = context.scene.instances.count;

  for (const [track, reference] of tracks.followed.entries()) {
    const pose = tracks.pose(track, step);
    if (pose) drawGhost(context, context.world.resolve(reference), pose, drawn);
  }
}

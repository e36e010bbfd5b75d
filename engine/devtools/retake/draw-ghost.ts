// Draws an earlier take over the playing one: see-through figures where things were, and the player's trail.

import type { FrameContext } from '../../client/presentation/view.ts';
import type { Entity } from '../../ecs/component.ts';
import type { Tracks } from '../../match/retake/tracks.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { type InstanceList, PLAYBACK, RECORD } from '../../render/scene/instance-list.ts';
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

const place = Vec3.create();
const now = Vec3.create();
const from = Vec3.create();
const to = Vec3.create();
const turn = Quat.create();
const undo = Quat.create();
const drawnTurn = Quat.create();

export function drawTrail({ lines }: RenderScene, tracks: Tracks, color: number): void {
  for (let step = TRAIL.stepTicks; step < tracks.length; step += TRAIL.stepTicks) {
    if (!tracks.position(place, 0, step - TRAIL.stepTicks) || !tracks.position(now, 0, step)) continue;
    if (Vec3.distance(place, now) > LONGEST_STRIDE) continue;

    for (const lift of TRAIL.strands) {
      lines.add(
        Vec3.set(from, place[0], place[1] + lift, place[2]),
        Vec3.set(to, now[0], now[1] + lift, now[2]),
        color,
      );
    }
  }
}

/** The last of the first `count` instances that stands at this point, or -1. Scenery comes first, and so loses. */
function findFigure({ floats }: InstanceList, count: number, at: Vec3): number {
  for (let index = count - 1; index >= 0; index--) {
    const start = index * RECORD.words + RECORD.position;
    if (Vec3.distance(at, Vec3.set(from, floats[start], floats[start + 1], floats[start + 2])) < FIGURE_REACH)
      return index;
  }
  return -1;
}

/** Draws a figure a second time, at `place`, and turned by `turn`. */
function copyFigure(instances: InstanceList, figure: number): void {
  const start = figure * RECORD.words;
  for (let part = 0; part < 4; part++) drawnTurn[part] = instances.floats[start + RECORD.rotation + part];
  for (let part = 0; part < 3; part++) to[part] = instances.floats[start + RECORD.scale + part];

  const ghost = instances.add(instances.models[figure], place, Quat.multiply(drawnTurn, turn, drawnTurn), to);
  instances.flags[ghost] = instances.flags[figure];
  instances.poses[ghost] = instances.poses[figure];
  instances.playback.copyWithin(ghost * PLAYBACK.words, figure * PLAYBACK.words, (figure + 1) * PLAYBACK.words);
  instances.setCastsShadow(ghost, false);
  instances.setOpacity(ghost, GHOST.opacity);
  instances.setFlash(ghost, GHOST_COLOR, GHOST.glow);
}

/** Borrows whatever the game has drawn for the entity, so that it works with any view. */
function drawGhost({ scene, between }: FrameContext, entity: Entity, drawn: number): void {
  if (entity && Vec3.distance(between.position(now, entity), place) < LEAST_GAP) return;

  const figure = entity ? findFigure(scene.instances, drawn, now) : -1;
  if (figure < 0) {
    scene.lines.add(place, Vec3.set(to, place[0], place[1] + MARKER_HEIGHT, place[2]), GHOST_COLOR);
    return;
  }

  between.rotation(undo, entity);
  undo[3] = -undo[3];
  Quat.multiply(turn, turn, undo);
  copyFigure(scene.instances, figure);
}

/** `step` counts ticks from the start of the span. */
export function drawGhosts(context: FrameContext, tracks: Tracks, step: number): void {
  const drawn = context.scene.instances.count;

  for (let track = 0; track < tracks.followed.length; track++) {
    if (!tracks.position(place, track, step)) continue;

    tracks.rotation(turn, track, step);
    drawGhost(context, context.world.resolve(tracks.followed[track]), drawn);
  }
}

// Draws a trail as a glowing line with arrowheads, and marks places on it. All is made of boxes, since lines are thin.

import type { ModelCatalog } from '../../../client/presentation/model-catalog.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { RenderScene } from '../../../render/scene/render-scene.ts';
import { GHOST_COLOR, TAKE_COLOR } from '../../retake/draw-ghost.ts';
import type { Trail } from './trail.ts';

export const TRAIL_COLORS = { last: GHOST_COLOR, retake: TAKE_COLOR, bot: 0xb45cff, death: 0xff3b30 };

export type TrailKind = keyof typeof LIFTS;

/** Above the feet, in metres. They differ, so that trails along one path all show. */
const LIFTS = { last: 0.1, retake: 0.25, bot: 0.4 };

/** In metres. A longer step in one tick is a teleport. */
const STROKE = { length: 0.5, longestStep: 4 };
/** A width grows with its distance from the camera, so that it keeps a few pixels. */
const WIDTH = { least: 0.06, perMetre: 0.004 };
/** The wings are `widths` widths long. Where the line is wider, there are fewer. */
const ARROW = { everyStrokes: 6, widths: 5, spread: 0.5 };
/** Of a long run, only the end is drawn. */
const MOST_STROKES = 8000;
const MARK = { height: 2, arm: 0.6 };
const GLOW = 0.7;

interface Stroke {
  readonly from: ReadonlyVec3;
  readonly center: Vec3;
  readonly rotation: Quat;
  readonly length: number;
}

/** One seat's strokes up to `tick`. */
interface Line {
  readonly strokes: Stroke[];
  tick: number;
  pen?: Vec3;
}

const lines = new WeakMap<Trail, Line[]>();

function strokeOf(from: ReadonlyVec3, to: ReadonlyVec3): Stroke {
  const step = Vec3.difference(to, from);
  const rotation = Quat.euler(Math.atan2(-step[0], -step[2]), Math.atan2(step[1], Vec3.lengthXZ(step)));

  return { from, center: Vec3.mixed(from, to, 0.5), rotation, length: Vec3.length(step) };
}

/** A trail may still be growing, so its strokes are made as they come. */
function strokesOf(trail: Trail, seat: number, lift: number): Stroke[] {
  const ofSeats = lines.get(trail) ?? [];
  const line = ofSeats[seat] ?? { strokes: [], tick: 0 };

  ofSeats[seat] = line;
  lines.set(trail, ofSeats);

  for (; line.tick <= trail.lastTick; line.tick++) {
    const feet = trail.poseAt(seat, line.tick)?.position;
    const to = feet && Vec3.raised(feet, lift);
    const distance = line.pen && to ? Vec3.distance(line.pen, to) : Infinity;
    if (distance < STROKE.length) continue;

    if (line.pen && to && distance < STROKE.longestStep) line.strokes.push(strokeOf(line.pen, to));
    line.pen = to;
  }
  return line.strokes;
}

function widthAt({ camera }: RenderScene, place: ReadonlyVec3): number {
  const [x, y, z] = camera.position;
  return Math.max(WIDTH.least, WIDTH.perMetre * Vec3.distance(place, [x, y, z]));
}

function drawStroke(scene: RenderScene, box: number, { center, rotation, length }: Stroke, color: number): void {
  const { instances } = scene;
  const width = widthAt(scene, center);
  const index = instances.add(box, center, rotation, [width, width, length + width / 2]);

  instances.setTint(index, 0);
  instances.setFlash(index, color, GLOW);
  instances.setCastsShadow(index, false);
}

function drawArrow(scene: RenderScene, box: number, { from: tip, rotation }: Stroke, color: number): void {
  const length = ARROW.widths * widthAt(scene, tip);

  for (const side of [-ARROW.spread, ARROW.spread]) {
    drawStroke(scene, box, strokeOf(tip, Vec3.moved(tip, Vec3.rotated([side, 0, 1], rotation), length)), color);
  }
}

export function drawTrail(scene: RenderScene, models: ModelCatalog, trail: Trail, kind: TrailKind): void {
  const box = models.id('engine.box');
  const color = TRAIL_COLORS[kind];

  for (const seat of trail.seats) {
    const strokes = strokesOf(trail, seat, LIFTS[kind]);

    for (let index = Math.max(0, strokes.length - MOST_STROKES); index < strokes.length; index++) {
      const stroke = strokes[index];
      const spacing = ARROW.everyStrokes * 2 ** Math.round(Math.log2(widthAt(scene, stroke.from) / WIDTH.least));

      drawStroke(scene, box, stroke, color);
      if ((index + 1) % spacing === 0) drawArrow(scene, box, stroke, color);
    }
  }
}

/** A post that faces the camera, with a cross for a death and otherwise a diamond. */
export function drawMark(scene: RenderScene, models: ModelCatalog, at: ReadonlyVec3, kind: TrailKind | 'death'): void {
  const size = widthAt(scene, at) / WIDTH.least;
  const height = MARK.height * Math.sqrt(size);
  const arm = MARK.arm * Math.sqrt(size);
  const [x, y, z, w] = scene.camera.rotation;
  const top = Vec3.raised(at, height);
  const corner = (right: number, up: number): Vec3 => Vec3.moved(top, Vec3.rotated([right, up, 0], [x, y, z, w]), arm);

  const cross = [strokeOf(corner(-1, -1), corner(1, 1)), strokeOf(corner(-1, 1), corner(1, -1))];
  const diamond = [-1, 1].flatMap((right) => [-1, 1].map((up) => strokeOf(corner(right, 0), corner(0, up))));

  for (const stroke of [strokeOf(at, top), ...(kind === 'death' ? cross : diamond)]) {
    drawStroke(scene, models.id('engine.box'), stroke, TRAIL_COLORS[kind]);
  }
}

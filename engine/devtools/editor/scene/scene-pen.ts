// Draws the editor's lines: plain ones that things hide, and bold ones that nothing does.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { RenderScene } from '../../../render/scene/render-scene.ts';
import { COLOR } from './colors.ts';
import { curve, type Segment } from './volumes.ts';

/** Lines on top lie at this many times the camera's near distance. */
const TOP_DEPTH = 2;
/** The lines that make up a bold one, in pixels to its side. */
const RIM_OFFSETS = [-2, 2];
const CORE_OFFSETS = [-1.1, -0.4, 0.4, 1.1];
const THIN_OFFSETS = [-0.3, 0.3];
const DASH_METRES = 0.3;
const MOST_DASHES = 60;

/** The line shader doubles a colour's light, which would bleach it. */
function dimmed(color: number): number {
  return ((color >> 1) & 0x7f7f7f) + ((color >> 3) & 0x1f1f1f);
}

export function dashes(from: ReadonlyVec3, to: ReadonlyVec3): Segment[] {
  const count = Math.min(Math.ceil(Vec3.distance(from, to) / (2 * DASH_METRES)), MOST_DASHES);
  return curve(2 * count + 1, (share) => Vec3.mixed(from, to, share)).filter((_, step) => step % 2 === 0);
}

export class ScenePen {
  private readonly scene: RenderScene;
  private readonly forward: Vec3;
  /** The size of a pixel at a depth of one metre. */
  private readonly pixel: number;

  /** Good for one frame, in a picture of this height. */
  constructor(scene: RenderScene, heightPixels: number) {
    this.scene = scene;
    this.forward = Vec3.rotated([0, 0, -1], scene.camera.rotation);
    this.pixel = (2 * Math.tan(scene.camera.fovY / 2)) / heightPixels;
  }

  lines(segments: readonly Segment[], color: number): void {
    for (const [from, to] of segments) this.scene.lines.add(from, to, dimmed(color));
  }

  onTop(segments: readonly Segment[], color: number): void {
    this.drawFlat(this.flatten(segments), THIN_OFFSETS, color);
  }

  /** On top, and between dark rims. */
  bold(segments: readonly Segment[], color: number): void {
    const flat = this.flatten(segments);

    this.drawFlat(flat, RIM_OFFSETS, COLOR.rim);
    this.drawFlat(flat, CORE_OFFSETS, color);
  }

  private get depth(): number {
    return this.scene.camera.near * TOP_DEPTH;
  }

  /** Cuts off what is behind the camera, and slides the rest along the lines of sight into one plane just before it. */
  private flatten(segments: readonly Segment[]): Segment[] {
    const eye = this.scene.camera.position;
    const top = this.depth;
    const depthOf = (point: ReadonlyVec3): number => Vec3.dot(Vec3.difference(point, eye), this.forward);

    const flatten = (end: ReadonlyVec3, other: ReadonlyVec3): Vec3 => {
      const depth = depthOf(end);
      return depth < top
        ? Vec3.mixed(end, other, (top - depth) / (depthOf(other) - depth))
        : Vec3.mixed(eye, end, top / depth);
    };
    return segments
      .filter(([from, to]) => depthOf(from) > top || depthOf(to) > top)
      .map(([from, to]) => [flatten(from, to), flatten(to, from)]);
  }

  private drawFlat(flat: readonly Segment[], offsets: readonly number[], color: number): void {
    for (const [from, to] of flat) {
      const side = Vec3.normalized(Vec3.crossProduct(Vec3.difference(to, from), this.forward));

      for (const offset of offsets) {
        const shift = offset * this.pixel * this.depth;
        this.scene.lines.add(Vec3.moved(from, side, shift), Vec3.moved(to, side, shift), dimmed(color));
      }
    }
  }
}

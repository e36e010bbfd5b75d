// The editor's camera: where it is, and how keys, drags and the wheel move it.

import { clamp } from '../../../../math/scalar.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import type { Camera } from '../../../../render/scene/render-scene.ts';
import { headingOf, turnedBy } from '../../../inspect/flying.ts';
import { type Box, byAxis, centerOf, sizeOf } from '../geometry/box.ts';
import type { Pixel, View } from '../geometry/view.ts';
import { reachOf, surfaceBelow, surfaceOrGround, type Workspace } from '../workspace.ts';
import { flown, framing, lookingAt, orbited, type Pose, rotationOfPose, shifted, zoomed } from './camera-moves.ts';
import { FlightKeys } from './flight-keys.ts';

/** Takes how far the pointer has moved since the last call, in pixels. */
export type CameraDrag = (pixelsX: number, pixelsY: number) => void;

/** In metres a second. Between these, it flies as far in a second as what it looks at is away. */
const SPEED = { least: 5, most: 60 } as const;
const ZOOM_PER_PIXEL = 0.0016;
/** In metres. The first view is of the ground this far ahead of the game's camera, from this far back and up. */
const FIRST_VIEW = { ahead: 7, back: 8, height: 9 } as const;
/** In metres, from whatever is in the camera's way. */
const HEADROOM = 0.6;
/** In radians. */
const STEEPER_PITCHES = [-0.9, -1.4];
/** In metres. Once the game's camera has gone this far, the editor's follows. */
const FAR_MOVE = 20;

export class EditorCamera {
  readonly keys = new FlightKeys();

  private readonly workspace: Workspace;
  private pose: Pose = lookingAt([0, 9, 14], [0, 0, 0]);
  /** To what was last looked at, in metres. It stands in where the pointer is on the sky. */
  private distance = 16;
  private wasFlying = false;
  private enteredFrom: ReadonlyVec3 | undefined;
  /** The last rise, and the pose that it gave. */
  private risen: { origin: ReadonlyVec3; direction: ReadonlyVec3; pose: Pose } | undefined;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  get yaw(): number {
    return this.pose.yaw;
  }

  /** Starts above the game's camera, unless that has stayed near where it last did so, or has fallen off the level. */
  enter(ofGame?: Camera): void {
    const { start } = this.workspace.editor.document.level;
    // At the first entry the models are still loading, so there is no ground to find.
    const from = ofGame && (!this.enteredFrom || this.isOverGround(ofGame)) ? ofGame : undefined;
    const position = from ? Vec3.copy(Vec3.create(), from.position) : Vec3.raised(start.at, 2);
    const hasStayed = this.enteredFrom && (!from || Vec3.distance(this.enteredFrom, position) < FAR_MOVE);
    const isNearby = this.enteredFrom && Vec3.distance(this.pose.position, position) < FAR_MOVE;

    if (!hasStayed && !isNearby) this.riseFrom(position, Vec3.rotated([0, 0, -1], (from ?? start).rotation));
    this.enteredFrom = position;
  }

  /** Call it once the models have loaded. If it has risen through a roof that was not there yet, it comes back in. */
  returnIndoors(): void {
    if (this.risen?.pose !== this.pose) return;

    const { origin, direction, pose } = this.risen;
    if (this.clearLength(origin, pose.position) < Vec3.distance(origin, pose.position) - HEADROOM)
      this.riseFrom(origin, direction);
  }

  /** If something is in the way it looks more steeply, and under a roof it comes nearer. */
  frame(box: Box, ownIds: readonly string[] = []): void {
    const { scene } = this.workspace;
    const center = centerOf(box);
    const radius = Vec3.length(sizeOf(box)) / 2;
    const poses = [this.pose.pitch, ...STEEPER_PITCHES].map((pitch) =>
      framing({ ...this.pose, pitch }, center, radius, scene.scene.camera.fovY),
    );

    const clearOf = ({ position }: Pose): number => this.clearLength(center, position, ownIds);
    const open = poses.find((pose) => clearOf(pose) >= Vec3.distance(center, pose.position));
    const share = clearOf(poses[0]) / Vec3.distance(center, poses[0].position);
    const hasRoom = clearOf(poses[0]) > Math.max(radius, HEADROOM);

    this.moveTo(open ?? (hasRoom ? zoomed(poses[0], center, share) : poses[0]));
    this.distance = Vec3.distance(this.pose.position, center);
  }

  /** Call it in each frame. The speed is chosen as a flight starts, so that it is steady. */
  fly(view: View, nowMs: number): void {
    const seconds = this.keys.take(nowMs);
    const hasFlown = Vec3.length(seconds) > 0;

    if (hasFlown && !this.wasFlying) this.targetAt(view, view.middle);
    this.wasFlying = hasFlown && this.keys.isFlying;
    this.moveTo(flown(this.pose, Vec3.scaled(seconds, clamp(this.distance, SPEED.least, SPEED.most))));
  }

  look(): CameraDrag {
    return (pixelsX, pixelsY) => this.moveTo({ ...this.pose, ...turnedBy(this.pose, pixelsX, pixelsY) });
  }

  /** What is at the pixel stays under the pointer. */
  pan(view: View, pixel: Pixel): CameraDrag {
    const perPixel = view.metresPerPixel(this.targetAt(view, pixel));
    return (pixelsX, pixelsY) => this.moveTo(shifted(this.pose, [-pixelsX * perPixel, pixelsY * perPixel, 0]));
  }

  orbit(view: View, pixel: Pixel): CameraDrag {
    const pivot = this.targetAt(view, pixel);
    return (pixelsX, pixelsY) => this.moveTo(orbited(this.pose, pivot, pixelsX, pixelsY));
  }

  zoom(view: View, pixel: Pixel, wheelPixels: number): void {
    const target = this.targetAt(view, pixel);
    this.moveTo(zoomed(this.pose, target, Math.exp(wheelPixels * ZOOM_PER_PIXEL)));
  }

  /** Under the camera itself or ahead of it, where the player is. */
  private isOverGround({ position, rotation }: Camera): boolean {
    const ahead = Vec3.forward(headingOf(Vec3.rotated([0, 0, -1], rotation)).yaw);
    const places = Array.from({ length: FIRST_VIEW.ahead + 1 }, (_, metres) => Vec3.moved(position, ahead, metres));

    return places.some((place) => surfaceBelow(this.workspace, place));
  }

  private targetAt(view: View, pixel: Pixel): ReadonlyVec3 {
    const ray = view.rayAt(pixel);
    const surface = surfaceOrGround(this.workspace, ray);

    if (surface) this.distance = Vec3.distance(ray.origin, surface.point);
    return surface?.point ?? Vec3.moved(ray.origin, ray.direction, Math.max(this.distance, SPEED.least));
  }

  /** How far the camera can go from one place towards another. */
  private clearLength(origin: ReadonlyVec3, to: ReadonlyVec3, ignoredIds?: readonly string[]): number {
    const direction = Vec3.normalized(Vec3.difference(to, origin));
    const surface = this.workspace.scene.surfaceAt({ origin, direction }, ignoredIds);
    return clamp(surface ? Vec3.distance(origin, surface.point) - HEADROOM : Infinity, 0, Vec3.distance(origin, to));
  }

  /** Indoors, it stays under the ceiling. */
  private riseFrom(origin: ReadonlyVec3, direction: ReadonlyVec3): void {
    const { yaw, pitch } = headingOf(direction);
    const ground = surfaceBelow(this.workspace, origin)?.point[1] ?? this.workspace.editor.document.level.start.at[1];
    const height = origin[1] - ground;
    if (height >= FIRST_VIEW.height) {
      this.moveTo({ position: origin, yaw, pitch });
      return;
    }

    const ahead = Vec3.forward(yaw);
    const way = Vec3.raised(Vec3.scaled(ahead, -FIRST_VIEW.back), FIRST_VIEW.height - height);
    const position = Vec3.moved(origin, Vec3.normalized(way), this.clearLength(origin, Vec3.sum(origin, way)));
    this.moveTo(lookingAt(position, Vec3.raised(Vec3.moved(origin, ahead, FIRST_VIEW.ahead), -height)));
    this.risen = { origin, direction, pose: this.pose };
  }

  /** Writes the scene's camera at once, so that the next event sees it though no frame came between. */
  private moveTo(pose: Pose): void {
    const { camera } = this.workspace.scene.scene;
    const limit = 2 * reachOf(this.workspace);

    this.pose = { ...pose, position: byAxis((axis) => clamp(pose.position[axis], -limit, limit)) };
    camera.position.set(this.pose.position);
    camera.rotation.set(rotationOfPose(this.pose));
  }
}

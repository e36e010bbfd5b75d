// Puts a level's lamps, spots and sun into a scene.

import { parseColor } from '../../level/color.ts';
import { LIGHTS } from '../../level/format/built-in.ts';
import { isSamePrefab } from '../../level/format/prefab.ts';
import type { LevelObject, ValuesOf } from '../../level/object.ts';
import { RADIANS_PER_DEGREE } from '../../level/reading/make-object.ts';
import { Vec3 } from '../../math/vector.ts';
import { stretch } from '../../physics/scale-collider.ts';
import type { Environment } from '../../render/scene/environment.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';

/** A lamp's and a sun's are among them. */
type SpotValues = ValuesOf<NonNullable<typeof LIGHTS.spot.values>>;

interface Light {
  readonly position: ArrayLike<number>;
  readonly color: Vec3;
  readonly intensity: number;
  readonly range: number;
  readonly cone?: { readonly direction: Vec3; readonly inner: number; readonly outer: number };
}

/** A level's lights as the renderer takes them. */
export interface Lighting {
  readonly lights: readonly Light[];
  readonly sun?: Omit<Environment['sun'], 'shadows'>;
}

/** The game's own sun, by the one that a level has put in its place. */
const replacedSuns = new WeakMap<Environment['sun'], Environment['sun']>();

/** `#rrggbb` as linear red, green and blue. */
export function linearColor(hex?: string): Vec3 {
  const channels = [16, 8, 0].map((shift) => ((parseColor(hex) >> shift) & 255) / 255);
  return channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)) as Vec3;
}

function lightsOf(object: LevelObject): Light[] {
  const { prefab, at, rotation, scale, body } = object;

  if (isSamePrefab(prefab, LIGHTS.light) || isSamePrefab(prefab, LIGHTS.spot)) {
    const { colour, intensity, range, angle, softness } = object.values as SpotValues;
    const outer = angle * RADIANS_PER_DEGREE;
    const cone = { direction: Vec3.rotated([0, 0, -1], rotation), inner: outer * (1 - softness), outer };

    return [{ position: at, color: linearColor(colour), intensity, range, cone: angle ? cone : undefined }];
  }

  return ((body.type === 'static' && prefab.lights) || []).map(({ at: offset, colour, intensity, range }) => ({
    position: Vec3.sum(at, Vec3.rotated(stretch(offset, scale), rotation)),
    color: linearColor(colour),
    intensity,
    range,
  }));
}

/** Of several suns, the last counts. */
export function lightingOf(objects: readonly LevelObject[]): Lighting {
  const lights = objects.flatMap(lightsOf);
  const sun = objects.findLast(({ prefab }) => isSamePrefab(prefab, LIGHTS.sun));
  if (!sun) return { lights };

  const { colour, intensity } = sun.values as SpotValues;
  return { lights, sun: { direction: Vec3.rotated([0, 0, 1], sun.rotation), color: linearColor(colour), intensity } };
}

/** The game's environment may be a constant of its own, so it is copied and never changed. */
function setSun(scene: RenderScene, given: Lighting['sun']): void {
  const { environment } = scene;
  const own = replacedSuns.get(environment.sun) ?? environment.sun;
  const sun = given ? { ...own, ...given } : own;

  if (given) replacedSuns.set(sun, own);
  if (sun !== environment.sun) scene.environment = { ...environment, sun };
}

export function addLighting(scene: RenderScene, { lights, sun }: Lighting): void {
  for (const { position, color, intensity, range, cone } of lights) {
    if (cone) scene.lights.addSpot(position, cone.direction, color, intensity, range, cone.inner, cone.outer);
    else scene.lights.addPoint(position, color, intensity, range);
  }
  setSun(scene, sun);
}

/** For objects that may change from frame to frame. */
export function addLevelLights(scene: RenderScene, objects: readonly LevelObject[]): void {
  addLighting(scene, lightingOf(objects));
}

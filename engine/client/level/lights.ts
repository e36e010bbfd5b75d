// Puts a level's lamps, spots and sun into a scene.

import { parseColor } from '../../level/color.ts';
import { LIGHTS } from '../../level/format/built-in.ts';
import { isSamePrefab } from '../../level/format/prefab.ts';
import type { Level } from '../../level/level.ts';
import type { LevelObject, ValuesOf } from '../../level/object.ts';
import { RADIANS_PER_DEGREE } from '../../level/reading/make-object.ts';
import { isLive, type Lamp } from '../../light/lamp.ts';
import { Vec3 } from '../../math/vector.ts';
import { stretch } from '../../physics/scale-collider.ts';
import type { BakedLight } from '../../render/scene/baked-light.ts';
import type { Environment } from '../../render/scene/environment.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';

/** A lamp's and a sun's are among them. */
type SpotValues = ValuesOf<NonNullable<typeof LIGHTS.spot.values>>;

/** A level's lights as the renderer takes them. */
export interface Lighting {
  readonly lights: readonly Lamp[];
  readonly sun?: Omit<Environment['sun'], 'shadows'>;
}

/** The game's own sun, by the one that a level has put in its place. */
const replacedSuns = new WeakMap<Environment['sun'], Environment['sun']>();

/** `#rrggbb` as linear red, green and blue. */
export function linearColor(hex?: string): Vec3 {
  const channels = [16, 8, 0].map((shift) => ((parseColor(hex) >> shift) & 255) / 255);
  return channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)) as Vec3;
}

/** Empty for an object that is on none. */
export function circuitOf({ values: { circuit } }: LevelObject): string {
  return typeof circuit === 'string' ? circuit : '';
}

export function circuitLevel(circuits: ReadonlyMap<string, number>, circuit: string): number {
  return Math.max(circuits.get(circuit) ?? 1, 0) || 0;
}

/** Of several, the last counts. */
export function probesOf({ objects }: Level): LevelObject | undefined {
  return objects.findLast(({ prefab }) => isSamePrefab(prefab, LIGHTS.probes));
}

export function bakesLight(level: Level): boolean {
  const { bakeLight = false } = level.format;
  return probesOf(level) !== undefined || (typeof bakeLight === 'function' ? bakeLight(level) : bakeLight);
}

function lightsOf(object: LevelObject): Lamp[] {
  const { prefab, at, rotation, scale, body } = object;
  const circuit = circuitOf(object);

  if (isSamePrefab(prefab, LIGHTS.light) || isSamePrefab(prefab, LIGHTS.spot)) {
    const { colour, intensity, range, angle, softness, shadows, beam } = object.values as SpotValues;
    const outer = angle * RADIANS_PER_DEGREE;
    const cone = { direction: Vec3.rotated([0, 0, -1], rotation), inner: outer * (1 - softness), outer };

    return [
      {
        position: at,
        color: linearColor(colour),
        intensity,
        range,
        cone: angle ? cone : undefined,
        shadows,
        beam,
        circuit,
      },
    ];
  }

  return ((body.type === 'static' && prefab.lights) || []).map(
    ({ at: offset, colour, intensity, range, shadows = false, beam = 0 }) => ({
      position: Vec3.sum(at, Vec3.rotated(stretch(offset, scale), rotation)),
      color: linearColor(colour),
      intensity,
      range,
      shadows,
      beam,
      circuit,
    }),
  );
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

function addLamp({ lights, circuits }: RenderScene, lamp: Lamp): void {
  const { position, color, range, cone, shadows, beam } = lamp;
  const intensity = lamp.intensity * circuitLevel(circuits, lamp.circuit);
  if (intensity === 0) return;

  if (cone) lights.addSpot(position, cone.direction, color, intensity, range, cone.inner, cone.outer);
  else lights.addPoint(position, color, intensity, range);

  if (shadows) lights.setShadow(lights.last);
  if (beam > 0) lights.setBeam(lights.last, beam);
}

/** Once there is a bake, it holds the lamps that are not live. */
export function addLighting(scene: RenderScene, { lights, sun }: Lighting, baked?: BakedLight): void {
  for (const lamp of lights) if (isLive(lamp) || !baked?.holds(lamp.position, lamp.range)) addLamp(scene, lamp);

  scene.bakedLight = baked;
  setSun(scene, sun);
}

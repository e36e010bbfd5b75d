// The level format. Lengths are in metres, angles in degrees, and Y is up. An unturned thing faces -Z, and a
// positive `turn` is counter-clockwise seen from above.

import * as v from 'valibot';

export const LEVEL_VERSION = 1;

export const LIMITS = {
  characters: 2_000_000,
  objects: 3000,
  collidersPerPrefab: 64,
  colliders: 6000,
  colliderTriangles: 1_000_000,
  /** Props and platforms. */
  movable: 500,
  listLength: 256,
  /** From the origin, along each axis. */
  reach: 256,
} as const;

export const ENEMY_KINDS = ['shambler', 'runner', 'spitter', 'brute'] as const;
export const PICKUP_KINDS = ['ammo', 'health', 'grenades'] as const;
const SURFACES = ['stone', 'metal', 'wood'] as const;

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const triple = <Part extends v.GenericSchema>(part: Part) => v.strictTuple([part, part, part]);
const list = <Item extends v.GenericSchema>(item: Item, most: number = LIMITS.listLength) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), []);

const words = v.pipe(v.string(), v.maxLength(200));
const point = triple(between(-LIMITS.reach, LIMITS.reach));
const length = between(0.01, 2 * LIMITS.reach);
const size = triple(length);
const angle = v.optional(between(-720, 720), 0);
const colour = v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as "#rrggbb".'));

const placed = { at: v.optional(point, [0, 0, 0]), turn: angle, pitch: angle, roll: angle };

/** `at` is the centre. A ramp is the half of its box below a slope that rises towards -Z. */
const collider = v.variant('shape', [
  v.strictObject({ shape: v.picklist(['box', 'ramp']), size, ...placed }),
  v.strictObject({ shape: v.literal('cylinder'), radius: length, height: length, ...placed }),
  v.strictObject({ shape: v.literal('sphere'), radius: length, ...placed }),
]);

const prefab = v.strictObject({
  /** A built-in model's name, or a `.glb` or `.gltf` file relative to the level. With none, it is an unseen barrier. */
  model: v.optional(words),
  colliders: list(collider, LIMITS.collidersPerPrefab),
  /** Makes a collider from the model file's triangles. */
  generateCollider: v.optional(v.picklist(['box', 'hull', 'mesh'])),
  /** In kilograms. With a mass it is a loose prop. */
  mass: v.optional(between(0.1, 10_000)),
  explosive: v.optional(v.boolean(), false),
  surface: v.optional(v.picklist(SURFACES), 'stone'),
  lights: list(v.strictObject({ at: point, colour, intensity: between(0, 1000), range: length }), 8),
});

const object = v.strictObject({
  prefab: words,
  ...placed,
  scale: v.optional(size, [1, 1, 1]),
  tint: v.optional(colour),
  /** Makes it a platform that travels to this place and back. */
  move: v.optional(v.strictObject({ to: point, seconds: between(0.5, 600) })),
});

const enemies = list(
  v.strictObject({
    kind: v.picklist(ENEMY_KINDS),
    at: point,
    turn: angle,
    count: v.optional(v.pipe(between(1, 50), v.integer()), 1),
  }),
);

/** Fires once, when the player enters the box centred on `at`. */
const trigger = v.strictObject({ at: point, size, message: v.optional(words), enemies });

/** Objectives are done in order. `at` is on the ground, and the game draws the tower or pad there. */
const objective = v.strictObject({
  kind: v.picklist(['relay', 'extraction']),
  name: words,
  at: point,
  /** The player must stay this near for `seconds`, after switching it on. */
  radius: v.optional(between(2, 50), 9),
  seconds: v.optional(between(0, 600), 45),
  /** They appear when this becomes the current objective. */
  guards: enemies,
});

/** The built-in prefabs, which a level's own prefabs add to or replace. */
export const prefabsSchema = v.record(words, prefab);

export const levelSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(LEVEL_VERSION),
  name: words,
  prefabs: v.optional(prefabsSchema, {}),
  objects: list(object, LIMITS.objects),
  player: v.strictObject({ at: point, turn: angle }),
  /** Present from the start. */
  enemies,
  /** Places where the director may bring in more. */
  spawns: list(point),
  pickups: list(v.strictObject({ kind: v.picklist(PICKUP_KINDS), at: point })),
  triggers: list(trigger),
  objectives: list(objective, 16),
});

export type Level = v.InferOutput<typeof levelSchema>;
export type Prefab = v.InferOutput<typeof prefab>;
export type LevelCollider = v.InferOutput<typeof collider>;
export type LevelObject = v.InferOutput<typeof object>;
export type EnemyPlacement = Level['enemies'][number];

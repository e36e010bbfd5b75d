// The guns, as data. A new one is one more entry in `WEAPONS`; its model is the one of the same name.

import { defineTuning, type FieldHints, f32, labelId, type Tuning } from 'retake-engine';

const RANGES = {
  damage: { min: 0, max: 500 },
  /** A gun with none hits nothing by itself: a system answers its `Fired` event. */
  pellets: { min: 0, max: 32 },
  shotsPerSecond: { min: 0.2, max: 60, unit: '/s' },
  magazine: { min: 1, max: 200 },
  /** The most spare rounds; a match starts with half. */
  reserve: { min: 0, max: 2000 },
  reloadSeconds: { min: 0.05, max: 6, unit: 's' },
  /** Half the angle of the cone when standing still. */
  spread: { min: 0, max: 20, unit: '°' },
  /** Added to the spread by each shot; it dies away. */
  bloom: { min: 0, max: 5, unit: '°' },
  /** Added to the spread at running speed. */
  moveSpread: { min: 0, max: 10, unit: '°' },
  recoil: { min: 0, max: 15, unit: '°' },
  /** Damage is whole up to here, and falls to nothing at `range`. */
  falloffStart: { min: 0, max: 300, unit: 'm' },
  range: { min: 1, max: 300, unit: 'm' },
  /** For the head and for a weak spot. */
  criticalFactor: { min: 1, max: 10, unit: '×' },
  /** For each pellet. */
  knockback: { min: 0, max: 10, unit: 'm/s' },
  /** What each pellet gives a prop. */
  impulse: { min: 0, max: 200, unit: 'N·s' },
  loudness: { min: 0, max: 200, unit: 'm' },
} satisfies Record<string, FieldHints>;

type Stat = keyof typeof RANGES;

export interface WeaponKind {
  readonly name: string;
  readonly tuning: Tuning<Record<Stat, ReturnType<typeof f32>>>;
}

function defineWeapon(name: string, stats: Record<Stat, number>): WeaponKind {
  const fields = Object.entries(RANGES).map(([stat, range]) => [stat, f32(stats[stat as Stat], range)]);
  return { name, tuning: defineTuning(`game.weapon.${name}`, Object.fromEntries(fields)) };
}

const RIFLE = {
  damage: 18,
  pellets: 1,
  shotsPerSecond: 10,
  magazine: 30,
  reserve: 360,
  reloadSeconds: 1.6,
  spread: 0.15,
  bloom: 0.5,
  moveSpread: 1.2,
  recoil: 0.55,
  falloffStart: 60,
  range: 200,
  criticalFactor: 2.5,
  knockback: 0.5,
  impulse: 25,
  loudness: 32,
};

export const WEAPONS: readonly WeaponKind[] = [
  defineWeapon('rifle', RIFLE),
  defineWeapon('shotgun', {
    ...RIFLE,
    damage: 16,
    pellets: 8,
    shotsPerSecond: 1.5,
    magazine: 6,
    reserve: 48,
    reloadSeconds: 2,
    spread: 4.2,
    moveSpread: 0.6,
    recoil: 3.5,
    falloffStart: 7,
    range: 30,
    criticalFactor: 1.5,
    knockback: 0.9,
    impulse: 16,
    loudness: 40,
  }),
];

/** Carried only in the dark, after the others. The `flares` system launches its shot, and `damage` is that of a hit. */
export const FLARE_GUN = defineWeapon('flaregun', {
  ...RIFLE,
  damage: 25,
  pellets: 0,
  shotsPerSecond: 2.5,
  magazine: 1,
  reserve: 4,
  reloadSeconds: 1.3,
  spread: 0,
  moveSpread: 0,
  recoil: 3,
  criticalFactor: 1,
  knockback: 2,
  impulse: 8,
  loudness: 10,
});

/** The kind behind a `Weapon.kind` label. */
export function weaponKind(id: number): WeaponKind {
  for (const kind of WEAPONS) if (labelId(kind.name) === id) return kind;
  return id === labelId(FLARE_GUN.name) ? FLARE_GUN : WEAPONS[0];
}

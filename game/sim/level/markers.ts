// The places that an Overrun level can mark. Their models are what the editor shows.

import { definePrefab, type Level, type LevelObject, type Prefab, Value, type ValuesOf } from 'retake-engine/level';

export const ENEMY_KINDS = ['shambler', 'runner', 'spitter', 'brute', 'stalker'] as const;
export const PICKUP_KINDS = ['ammo', 'health', 'grenades', 'flares'] as const;

const ABOUT: Readonly<Record<string, string>> = {
  shambler: 'Slow enemies that come in numbers',
  runner: 'Fast, frail enemies',
  spitter: 'Enemies that attack from afar',
  brute: 'Large enemies that charge',
  stalker: 'Fast enemies that are hard to hurt until light exposes them',
  ammo: 'Ammunition for the rifle and the shotgun',
  health: 'A first-aid kit',
  grenades: 'Spare grenades',
  flares: 'Rounds for the flare gun, which players carry in the dark',
};

const group = { count: Value.number(1, { min: 1, max: 50, whole: true }) };

type EnemyMarker = LevelObject<ValuesOf<typeof group>>;

/** Some enemies of one kind around a place. `turn` is in degrees. */
export interface EnemyGroup extends Pick<EnemyMarker, 'at' | 'turn'> {
  readonly kind: (typeof ENEMY_KINDS)[number];
  readonly count: number;
}

export function groupOf({ prefab, at, turn, values }: EnemyMarker): EnemyGroup {
  return { kind: prefab.name as EnemyGroup['kind'], at, turn, count: values.count };
}

export const ENEMIES = ENEMY_KINDS.map((kind) =>
  definePrefab(kind, { about: ABOUT[kind], marker: true, model: kind, values: group }),
);

export const PICKUPS = PICKUP_KINDS.map((kind) =>
  definePrefab(kind, { about: ABOUT[kind], marker: true, model: `pickup-${kind}` }),
);

export const spawn = definePrefab('spawn', {
  about: 'Where the director may bring in more enemies',
  marker: true,
  model: 'manhole',
});

export const trigger = definePrefab('trigger', {
  about: 'Shows a message or brings enemies when a player first enters it',
  marker: true,
  values: { size: Value.size([4, 4, 4]), message: Value.text(), enemies: Value.objects(ENEMIES) },
});

const sequence = {
  /** The lowest is played first, and equal ones in the file's order. Blender gives no say in that order. */
  step: Value.number(0, { min: 0, max: 99, whole: true }),
  /** They appear when this becomes the current objective. */
  guards: Value.objects(ENEMIES),
};

const hold = {
  /** A player must stay this near for `seconds`, after switching it on. */
  radius: Value.number(9, { min: 2, max: 50, unit: 'm', isRadius: true }),
  seconds: Value.number(45, { min: 0, max: 600, unit: 's' }),
  ...sequence,
};

const MASTS = Object.entries({
  relay: 'An objective: a mast to switch on and hold',
  extraction: 'An objective: a pad to hold until the dropship lands',
}).map(([kind, about]) =>
  definePrefab(kind, { about, marker: true, goal: true, model: `objective-${kind}`, values: hold }),
);

export const breaker = definePrefab('breaker', {
  about: 'An objective: a cabinet to switch on and hold, which restores a circuit',
  marker: true,
  goal: true,
  model: 'breaker',
  values: { restores: Value.text(), ...hold },
});

const signal = definePrefab('signal', {
  about: 'An objective: a post to switch on and hold until the train comes',
  marker: true,
  goal: true,
  model: 'signal',
  values: hold,
});

export const train = definePrefab('train', {
  about: 'The last objective: the middle of the floor of a train to board. It runs along its X, with doors in front',
  marker: true,
  model: 'train-car',
  values: {
    /** Where its middle starts. */
    from: Value.point(),
    cars: Value.number(2, { min: 1, max: 6, whole: true }),
    ...sequence,
  },
});

export const OBJECTIVES: readonly Prefab[] = [...MASTS, breaker, signal, train];

/** A train is not held. */
type ObjectiveMarker = LevelObject<ValuesOf<typeof sequence> & Partial<ValuesOf<typeof hold>>>;

/** In the order in which they are played. */
export function objectivesOf(level: Level): ObjectiveMarker[] {
  return (level.objectsOf(...OBJECTIVES) as ObjectiveMarker[]).sort((a, b) => a.values.step - b.values.step);
}

/** Each list of enemies that come together: those of the start, of a trigger or of an objective. */
export function enemyListsOf(level: Level): (readonly EnemyMarker[])[] {
  return [
    level.objectsOf(...ENEMIES),
    ...level.objectsOf(trigger).map(({ values }) => values.enemies),
    ...(level.objectsOf(...OBJECTIVES) as ObjectiveMarker[]).map(({ values }) => values.guards),
  ];
}

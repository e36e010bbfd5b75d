// The markers by which a level asks for the dark, and what they become in a match.

import { Transform, type World } from 'retake-engine';
import { definePrefab, type Level, Value } from 'retake-engine/level';
import { positionOf } from '../enemies/terrain.ts';
import { Match } from '../match.ts';
import { Darkness, LitArea } from './darkness.ts';
import { floorBelow, LONGEST_DROP, Vent } from './vents.ts';

const darkness = definePrefab('darkness', {
  about: 'One anywhere gives every player a torch and a flare gun, and lets stalkers hide',
  marker: true,
});

export const lit = definePrefab('lit', {
  about: 'A box in which lamps expose stalkers, while the circuit that powers it is on',
  marker: true,
  values: { size: Value.size([8, 4, 8]), poweredBy: Value.text() },
  spawn: ({ world, entity, values }) => world.add(entity, LitArea, { size: values.size, circuit: values.poweredBy }),
});

export const vent = definePrefab('vent', {
  about: 'An opening overhead, from which stalkers drop when a player first comes near',
  marker: true,
  values: {
    radius: Value.number(7, { min: 0, max: 50, unit: 'm', isRadius: true }),
    count: Value.number(1, { min: 1, max: 8, whole: true }),
  },
});

export const underground = definePrefab('underground', {
  about: 'While the camera is lower than this, the moon is off and its shadows cost nothing',
  marker: true,
});

export const DARK_MARKERS = [darkness, lit, vent, underground];

/** Call it before the first player is armed. */
export function chooseDarkness(world: World, level: Level): void {
  if (level.objectsOf(darkness).length > 0) world.add(world.first(Match), Darkness);
}

/** Call it once enemies have their terrain. */
export function spawnVents(world: World, level: Level): void {
  for (const object of level.objectsOf(vent)) {
    const floor = floorBelow(world, object.at);
    if (!floor) {
      throw level.mistake(
        object,
        `there is no walkable ground within ${LONGEST_DROP} m below it. Move it over a floor.`,
        'at',
      );
    }

    const entity = world.spawn();
    world.add(entity, Transform, { position: object.at });
    world.add(entity, Vent, { ...object.values, floor: positionOf(floor) });
  }
}

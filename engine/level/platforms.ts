// Moves the objects that have a `move`.

import { defineComponent } from '../ecs/component.ts';
import { f32, vec3 } from '../ecs/fields.ts';
import { cos } from '../math/trig.ts';
import { Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { defineSystem } from '../sim/rules/definition.ts';

/** Travels from one place to the other in `seconds`, and back. */
export const Platform = defineComponent('engine.Platform', {
  from: vec3(),
  to: vec3(),
  seconds: f32(1, { unit: 's' }),
});

export type PlatformSchema = typeof Platform.schema;

/** List it in the `move` phase, before the systems that move characters. */
export const platforms = defineSystem('platforms', ({ world, dt }) => {
  const { from, to, seconds } = world.store(Platform);
  const { position } = world.store(Transform);

  for (const entity of world.query(Platform)) {
    const share = (1 - cos((Math.PI * (world.tick + 1) * dt) / seconds[entity])) / 2;
    position.set(entity, Vec3.mixed(from.get(entity), to.get(entity), share));
  }
});

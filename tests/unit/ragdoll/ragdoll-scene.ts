// Drops one ragdoll in the physics yard, through a frame system, with no GPU.

import { Transform, Vec3, type World } from 'retake-engine';
import { defineFrameSystem, type Ragdoll, type RagdollOptions, ragdollOf } from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { frameSchedule } from '../../../engine/client/presentation/frame-schedule.ts';
import { Presentation } from '../../../engine/client/presentation/presentation.ts';
import type { Page } from '../../../engine/client/presentation/view.ts';
import { posedPositions } from '../../../engine/model/posed-vertices.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { yardSim } from '../physics/yard.ts';

export async function openFall(
  model: ModelData,
  options: RagdollOptions = {},
  build = (_world: World, _entity: number) => {},
) {
  let entity = 0;
  const match = await Match.create(
    yardSim((world) => {
      entity = world.spawn();
      world.add(entity, Transform);
      build(world, entity);
    }),
    {},
  );
  const presentation = new Presentation(match, {
    page: {} as Page,
    scene: new RenderScene(),
    lastingStates: new Map(),
    toolSystems: [],
    draw() {},
    onFault(fault) {
      throw fault;
    },
  });

  const fall = {
    match,
    presentation,
    options,
    /** Whether frames ask for the ragdoll. */
    isLimp: true,
    ragdoll: undefined as Ragdoll,

    /** Some ticks, and then one frame. */
    step(ticks = 1, alpha = 1) {
      for (let tick = 0; tick < ticks; tick++) {
        presentation.beforeTick();
        match.step();
      }
      presentation.frame(alpha, undefined);
      return fall.ragdoll;
    },

    /** Steps until it rests, and returns what `measure` gave in each frame. */
    watch<Value>(measure: () => Value): Value[] {
      const seen = [];
      do {
        fall.step();
        seen.push(measure());
      } while (fall.ragdoll.moving);
      return seen;
    },

    /** Every vertex, in the world. */
    vertices(): Vec3[] {
      const { palette, weights, position } = fall.ragdoll;

      return model.levels[0].parts.flatMap((part) =>
        model.meshes[part.mesh].primitives.flatMap((primitive) => {
          const posed = posedPositions(model, part, primitive, palette, weights);
          return Array.from({ length: posed.length / 3 }, (_, at) => Vec3.sum(posed.subarray(at * 3), position));
        }),
      );
    },

    close() {
      presentation.dropStates();
      match.dispose();
    },
  };

  const limp = defineFrameSystem('limp', (context) => {
    if (fall.isLimp) fall.ragdoll = ragdollOf(context, entity, model, fall.options);
  });
  presentation.slots = frameSchedule({ extract: [limp] }, match.rules);
  return fall;
}

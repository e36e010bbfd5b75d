// The baseline for a horde: bare Rapier character controllers walking about the same level.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { stepPipeline } from '../../../engine/physics/pipeline.ts';
import { Physics } from '../../../engine/physics/rapier-world.ts';
import { describePiece, piecesWithin } from '../../../engine/physics/scenery/solid.ts';
import { Transform } from '../../../engine/sim/components/transform.ts';
import { TICK_SECONDS } from '../../../engine/sim/time/rate.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { cpuMs } from '../node-meters.ts';
import { startHordeMatch } from './horde-match.ts';

export const CONTROLLERS = 200;
/** A tick of 1,000 enemies may cost this share of the controllers' time. */
export const HORDE_TARGET = 0.5;

const CAPSULE = { halfStem: 0.55, radius: 0.35, skin: 0.01 };
const STRIDE = 3 * TICK_SECONDS;
const TURN_PER_TICK = 0.02;
const TICKS_PER_SAMPLE = 5;

/**
 * Returns a function that times a tick of them. Their work is light: they start where enemies do but walk apart in
 * circles, are never pushed down into the ground, and are not charged for the physics step.
 */
export async function startControllers(): Promise<() => number> {
  const { match, tick } = await startHordeMatch(CONTROLLERS);
  tick();

  const { scenery } = match.world.resource(Physics);
  const everywhere = { center: [0, 0, 0], half: [1e4, 1e4, 1e4] } as const;
  const rapier = new RAPIER.World({ x: 0, y: 0, z: 0 });
  for (const solid of scenery.within(everywhere)) {
    for (const piece of piecesWithin(solid, everywhere)) rapier.createCollider(describePiece(piece));
  }

  const walkers = Array.from(match.world.query(Mind), (enemy) => {
    const [x, y, z] = match.world.get(enemy, Transform).position;
    const center = y + CAPSULE.halfStem + CAPSULE.radius + 2 * CAPSULE.skin;
    const body = rapier.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(x, center, z));
    return {
      body,
      collider: rapier.createCollider(RAPIER.ColliderDesc.capsule(CAPSULE.halfStem, CAPSULE.radius), body),
    };
  });
  match.dispose();
  if (walkers.length !== CONTROLLERS) throw new Error(`The level had room for only ${walkers.length} controllers.`);

  const contacts = new RAPIER.EventQueue(true);
  const controller = rapier.createCharacterController(CAPSULE.skin);
  controller.enableSnapToGround(0.35);
  controller.enableAutostep(0.35, 0.2, false);
  let turned = 0;

  function walk() {
    turned += TURN_PER_TICK;

    for (const [index, { body, collider }] of walkers.entries()) {
      const heading = index + turned;
      controller.computeColliderMovement(collider, {
        x: Math.cos(heading) * STRIDE,
        y: 0,
        z: Math.sin(heading) * STRIDE,
      });

      const moved = controller.computedMovement();
      const { x, y, z } = body.translation();
      body.setNextKinematicTranslation({ x: x + moved.x, y: y + moved.y, z: z + moved.z });
    }
  }

  return () => {
    let totalMs = 0;
    for (let done = 0; done < TICKS_PER_SAMPLE; done++) {
      stepPipeline(rapier, contacts);
      totalMs += cpuMs(walk);
    }
    return totalMs / TICKS_PER_SAMPLE;
  };
}

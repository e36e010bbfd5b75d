// Steps a Rapier world.

import type RAPIER from '@dimforge/rapier3d-deterministic-compat';

/** `World.step` does the same, and then walks every body and collider in search of soft bodies, which we never make. */
export function stepPipeline(rapier: RAPIER.World, contacts?: RAPIER.EventQueue): void {
  rapier.physicsPipeline.step(
    rapier.gravity,
    rapier.integrationParameters,
    rapier.islands,
    rapier.broadPhase,
    rapier.narrowPhase,
    rapier.bodies,
    rapier.colliders,
    rapier.softBodies,
    rapier.impulseJoints,
    rapier.multibodyJoints,
    rapier.ccdSolver,
    contacts,
  );
}

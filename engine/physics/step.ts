// The `physics` system: hands Rapier what systems wrote, steps it, and mirrors the result into components.

import { defineSystem, type TickContext } from '../sim/rules/definition.ts';
import { reportCrushes } from './character/crush.ts';
import { carryRiders, weighRiders } from './character/loose-ground.ts';
import { reportImpacts } from './contacts/impacts.ts';
import { findLegs } from './contacts/legs.ts';
import { reportVisits } from './contacts/visits.ts';
import { letFastBodiesMeet } from './fast-bodies.ts';
import { pullJoints, pushJoints } from './joints/step.ts';
import { stepPipeline } from './pipeline.ts';
import { Physics, PhysicsTuning } from './rapier-world.ts';
import { bringSceneryNear } from './scenery/reach.ts';
import { pullResults, pushWrites } from './sync.ts';
import { pullVehicles, pushVehicles } from './vehicles/step.ts';

function solve({ world }: TickContext): void {
  const { rapier, contacts, unstepped } = world.resource(Physics);

  rapier.gravity.y = -world.tuning(PhysicsTuning).gravity;
  stepPipeline(rapier, contacts);
  unstepped.clear();
}

/** Advances every body by one tick. Queries see a moved body at its new place only after this has run. */
export const physics = defineSystem('physics', (context) => {
  const { world, span } = context;

  span('push writes', pushWrites);
  span('scenery', bringSceneryNear);
  pushJoints(context);
  pushVehicles(context);
  letFastBodiesMeet(world);
  const footholds = weighRiders(world);
  const legs = findLegs(world);

  span('solve', solve);

  // Impacts are measured by the velocities from before the step, which the components still hold.
  reportImpacts(context);
  span('pull results', pullResults);
  pullJoints(context);
  pullVehicles(context);
  carryRiders(world, footholds);
  reportVisits(context, legs);
  reportCrushes(context);
});

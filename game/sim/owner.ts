// Whose a gun, a grenade or a bolt is.

import { defineComponent, type Entity, type ReadonlyWorld, ref, type World } from 'retake-engine';

/** On a corpse or a broken barrel, it names the player who brought that about. */
export const Owner = defineComponent('game.Owner', { player: ref() });

/** 0 if it is nobody's, or its player has left. */
export function ownerOf(world: ReadonlyWorld, entity: Entity): Entity {
  return world.resolve(world.store(Owner).player[entity]);
}

export function setOwner(world: World, entity: Entity, player: Entity): void {
  world.add(entity, Owner, { player: world.ref(player) });
}

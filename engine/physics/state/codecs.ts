// The physics resources in a saved state. Only a match that is saved or read loads this.

import type * as v from 'valibot';
import { checked, type ResourceCodec, type StateContext } from '../../ecs/resource-codec.ts';
import { BuiltMeshes } from './built-meshes.ts';
import { checkRapierBytes } from './check-rapier.ts';
import { readPhysics } from './read-physics.ts';
import type { SavedPhysics } from './saved-physics.ts';
import { contactsSchema, crushesSchema, type LinksData, linksSchema, physicsSchema } from './schemas.ts';
import { writePhysics } from './write-physics.ts';

const NO_LINKS: LinksData = { byJoint: new Map() };

function linksOf(context: StateContext): LinksData {
  return checked(linksSchema, context.dataOf('engine.JointLinks') ?? NO_LINKS);
}

/** For what is plain data already, and needs only its shape checked. */
function plainCodec<Saved>(schema: v.GenericSchema<Saved>): ResourceCodec<Saved> {
  return { read: (data) => checked(schema, data) };
}

export const physicsCodec: ResourceCodec<SavedPhysics> = {
  write: (saved, built) => writePhysics(saved, new BuiltMeshes(built)),
  read(data, context): SavedPhysics {
    const saved = readPhysics(checked(physicsSchema, data), context);

    checkRapierBytes(saved, linksOf(context));
    return saved;
  },
  checkMissing(context): void {
    const { byJoint, ground } = linksOf(context);

    if (context.membersOf('engine.Body').length > 0 || byJoint.size > 0 || ground !== undefined) {
      throw new Error('it is missing, though there are bodies or joints');
    }
  },
};

export const linksCodec = plainCodec(linksSchema);
export const contactsCodec = plainCodec(contactsSchema);
export const crushesCodec = plainCodec(crushesSchema);

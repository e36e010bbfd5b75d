// Makes a level's objects from the groups of a glTF's nodes.

import { vec3 } from 'gl-matrix';
import { Vec3 } from '../../math/vector.ts';
import type { ModelData } from '../../model/model-data.ts';
import { type Bounds, placeBounds } from '../../physics/bounds.ts';
import { stretch } from '../../physics/scale-collider.ts';
import { JOINTS, LIGHTS } from '../format/built-in.ts';
import { isOneOf } from '../format/prefab.ts';
import type { LevelFormat } from '../level.ts';
import type { LevelObject, Prefab } from '../object.ts';
import { makeObject, type ObjectFields, rotationOf } from '../reading/make-object.ts';
import type { Schemas } from '../reading/schemas.ts';
import { type Group, isMoving, type Member } from './group-nodes.ts';
import type { NodeLight } from './lights.ts';
import type { MeshShapes, PlacedMesh } from './mesh-shapes.ts';
import { IDENTITY, isIdentity, type Placement, placementOf, remainderOf, rounded } from './placement.ts';
import { checkFields, colliderOf, convertAll, type FieldContext, shapesOf, solidFields } from './read-fields.ts';
import { idOf } from './report.ts';
import type { Properties, SceneNode } from './scene-nodes.ts';

export interface ObjectContext extends FieldContext {
  readonly format: LevelFormat;
  readonly schemas: Schemas;
  readonly shapes: MeshShapes;
  readonly modelNames: Map<ModelData, string>;
  readonly lights: ReadonlyMap<SceneNode, NodeLight>;
}

const PLAIN_MESH: Prefab = { name: 'mesh', origin: 'gltf', traits: {} };

/** What an empty shows when it is displayed as a cube. */
const EMPTY_BOUNDS: Bounds = { center: [0, 0, 0], half: [1, 1, 1] };

/** As in Blender's outliner: by name, and `Relay 2` before `Relay 10`. */
function byName(groups: readonly Group[]): Group[] {
  const keyOf = ({ node }: Group): string =>
    node.name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  const keyed = groups.map((group) => ({ group, key: keyOf(group) }));

  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ group }) => group);
}

function boundsOf({ part }: SceneNode, { shapes }: ObjectContext): Bounds {
  if (!part) return EMPTY_BOUNDS;

  const { min, max } = shapes.modelOf([{ part, matrix: IDENTITY }]).bounds;
  return { center: Vec3.mixed(min, max, 0.5), half: Vec3.scaled(Vec3.difference(max, min), 0.5) };
}

/** A `Value.size` is the box that the object shows in Blender, and a marker stands at the centre of that. */
function sizeFields({ node, prefab }: Group, { scale }: Placement, context: ObjectContext): Properties {
  const [name] = Object.entries(prefab?.values ?? {}).find(([, { shape }]) => shape.kind === 'size') ?? [];
  if (!name) return {};

  const { center, half } = boundsOf(node, context);
  const size = stretch(half, scale).map((side) => Math.max(0.01, rounded(2 * side)));
  const at = [...vec3.transformMat4([], center, node.matrix)].map(rounded);
  return { [name]: size, ...(prefab?.marker && { at }) };
}

/** A joint that is the child of a loose object holds that one, unless it names another. */
function jointFields({ prefab, parent }: Group, { nameOf }: ObjectContext): Properties {
  return prefab && isOneOf(JOINTS, prefab) && parent && (isMoving(parent) || parent.prefab?.mass)
    ? { body: nameOf(parent.node) }
    : {};
}

function readFields(group: Group, placement: Placement, context: ObjectContext): ObjectFields {
  const { node, prefab = PLAIN_MESH, held } = group;
  const { at, turn, pitch, roll, scale } = placement;
  const { name: _, ...entries } = context.schemas.objectFields(prefab);

  const given = {
    ...{ at, turn, pitch, roll, scale },
    ...context.lights.get(node)?.values,
    ...sizeFields(group, placement, context),
    ...jointFields(group, context),
    ...(!prefab.marker && solidFields(group, context)),
    ...convertAll(shapesOf(prefab.values), group, context),
  };

  // A mesh may have been modelled at any size, and a backdrop and its lights lie anywhere.
  const isFar = isOneOf(Object.values(LIGHTS), prefab) || (group.meshes.length > 0 && !isMoving(group));
  const unchecked = { ...(group.meshes.length > 0 && { scale }), ...(isFar && { at }) };
  for (const key of Object.keys(unchecked)) delete entries[key];

  const children = Array.from(held, ([value, groups]) => [value, makeObjects(groups, context)]);
  return {
    ...checkFields(entries, given, node, context.report),
    ...unchecked,
    ...Object.fromEntries(children),
    name: context.nameOf(node),
  } as ObjectFields;
}

function isOutOfReach({ node }: Member, context: ObjectContext): boolean {
  const placement = placementOf(node.matrix);
  const { center, half } = boundsOf(node, context);
  const own = stretch(half, placement.scale);
  const bounds = placeBounds({ center: [0, 0, 0], half: own }, [0, 0, 0], rotationOf(placement));
  const middle = vec3.transformMat4([], center, node.matrix);

  return bounds.half.some((side, axis) => Math.abs(middle[axis]) - side > context.format.limits.reach);
}

function chooseCollider(member: Member, { body }: LevelObject, context: ObjectContext): PlacedMesh['collider'] {
  const { report, format } = context;
  const given = colliderOf(member, report);

  // `-col` and `-colonly` ask for a collider, but not for a kind.
  if (body.type === 'dynamic' && given === 'mesh' && member.node.ownKeys.includes('collider')) {
    throw report.mistake(member.node, 'a loose prop cannot be a "mesh". Use "hull" or "box".', 'collider');
  }
  if (body.type === 'dynamic' || body.sensor) return !given || given === 'mesh' ? 'hull' : given;
  if (given || !isOutOfReach(member, context)) return given ?? 'mesh';

  const fix = 'Give it a "collider" to make it solid, or "none" if it is a backdrop.';
  report.warn(member.node, `it lies over ${format.limits.reach} m from the origin, so it is only drawn. ${fix}`);
  return 'none';
}

/** `object` is what it would be without its meshes, which tells what kind of body it has. */
function placeMeshes(group: Group, object: LevelObject, placement: Placement, context: ObjectContext): PlacedMesh[] {
  return group.meshes.flatMap((member) => {
    const { node, isUnseen } = member;

    if (!node.part || placementOf(node.matrix).isCollapsed) {
      context.report.warn(node, 'its scale is 0, so it is left out.');
      return [];
    }
    const collider = chooseCollider(member, object, context);
    return { part: node.part, matrix: remainderOf(node.matrix, placement), collider, isUnseen };
  });
}

function makeGroupObject(group: Group, context: ObjectContext): LevelObject | undefined {
  const { format, schemas, shapes, report } = context;
  const { node } = group;
  const placement = placementOf(node.matrix);
  const fields = readFields(group, placement, context);
  const make = (prefab: Prefab): LevelObject => makeObject(format, prefab, fields, { id: idOf(node.name) });

  if (group.prefab && group.meshes.length === 0) {
    if (!group.prefab.marker && !isIdentity(remainderOf(node.matrix, placement))) {
      report.warn(node, 'a prefab cannot be mirrored, sheared or flattened, so it keeps its own shape.');
    }
    return make(group.prefab);
  }
  if (group.meshes.length === 0) report.warn(node, 'it has no mesh and no "prefab", so there is nothing to move.');

  const given = convertAll(shapesOf(format.traits), group, context);
  const traits = checkFields(schemas.valueFields(format.traits), given, node, report);
  const bare = { ...(group.prefab ?? PLAIN_MESH), traits };

  const meshes = placeMeshes(group, make(bare), placement, context);
  if (meshes.length === 0) return undefined;

  const shape = shapes.shapeOf(meshes, context.modelNames);
  const object = make({ ...bare, ...shape, name: group.prefab?.name ?? shapes.nameOf(meshes[0].part) });
  if (object.body.type === 'dynamic' && shape.solids?.length === 0) {
    throw report.mistake(node, 'a loose prop needs a collider. Use "hull" or "box".', 'collider');
  }
  return object;
}

export function makeObjects(groups: readonly Group[], context: ObjectContext): LevelObject[] {
  return byName(groups).flatMap((group) => makeGroupObject(group, context) ?? []);
}

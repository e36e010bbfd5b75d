// Figures of boxes on the skeletons that well-known tools export. They are 1.8 m tall and face +Z, with arms out.

import { Vec3 } from 'retake-engine';
import { boxModel, type ModelData } from 'retake-engine/render';

/** Where a bone starts and ends on the left side, and how thick its box is. */
const PLACES = {
  floor: [[0, 0, 0]],
  hips: [[0, 0.95, 0], [0, 1.1, 0], 0.26],
  spine: [[0, 1.1, 0], [0, 1.3, 0], 0.24],
  chest: [[0, 1.3, 0], [0, 1.5, 0], 0.26],
  neck: [[0, 1.5, 0], [0, 1.58, 0], 0.08],
  head: [[0, 1.58, 0], [0, 1.8, 0], 0.2],
  collar: [[0.05, 1.44, 0], [0.18, 1.44, 0], 0.08],
  arm: [[0.18, 1.44, 0], [0.46, 1.44, 0], 0.09],
  midArm: [[0.32, 1.44, 0], [0.46, 1.44, 0], 0.09],
  forearm: [[0.46, 1.44, 0], [0.72, 1.44, 0], 0.07],
  hand: [[0.72, 1.44, 0], [0.81, 1.44, 0], 0.05],
  finger: [[0.81, 1.44, 0], [0.89, 1.44, 0], 0.03],
  thigh: [[0.1, 0.92, 0], [0.1, 0.5, 0], 0.14],
  midThigh: [[0.1, 0.71, 0], [0.1, 0.5, 0], 0.14],
  shin: [[0.1, 0.5, 0], [0.1, 0.08, 0], 0.1],
  foot: [[0.1, 0.08, 0], [0.1, 0, 0.2], 0.06],
  target: [[0.1, 0.5, 0.6]],
} satisfies Record<string, [Vec3, Vec3?, number?]>;

export type Place = keyof typeof PLACES;

/**
 * `chains` are lines of bones, each the child of the one before. A bone is `name=place`, or the name of an earlier
 * one. A `*` stands for each of `sides`, and a place that ends in `!` has no skin.
 */
export interface Rig {
  sides: [left: string, right: string];
  chains: string[];
}

export const RIGS = {
  Mixamo: {
    sides: ['mixamorig:Left', 'mixamorig:Right'],
    chains: [
      'mixamorig:Hips=hips > mixamorig:Spine=spine > Spine1=chest > mixamorig:Neck=neck > mixamorig:Head=head',
      'Spine1 > *Shoulder=collar > *Arm=arm > *ForeArm=forearm > *Hand=hand > *HandIndex1=finger',
      'mixamorig:Hips > *UpLeg=thigh > *Leg=shin > *Foot=foot',
    ],
  },
  Rigify: {
    sides: ['L', 'R'],
    chains: [
      'root=floor > DEF-spine=hips > DEF-spine.001=spine > DEF-spine.003=chest > DEF-spine.004=neck > DEF-spine.006=head',
      'root > ORG-upper_arm.*=arm! > ORG-hand.*=hand! > DEF-f_index.01.*=finger',
      'root > DEF-upper_arm.*=arm > DEF-upper_arm.*.001=midArm > DEF-forearm.*=forearm > DEF-hand.*=hand',
      'root > MCH-thigh_ik.*=thigh! > shin_tweak.*=shin!',
      'root > DEF-thigh.*=thigh > DEF-thigh.*.001=midThigh > DEF-shin.*=shin > DEF-foot.*=foot',
    ],
  },
  Unreal: {
    sides: ['l', 'r'],
    chains: [
      'root=floor > pelvis=hips > spine_01=spine > spine_03=chest > neck_01=neck > head=head',
      'root > ik_foot_*=foot!',
      'spine_03 > clavicle_*=collar > upperarm_*=arm > upperarm_twist_01_*=midArm',
      'upperarm_* > lowerarm_*=forearm > hand_*=hand > index_01_*=finger',
      'pelvis > thigh_*=thigh > thigh_twist_01_*=midThigh',
      'thigh_* > calf_*=shin > foot_*=foot',
    ],
  },
  VRM: {
    sides: ['J_Bip_L_', 'J_Bip_R_'],
    chains: [
      'Root=floor > J_Bip_C_Hips=hips > J_Bip_C_Spine=spine > Chest=chest > J_Bip_C_Neck=neck > J_Bip_C_Head=head',
      'Chest > *Shoulder=collar > *UpperArm=arm > *LowerArm=forearm > *Hand=hand > *Index1=finger',
      'J_Bip_C_Hips > *UpperLeg=thigh > *LowerLeg=shin > *Foot=foot',
    ],
  },
  Biped: {
    sides: ['Bip01 L', 'Bip01 R'],
    chains: [
      'Bip01=hips! > Bip01 Pelvis=hips > Bip01 Spine=spine > Bip01 Spine1=chest > Bip01 Neck=neck > Bip01 Head=head',
      'Bip01 Neck > * Clavicle=collar > * UpperArm=arm > * Forearm=forearm > * Hand=hand > * Finger1=finger',
      'Bip01 Spine > * Thigh=thigh > * Calf=shin > * Foot=foot',
    ],
  },
  KayKit: {
    sides: ['l', 'r'],
    chains: [
      'root=floor > hips=hips > spine=spine > chest=chest > head=head',
      'root > kneeIK.*=target',
      'chest > upperarm.*=arm > lowerarm.*=forearm > wrist.*=hand > hand.*=finger',
      'hips > upperleg.*=thigh > lowerleg.*=shin > foot.*=foot',
    ],
  },
  'Quaternius, whose feet hang from the root': {
    sides: ['L', 'R'],
    chains: [
      'Root=floor > Body=hips > Abdomen=spine > Torso=chest > Neck=neck > Head=head',
      'Root > Foot.*=foot',
      'Torso > Shoulder.*=collar > UpperArm.*=arm > LowerArm.*=forearm > Hand.*=hand > Finger.*=finger',
      'Body > UpperLeg.*=thigh > LowerLeg.*=shin',
    ],
  },
  'numbered joints': {
    sides: ['L', 'R'],
    chains: [
      'torso_1=hips > torso_2=spine > torso_3=chest > neck_1=neck > neck_2=head',
      'torso_3 > arm_joint_*_1=arm > arm_joint_*_2=forearm > arm_joint_*_3=hand > arm_joint_*_4=finger',
      'torso_1 > leg_joint_*_1=thigh > leg_joint_*_2=shin > leg_joint_*_3=foot',
    ],
  },
} satisfies Record<string, Rig>;

export interface Figure extends ModelData {
  /** By node, such as `left shin` or `hips`. */
  places: string[];
  /** By node, at rest. */
  joints: Vec3[];
}

interface FigureOptions {
  /** Applied to every point. */
  move?: (point: Vec3, place: Place) => Vec3;
  nameless?: boolean;
}

export function buildFigure({ sides, chains }: Rig, { move = (point) => point, nameless }: FigureOptions = {}): Figure {
  const model = boxModel();
  const [cube] = model.meshes[0].primitives;
  const names: string[] = [];
  const figure: Figure = { ...model, name: 'figure', nodes: [], places: [], joints: [] };
  const primitives = [];

  function addBone(name: string, where: string, parent: number, side: number | undefined): void {
    const place = where.replace('!', '') as Place;
    const [from, to, thickness] = PLACES[place] as [Vec3, Vec3?, number?];
    const placed = ([x, y, z]: Vec3) => move([side === 1 ? -x : x, y, z], place);
    const node = names.push(name) - 1;
    const translation = Vec3.difference(placed(from), figure.joints[parent] ?? [0, 0, 0]);

    figure.nodes.push({ ...model.nodes[0], name: nameless ? `Bone.${node}` : name, parent, translation });
    figure.joints.push(placed(from));
    figure.places.push(side === undefined ? where : `${['left', 'right'][side]} ${where}`);
    if (!to || where !== place) return;

    const corners = Array.from({ length: cube.positions.length / 3 }, (_, vertex) =>
      placed(
        from.map((start, axis) => {
          const size = Math.abs(to[axis] - start) || thickness;
          return (start + to[axis]) / 2 + cube.positions[vertex * 3 + axis] * size;
        }) as Vec3,
      ),
    );
    primitives.push({
      ...cube,
      positions: new Float32Array(corners.flat()),
      joints: new Uint16Array(corners.flatMap(() => [node, 0, 0, 0])),
      weights: new Float32Array(corners.flatMap(() => [1, 0, 0, 0])),
    });
  }

  for (const chain of chains) {
    for (const side of chain.includes('*') ? [0, 1] : [undefined]) {
      let parent = -1;

      for (const [name, where] of chain.split(' > ').map((bone) => bone.replace('*', sides[side]).split('='))) {
        if (where) addBone(name, where, parent, side);
        parent = names.indexOf(name);
      }
    }
  }

  const numbers = primitives.flatMap(({ positions }) => [...positions]);
  const corner = (pick) => [0, 1, 2].map((axis) => pick(...numbers.filter((_, at) => at % 3 === axis))) as Vec3;
  const inverses = figure.joints.flatMap(([x, y, z]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);

  figure.meshes = [{ ...model.meshes[0], primitives }];
  figure.levels[0].parts[0].skin = 0;
  figure.skins = [
    { joints: new Uint16Array(names.keys()), inverseBindMatrices: new Float32Array(inverses), firstMatrix: 0 },
  ];
  figure.matrixCount = names.length;
  figure.bounds = { min: corner(Math.min), max: corner(Math.max) };
  return figure;
}

// Builds the characters, their weapons and the pick-ups.

import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { type AssetFiles, addMesh, createDocument, encodeGlb, meshToGlb } from '../kit/glb.ts';
import type { Mesh } from '../kit/mesh.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import type { Proportions } from './body/rig.ts';
import { type Budgets, type Figure, sculpt, sculptDistant } from './body/sculpt.ts';
import { type Character, characterToGlb } from './character-file.ts';
import { bruteClips } from './clips/brute.ts';
import { runnerClips } from './clips/runner.ts';
import { shamblerClips } from './clips/shambler.ts';
import { soldierActions } from './clips/soldier-actions.ts';
import { soldierMoves } from './clips/soldier-moves.ts';
import { soldierRescue } from './clips/soldier-rescue.ts';
import { spitterClips } from './clips/spitter.ts';
import { stalkerClips } from './clips/stalker.ts';
import { BRUTE, bruteFigure } from './models/brute.ts';
import { flare, flareGun, flarePickup } from './models/flare-gun.ts';
import { ammoPickup, grenadePickup, healthPickup } from './models/pickups.ts';
import { RUNNER, runnerFigure } from './models/runner.ts';
import { SHAMBLER, shamblerFigure } from './models/shambler.ts';
import { SOLDIER, soldierFigure } from './models/soldier.ts';
import { glob, SPITTER, spitterFigure } from './models/spitter.ts';
import { STALKER, stalkerFigure } from './models/stalker.ts';
import { type Gun, grenade, rifle, shotgun } from './models/weapons.ts';
import type { Clip } from './motion/stance.ts';

/** Triangles at each level of detail. */
const SOLDIER_BUDGET = [5200];
const HORDE_BUDGET = [1540, 620, 320, 200];
const STALKER_BUDGET = [1500, 620, 320, 200];
const BRUTE_BUDGET = [2400, 1120, 660, 280];

const GUN_SHADE = { reach: 0.06, strength: 0.6, floor: false };
const SUPPLY_SHADE = { reach: 0.15, strength: 0.6, floor: false };

function infected(name: string, build: Proportions, figure: Figure, budgets: Budgets, clips: Clip[]): Character {
  return { name, build, levels: [...sculpt(figure, budgets), ...sculptDistant(figure, build)], clips };
}

function characters(): Character[] {
  return [
    {
      name: 'soldier',
      build: SOLDIER,
      levels: sculpt(soldierFigure(), SOLDIER_BUDGET),
      clips: [...soldierMoves(), ...soldierActions(), ...soldierRescue()],
    },
    infected('shambler', SHAMBLER, shamblerFigure(), HORDE_BUDGET, shamblerClips()),
    infected('runner', RUNNER, runnerFigure(), HORDE_BUDGET, runnerClips()),
    infected('spitter', SPITTER, spitterFigure(), HORDE_BUDGET, spitterClips()),
    infected('brute', BRUTE, bruteFigure(), BRUTE_BUDGET, bruteClips()),
  ];
}

/** An empty node named `Muzzle` marks where shots leave. */
function gunToGlb(name: string, { mesh, muzzle }: Gun): Promise<Uint8Array> {
  const document = createDocument();
  const gun = document.createNode(name).setMesh(addMesh(document, name, bakeOcclusion(mesh, GUN_SHADE)));

  document
    .getRoot()
    .listScenes()[0]
    .addChild(gun.addChild(document.createNode('Muzzle').setTranslation([...muzzle])));
  return encodeGlb(document);
}

async function filesIn(
  folder: string,
  cast: readonly Character[],
  guns: Record<string, Gun>,
  supplies: Record<string, Mesh>,
): Promise<AssetFiles> {
  const files: AssetFiles = {};
  const pathOf = (name: string): string => `models/${folder}/${name}.glb`;

  for (const character of cast) files[pathOf(character.name)] = await characterToGlb(character);
  for (const [name, gun] of Object.entries(guns)) files[pathOf(name)] = await gunToGlb(name, gun);
  for (const [name, mesh] of Object.entries(supplies))
    files[pathOf(name)] = await meshToGlb(name, bakeOcclusion(mesh, SUPPLY_SHADE));

  return files;
}

export async function buildCast(): Promise<AssetFiles> {
  await MeshoptSimplifier.ready;

  const supplies = {
    glob: glob(),
    grenade: grenade(),
    'pickup-ammo': ammoPickup(),
    'pickup-health': healthPickup(),
    'pickup-grenades': grenadePickup(),
  };
  return filesIn('cast', characters(), { rifle: rifle(), shotgun: shotgun() }, supplies);
}

/** What only matches in the dark download. */
export async function buildDarkCast(): Promise<AssetFiles> {
  await MeshoptSimplifier.ready;

  const stalker = infected('stalker', STALKER, stalkerFigure(), STALKER_BUDGET, stalkerClips());
  return filesIn('dark', [stalker], { flaregun: flareGun() }, { flare: flare(), 'pickup-flares': flarePickup() });
}

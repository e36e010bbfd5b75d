// Makes a navigation mesh from a level's triangles, and remembers the last few so that a restart is quick.

import type { ReadonlyVec3 } from '../math/vector.ts';
import { type BakeJob, runBake } from './baking/run-bake.ts';
import { keyOf, restoreMesh, type StoredMesh } from './baking/stored-mesh.ts';
import type { TriangleSoup } from './baking/triangles.ts';
import { bakedLayout } from './layout.ts';
import type { MeshData, Walker } from './mesh-data.ts';
import { NavMesh } from './nav-mesh.ts';

/** The walker's size and abilities, and which ground to keep. */
export interface BakeOptions extends Partial<Walker> {
  /** Keeps only the ground that can be walked to from these places, and so drops roofs and the insides of solids. */
  readonly from?: readonly ReadonlyVec3[];
}

interface Bake {
  readonly soup: TriangleSoup;
  readonly options: string;
  /** A second call for a bake that is under way waits for the same. */
  readonly mesh: Promise<NavMesh>;
}

/** In a page, Retake's Vite plugin supplies these. They give undefined if the build has no such mesh, or no worker starts. */
interface PageMeta {
  downloadMesh?: (key: string) => Promise<StoredMesh | undefined>;
  bakeInWorker?: (job: BakeJob) => Promise<MeshData | undefined> | undefined;
}

const REMEMBERED_BAKES = 3;

const RULES: Readonly<Record<keyof Walker, readonly [isValid: (value: number) => boolean, wanted: string]>> = {
  radius: [(value) => value >= 0 && value <= 20, 'a length from 0 to 20 m'],
  height: [(value) => value > 0 && value <= 100, 'a length above 0 and up to 100 m'],
  climb: [(value) => value >= 0 && value <= 100, 'a length from 0 to 100 m'],
  slopeDegrees: [(value) => value > 0 && value <= 90, 'an angle above 0 and up to 90°'],
};

/** Newest first. A mesh depends on nothing but what it is stored under, so this is a cache and not state. */
let recentBakes: Bake[] = [];

function sameNumbers(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

/** The parts of the walker that are given, in a fixed order. */
function readWalker(options: BakeOptions): Partial<Walker> {
  const given: { -readonly [Name in keyof Walker]?: number } = {};

  for (const name of Object.keys(RULES) as (keyof Walker)[]) {
    const value = options[name];
    if (value === undefined) continue;

    const [isValid, wanted] = RULES[name];
    if (typeof value !== 'number' || !isValid(value)) {
      throw new Error(`bakeNavMesh: ${name} is ${value}. Give ${wanted}, or leave it out.`);
    }
    given[name] = value;
  }
  return given;
}

function readStarts({ from }: BakeOptions): ReadonlyVec3[] {
  return (from ?? []).map((place, index) => {
    const start = [place[0], place[1], place[2]] as const;
    if (start.every(Number.isFinite)) return start;

    throw new Error(`bakeNavMesh: from[${index}] is ${place}. Give each place as three finite numbers, [x, y, z].`);
  });
}

async function obtainMesh(job: BakeJob): Promise<MeshData> {
  const stored = await (import.meta as PageMeta).downloadMesh?.(keyOf(job));
  if (stored) return restoreMesh(job, stored);

  return (await (import.meta as PageMeta).bakeInWorker?.(job)) ?? runBake(job);
}

function meshOf(data: MeshData): NavMesh {
  for (const warning of data.warnings) console.warn(`Navigation: ${warning}`);
  return new NavMesh(bakedLayout(data));
}

/**
 * Bakes a navigation mesh. The first call loads Recast; the same input always gives the same mesh.
 * It rejects with a `RangeError` if the level would take too long.
 */
export async function bakeNavMesh(geometry: TriangleSoup, options: BakeOptions = {}): Promise<NavMesh> {
  const settings = { given: readWalker(options), from: readStarts(options) };
  const optionsText = JSON.stringify(settings);
  const known = recentBakes.find(
    ({ soup, options }) =>
      options === optionsText &&
      sameNumbers(soup.positions, geometry.positions) &&
      sameNumbers(soup.indices, geometry.indices),
  );
  if (known) return known.mesh;

  const soup = { positions: Float32Array.from(geometry.positions), indices: Uint32Array.from(geometry.indices) };
  const bake = { soup, options: optionsText, mesh: obtainMesh({ soup, ...settings }).then(meshOf) };

  recentBakes = [bake, ...recentBakes];
  try {
    return await bake.mesh;
  } catch (error) {
    recentBakes = recentBakes.filter((other) => other !== bake);
    throw error;
  } finally {
    recentBakes.splice(REMEMBERED_BAKES);
  }
}

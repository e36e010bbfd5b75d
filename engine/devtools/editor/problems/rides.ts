// Where platforms can be stood on, all along their ways.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { PlacedBody } from './placed-bodies.ts';
import { CELL } from './walker.ts';

/** A platform is tried at a stop every metre, up to this many. */
const MOST_STOPS = 24;
/** Of all the stops of one platform together. A large one gets fewer stops. */
const MOST_PLACES = 20_000;

/** A height at which a platform passes a column, and all the places to which it leads. */
interface Passing {
  readonly height: number;
  readonly places: readonly Vec3[];
}

/** The middle of the cell. It is off the whole numbers, where blocks meet. */
export function snap(value: number): number {
  return (Math.floor(value / CELL) + 0.5) * CELL;
}

export function columnOf([x, , z]: ReadonlyVec3): number {
  return Math.floor(x / CELL) * 2 ** 20 + Math.floor(z / CELL);
}

function placesOn({ object, bounds: { center, half } }: PlacedBody): Vec3[] {
  const way = Vec3.difference(object.move?.to ?? object.at, object.at);
  const cells = (2 * half[0] * 2 * half[2]) / CELL ** 2;
  const legs = Math.max(1, Math.floor(Math.min(Vec3.length(way), MOST_STOPS, MOST_PLACES / cells)));
  const places: Vec3[] = [];

  for (let stop = 0; stop <= legs; stop++) {
    const [x, y, z] = Vec3.moved(center, way, stop / legs);

    for (let across = snap(x - half[0]); across <= snap(x + half[0]); across += CELL) {
      for (let along = snap(z - half[2]); along <= snap(z + half[2]); along += CELL) {
        places.push([across, y + half[1], along]);
      }
    }
  }
  return places;
}

export class Rides {
  private readonly byColumn = new Map<number, Passing[]>();
  private readonly boarded = new Set<readonly Vec3[]>();

  constructor(platforms: readonly PlacedBody[]) {
    for (const places of platforms.map(placesOn)) {
      for (const place of places) {
        const passings = this.byColumn.get(columnOf(place)) ?? [];

        passings.push({ height: place[1], places });
        this.byColumn.set(columnOf(place), passings);
      }
    }
  }

  /** The places on the platforms that pass between `top` and the height `bottom`. Each platform's are given once. */
  board(top: ReadonlyVec3, bottom: number): Vec3[] {
    return (this.byColumn.get(columnOf(top)) ?? []).flatMap(({ height, places }) => {
      if (height > top[1] || height < bottom - CELL || this.boarded.has(places)) return [];

      this.boarded.add(places);
      return places;
    });
  }
}

// Chooses which of a level's scenery is drawn as instances, and not merged.

import { groupBy } from '../../level/group-by.ts';
import { countTriangles } from '../../model/detail-levels.ts';
import type { ModelData } from '../../model/model-data.ts';

/** A merged model stores each copy in full, which saves draws for a street's lamps and wastes memory on a forest. */
const MOST_COPIED_TRIANGLES = 100_000;

/** `placed` has a model for each object. */
export function tooManyToMerge(placed: readonly ModelData[]): Set<ModelData> {
  const copied = [...groupBy(placed, (model) => model)].filter(
    ([model, copies]) => (copies.length - 1) * countTriangles(model) > MOST_COPIED_TRIANGLES,
  );
  return new Set(copied.map(([model]) => model));
}

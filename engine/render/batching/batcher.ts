// Culls and sorts a scene's instances and entities into the runs that the passes draw.

import type { Quat, Vec3 } from '../../math/vector.ts';
import type { EntityList } from '../entities/entity-list.ts';
import { InstanceList } from '../scene/instance-list.ts';
import { EntityCuller } from './cull-entities.ts';
import { type CullingContext, InstanceCuller } from './cull-instances.ts';
import { DrawList } from './draw-list.ts';
import { type LampDrawing, listLampCasters } from './lamp-casters.ts';
import { RecordList } from './record-list.ts';
import { BANDS, FIRST_SEEN_BAND } from './sphere-culler.ts';

/** In place of a cascade's number: the camera's own pass. */
export const CAMERA = -1;

export class Batcher {
  readonly draws = new DrawList();
  readonly records = new RecordList();
  /** The entities that `draws` refers to. */
  entities: EntityList | undefined;
  /** What the frame draws into the lamps' shadow maps. */
  lampDrawings: LampDrawing[] = [];

  readonly #entityCuller = new EntityCuller(this.draws);
  readonly #instanceCuller = new InstanceCuller(this.draws, this.records);
  readonly #placedEntities = new InstanceList();
  readonly #soughtEntities = new InstanceList();

  build(instances: InstanceList, context: CullingContext): void {
    context.poses.beginFrame(context.models.removals);
    context.scenery.beginFrame();
    this.draws.clear();
    this.records.count = 0;
    this.entities = instances.entities;

    if (this.entities) {
      this.#placedEntities.clear();
      this.#soughtEntities.clear();
      this.#entityCuller.cull(this.entities, this.#placedEntities, this.#soughtEntities, context, instances.poser);
      this.#instanceCuller.search(this.#soughtEntities, context);
      this.#instanceCuller.cull(this.#placedEntities, context);
    }
    this.#instanceCuller.cull(instances, context);
    this.draws.sort(context.models.batches.length);

    context.lamps.chooseRedraws(context.view, context.tier);
    this.lampDrawings = listLampCasters(this.draws, this.records, context);
  }

  /** Where in `draws` the instances of `batch` start that a cascade, or `CAMERA`, draws. */
  first(batch: number, cascade: number): number {
    return this.draws.starts[batch * BANDS + FIRST_SEEN_BAND - 1 - cascade];
  }

  count(batch: number, cascade: number): number {
    const endBand = cascade === CAMERA ? BANDS : FIRST_SEEN_BAND + 1 + cascade;
    return this.draws.starts[batch * BANDS + endBand] - this.first(batch, cascade);
  }

  /** For a place in `draws` that holds a record, as all do whose model is blended or in pieces. */
  transformAt(place: number): { position: Vec3; rotation: Quat; scale: Vec3 } {
    return this.records.transform(this.draws.references[place]);
  }
}

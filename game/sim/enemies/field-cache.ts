// The flow fields to the last few goals. A rollback that goes back to an earlier goal finds its field still searched.

import { FlowField, type NavMesh, NavPoint } from 'retake-engine/nav';

type FieldOptions = ConstructorParameters<typeof FlowField>[1];

/** A field's answers follow from its goal and the mesh alone, so what the cache holds can change no result. */
export class FieldCache {
  private readonly mesh: NavMesh;
  private readonly size: number;
  private readonly options: FieldOptions;
  /** The one that was asked for last comes first. */
  private readonly entries: { readonly goal: NavPoint; readonly field: FlowField }[] = [];

  constructor(mesh: NavMesh, size: number, options?: FieldOptions) {
    this.mesh = mesh;
    this.size = size;
    this.options = options;
  }

  /** The field that was asked for last. */
  get latest(): FlowField {
    return this.entries[0]?.field ?? this.to(new NavPoint());
  }

  /** It stays good until `size` other goals have been asked for. */
  to(goal: NavPoint): FlowField {
    const { entries } = this;
    const known = entries.findIndex(
      (entry) => entry.goal.polygon === goal.polygon && entry.goal.x === goal.x && entry.goal.z === goal.z,
    );
    if (known === 0) return entries[0].field;

    if (known < 0 && entries.length < this.size) {
      entries.push({ goal: new NavPoint(), field: new FlowField(this.mesh, this.options) });
    }

    const [entry] = entries.splice(known < 0 ? entries.length - 1 : known, 1);
    entries.unshift(entry);
    return entry.field.leadTo(entry.goal.copy(goal));
  }
}

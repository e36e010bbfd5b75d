// Listeners by event name.

export class Listeners<Events extends Record<keyof Events, unknown[]>> {
  private readonly byName = new Map<keyof Events, Set<(...values: never) => void>>();

  on<Name extends keyof Events>(name: Name, listener: (...values: Events[Name]) => void): () => void {
    const listeners = this.byName.get(name) ?? new Set();
    this.byName.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  emit<Name extends keyof Events>(name: Name, ...values: Events[Name]): void {
    for (const listener of this.byName.get(name) ?? []) listener(...(values as never));
  }
}

// Says when a bot joins or leaves the match. Of people, the engine does.

import type { Client, SeatHolder } from 'retake-engine/client';

/** A sentence for each difference between two lists of seats. */
export function seatChanges(before: readonly SeatHolder[], after: readonly SeatHolder[]): string[] {
  const notIn = (list: readonly SeatHolder[]) => (holder: SeatHolder) => !list.some(({ seat }) => seat === holder.seat);

  return [
    ...before.filter(notIn(after)).map(({ name }) => `${name} has left.`),
    ...after.filter(notIn(before)).map(({ name }) => `${name} has joined.`),
  ];
}

/** `isPlaying` is false in the menus, which show the seats themselves. */
export function announceBots(client: Client, isPlaying: () => boolean): void {
  const holders = (): SeatHolder[] => client.seats.list.filter(({ kind }) => kind === 'bot');
  let seen = { world: client.world, list: holders() };

  function follow(): void {
    const now = { world: client.world, list: holders() };

    if (now.world === seen.world && isPlaying())
      for (const text of seatChanges(seen.list, now.list)) client.notify(text);
    seen = now;
  }

  client.on('seats', follow);
  client.on('match', follow);
}

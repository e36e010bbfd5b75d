// Says in sentences how a room's members have changed.

import type { Member } from '../../net/protocol.ts';
import { nameOf } from './member-seats.ts';

/** A player is listed from its first message, but is news only once it has a seat. */
function newsOf(before: Member | undefined, after: Member | undefined): string | undefined {
  const wasSeated = typeof before?.seat === 'number';

  if (!after) return before && wasSeated ? `${nameOf(before)} has left.` : undefined;
  if (after.seat === null) return undefined;
  if (!wasSeated) return `${nameOf(after)} has joined.`;
  if (before.isConnected === after.isConnected) return undefined;
  return `${nameOf(after)} ${after.isConnected ? 'is back' : 'has dropped out'}.`;
}

/** A client's first list is no news to it. */
export function memberNews(before: readonly Member[], after: readonly Member[], ownId: number | undefined): string[] {
  if (before.length === 0) return [];

  const find = (members: readonly Member[], id: number): Member | undefined => members.find((each) => each.id === id);
  const others = [...new Set([...before, ...after].map(({ id }) => id))].filter((id) => id !== ownId);
  const news = others.flatMap((id) => newsOf(find(before, id), find(after, id)) ?? []);
  const host = after.find(({ isHost }) => isHost);

  if (host && !find(before, host.id)?.isHost) {
    news.push(host.id === ownId ? 'You are the host now.' : `${nameOf(host)} is the host now.`);
  }
  return news;
}

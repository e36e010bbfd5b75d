// The 32-bit checksum that is taken after each tick, and that notices a NaN on the way. It is a sum of well-mixed
// parts: one for each living entity, one for each component's members and one for each field.
// Replay files of version 2 hold its results, so nothing that they depend on may change.

import type { Entity } from './component.ts';
import { labelId } from './labels.ts';
import { SteadyField } from './steady-field.ts';
import type { Store, StoredField } from './store.ts';

/** No state has this checksum, so it can stand for one that is not known. */
export const NO_CHECKSUM = 0;

/** A range of rows is read across a gap of up to this many, which are all zeros. */
const WIDEST_GAP = 8;
/** With fewer members than this, hashing costs too little to be worth a copy of anything. */
const FEWEST_WORTH_COPYING = 256;

// The primes and the two mixing steps are those of xxHash32. They stand in place, since a bundler makes variables of a
// module's constants, with which this file takes twice as long in the `horde` benchmark.

/** The sign bit is set only if the word, as a 32-bit float, is NaN. */
function nanCarry(word: number): number {
  return (word & 0x7fff_ffff) + 0x7f_ffff;
}

/** With one multiplication, a flipped sign would flip just one bit, which the next word could flip back. */
function mix(hash: number, word: number): number {
  const sum = (hash + Math.imul(word, 0x85eb_ca77)) | 0;
  return Math.imul((sum << 13) | (sum >>> 19), 0x9e37_79b1);
}

/** Makes every bit of the result depend on every bit of the hash. */
function avalanche(hash: number): number {
  const first = Math.imul(hash ^ (hash >>> 15), 0x85eb_ca77);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2_ae3d);
  return second ^ (second >>> 16);
}

/** What a living entity adds to the sum. */
export function entityChecksum(entity: Entity, generation: number): number {
  return avalanche(mix(mix(0xc2b2_ae3d | 0, entity), generation));
}

/** The checksum for a sum of parts. NaN stays NaN. */
export function finishChecksum(sum: number): number {
  if (Number.isNaN(sum)) return sum;
  return sum >>> 0 === NO_CHECKSUM ? 1 : sum >>> 0;
}

/** What one component adds to the sum. It keeps what follows from the members for as long as they stay the same. */
export class StoreChecksum {
  private readonly store: Store;
  private members: Uint32Array | undefined;
  private membersPart = 0;
  /** The rows that hold the members, as pairs of first row and end row. */
  private ranges: number[] = [];
  private readonly steadyFields: SteadyField[] = [];

  constructor(store: Store) {
    this.store = store;
  }

  /** NaN if a field holds NaN. `members` is in ascending id, and is another array whenever they have changed. */
  sum(members: Uint32Array): number {
    if (members.length === 0) return 0;
    if (members !== this.members) this.setMembers(members);

    const { fields } = this.store;
    const isLong = members.length >= FEWEST_WORTH_COPYING;
    let sum = this.membersPart;

    for (let index = 0; index < fields.length; index++) {
      sum += isLong ? this.longFieldChecksum(index) : fieldChecksum(fields[index], this.ranges);
    }
    return hasDoubleNaN(this.store, members) ? Number.NaN : sum;
  }

  private longFieldChecksum(index: number): number {
    const { ranges, steadyFields } = this;
    const field = this.store.fields[index];
    if (steadyFields[index]?.field !== field) steadyFields[index] = new SteadyField(field);

    const steady = steadyFields[index];
    if (!steady.isUnchanged(ranges)) steady.remember(fieldChecksum(field, ranges), ranges);
    return steady.checksum;
  }

  private setMembers(members: Uint32Array): void {
    let previous = members[0] | 0;
    let hash = labelId(this.store.component.name) | 0;
    const ranges = [previous];

    for (let index = 0; index < members.length; index++) {
      const member = members[index] | 0;

      hash = mix(hash, member);
      if (member - previous > WIDEST_GAP) ranges.push(previous + 1, member);
      previous = member;
    }
    ranges.push(previous + 1);

    this.members = members;
    this.membersPart = avalanche(hash);
    this.ranges = ranges;
  }
}

/** A field that is all zeros adds nothing, so a new one need not spoil a replay. NaN if a 32-bit float is NaN. */
function fieldChecksum({ words, rowBytes, floatMask, seed }: StoredField, ranges: readonly number[]): number {
  // Four hashes take the words in turn, so that the processor can work on them side by side.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let nanCarries = 0;

  for (let range = 0; range < ranges.length; range += 2) {
    const end = (ranges[range + 1] * rowBytes + 3) >> 2;
    let at = (ranges[range] * rowBytes) >> 2;

    for (; at < end - 3; at += 4) {
      first = mix(first, words[at]);
      nanCarries |= nanCarry(words[at]);
      second = mix(second, words[at + 1]);
      nanCarries |= nanCarry(words[at + 1]);
      third = mix(third, words[at + 2]);
      nanCarries |= nanCarry(words[at + 2]);
      fourth = mix(fourth, words[at + 3]);
      nanCarries |= nanCarry(words[at + 3]);
    }
    for (; at < end; at++) {
      first = mix(first, words[at]);
      nanCarries |= nanCarry(words[at]);
    }
  }

  if (nanCarries < 0 && floatMask !== 0) return Number.NaN;
  if ((first | second | third | fourth) === 0) return 0;
  return avalanche(mix(mix(mix(mix(seed, first), second), third), fourth));
}

function hasDoubleNaN({ doubles }: Store, members: Uint32Array): boolean {
  for (const column of doubles) {
    for (let index = 0; index < members.length; index++) if (Number.isNaN(column[members[index]])) return true;
  }
  return false;
}

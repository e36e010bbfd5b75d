// Keeps the best few of many things, and fades those that are about to lose their place, so that none pops.

/** A member fades in while it outranks the best one left out by less than this share. */
const FADE_MARGIN = 0.3;

export class Ranking<Member> {
  /** Best first. After the last place comes the best one that is left out. */
  readonly #members: Member[] = [];
  readonly #scores: number[] = [];
  #places = 0;

  /** Best first. */
  get members(): Member[] {
    return this.#members.slice(0, this.#places);
  }

  /** What a score must pass to change anything. */
  get bar(): number {
    return this.#scores[this.#places] ?? 0;
  }

  clear(places: number): void {
    this.#members.length = this.#scores.length = 0;
    this.#places = places;
  }

  offer(member: Member, score: number): void {
    if (!(score > this.bar)) return;

    const members = this.#members;
    const scores = this.#scores;
    let place = Math.min(scores.length, this.#places);

    for (; place > 0 && scores[place - 1] < score; place--) {
      scores[place] = scores[place - 1];
      members[place] = members[place - 1];
    }
    scores[place] = score;
    members[place] = member;
  }

  /** From 1, well inside the places, to 0 for a member that has none. */
  share(member: Member): number {
    const score = this.#scores[this.#members.indexOf(member)];
    return score ? Math.min((score / this.bar - 1) / FADE_MARGIN, 1) : 0;
  }
}

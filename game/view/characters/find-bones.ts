// Guesses from their names which bones of a user's model are its hands and spine.

import type { ModelData } from 'retake-engine/render';

/** Rigs name their controls and fingers after the hand too. */
const NOT_A_HAND = ['ik', 'pole', 'target', 'control', 'ctrl', 'thumb', 'index', 'middle', 'ring', 'pinky', 'finger'];
/** Best first. A slot is a bone that was put there to hold things. */
const HAND_WORDS = ['handslot', 'palm', 'hand', 'fist', 'wrist'];
const SPINE_WORDS = ['spine', 'abdomen', 'torso', 'chest'];

function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

/** The node, or undefined if no name suggests one. */
export function findHand(model: ModelData, side: 'right' | 'left'): number | undefined {
  const names = model.nodes.map((node) => wordsOf(node.name));
  const fits = (words: string[]): boolean =>
    (words.includes(side) || words.includes(side[0])) && !NOT_A_HAND.some((word) => words.includes(word));

  return HAND_WORDS.map((hand) => names.findIndex((words) => words.includes(hand) && fits(words))).find(
    (node) => node >= 0,
  );
}

/** The bones of the back that lie above the root and the legs and carry `hand`, lowest first. */
export function findSpine(model: ModelData, hand: number | undefined): number[] {
  const spine: number[] = [];

  for (let node = hand ?? -1; node >= 0; node = model.nodes[node].parent) {
    const carriesLeg = model.nodes.some(({ name, parent }) => parent === node && /leg|thigh|pelvis/i.test(name));
    if (carriesLeg || model.nodes[node].parent < 0) break;
    if (wordsOf(model.nodes[node].name).some((word) => SPINE_WORDS.includes(word))) spine.unshift(node);
  }
  return spine;
}

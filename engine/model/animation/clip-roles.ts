// Guesses from their names which clips of a model idle, walk, shoot and so on.

import type { ModelData } from '../model-data.ts';

interface RoleRule {
  /** Each pattern is words that must all be in a name; `a/b` accepts either. An earlier pattern beats a later one. */
  patterns: string[];
  /** Words that rule a name out. */
  not?: string;
}

const GAIT = 'run/jog/walk/sprint';
const SIDEWAYS = 'left/right/back/strafe/turn';
const OTHER_POSTURE = 'crouch/sit/lie/prone/crawl/swim/wheelchair';
const OTHER_ACTION = 'jump/fall/shoot/hit/death/reload/attack/dodge';

/** Other forms of the words that the rules use. */
const SAME_WORDS: Record<string, string> = {
  aim: 'aiming pointing',
  attack: 'attacking',
  back: 'backward backwards bwd bck',
  crouch: 'crouching crouched',
  death: 'die dies dying dead',
  fall: 'falling',
  forward: 'fwd forwards',
  hit: 'hurt damage',
  idle: 'idling',
  jog: 'jogging',
  jump: 'jumping',
  land: 'landing',
  lie: 'lying laying',
  punch: 'punching',
  reload: 'reloading',
  run: 'running',
  shoot: 'shooting fire firing',
  sit: 'sitting',
  sprint: 'sprinting',
  strafe: 'strafing',
  swim: 'swimming',
  throw: 'throwing toss',
  turn: 'turning',
  walk: 'walking',
};

const RULES = {
  idle: { patterns: ['idle neutral', 'idle', 'stand/standing'], not: `${OTHER_POSTURE}/${OTHER_ACTION}/${GAIT}/up` },
  walk: { patterns: ['walk'], not: `${OTHER_POSTURE}/${OTHER_ACTION}/${SIDEWAYS}` },
  run: { patterns: ['run', 'jog/gallop', 'sprint'], not: `${OTHER_POSTURE}/${OTHER_ACTION}/${SIDEWAYS}` },
  strafeLeft: { patterns: ['strafe left', `${GAIT} left`], not: `${OTHER_POSTURE}/${OTHER_ACTION}/back/forward/turn` },
  strafeRight: {
    patterns: ['strafe right', `${GAIT} right`],
    not: `${OTHER_POSTURE}/${OTHER_ACTION}/back/forward/turn`,
  },
  back: { patterns: [`${GAIT} back`, 'backpedal'], not: `${OTHER_POSTURE}/${OTHER_ACTION}/left/right` },
  crouch: { patterns: ['crouch idle', 'crouch'], not: `${OTHER_ACTION}/${GAIT}/${SIDEWAYS}/forward` },
  crouchWalk: { patterns: [`crouch ${GAIT}/forward`], not: `${OTHER_ACTION}/${SIDEWAYS}` },
  jump: { patterns: ['jump'], not: 'land/idle/attack/down' },
  fall: { patterns: ['fall', 'jump idle/loop'], not: 'death/land/to' },
  land: { patterns: ['land', 'jump to idle'] },
  aim: { patterns: ['aim', 'holding'], not: `${OTHER_POSTURE}/${OTHER_ACTION}/${GAIT}/up/down` },
  fire: { patterns: ['shoot gun/rifle/pistol/ranged', 'shoot', 'gunplay'], not: `${OTHER_POSTURE}/${GAIT}` },
  reload: { patterns: ['reload'] },
  melee: { patterns: ['melee attack', 'punch', 'slash', 'attack/melee', 'kick'], not: 'idle/ranged/block/hit' },
  throw: { patterns: ['throw/grenade'] },
  hit: { patterns: ['hit'], not: 'block/death' },
  death: { patterns: ['death'], not: 'pose' },
} satisfies Record<string, RoleRule>;

export type ClipRole = keyof typeof RULES;

/** Clip indices by role. A role that no name suggests is absent. */
export type ClipRoles = Partial<Record<ClipRole, number>>;

/** Maps clips to roles by name. It knows the naming of Mixamo, Kenney, KayKit and Quaternius. */
export function mapClipRoles(model: Pick<ModelData, 'clips'>): ClipRoles {
  const names = model.clips.map((clip) => wordsOf(clip.name));
  const roles: ClipRoles = {};

  for (const [role, rule] of Object.entries(RULES)) {
    const clip = bestMatch(names, rule);
    if (clip !== undefined) roles[role as ClipRole] = clip;
  }
  return roles;
}

/** Among the names that fit the best pattern, the shortest is the plainest version of the motion. */
function bestMatch(names: string[][], { patterns, not = '' }: RoleRule): number | undefined {
  const hasAny = (words: string[], choices: string): boolean => choices.split('/').some((one) => words.includes(one));

  for (const pattern of patterns) {
    const fitting = [...names.entries()].filter(
      ([, words]) => !hasAny(words, not) && pattern.split(' ').every((choices) => hasAny(words, choices)),
    );
    if (fitting.length > 0) return fitting.sort(([, a], [, b]) => a.length - b.length)[0][0];
  }
  return undefined;
}

function wordsOf(name: string): string[] {
  // Exporters put the armature's name first, as in `FireMage|Run`, and KayKit the number of hands.
  const words = name.replace(/^([^|]*\||\dH_)/, '').match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];

  return words
    .map((word) => word.toLowerCase())
    .map((word) => Object.keys(SAME_WORDS).find((plain) => SAME_WORDS[plain].split(' ').includes(word)) ?? word);
}

// When the infected are heard: their warnings, blows and deaths, and the murmur of the crowd.

import { type Entity, hypot, Random, Transform, Vec3 } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Hurt } from '../../sim/damage.ts';
import {
  ChargeCrashed,
  Enemy,
  EnemyAlerted,
  EnemyAttacked,
  EnemyState,
  EnemyTold,
  GlobBurst,
} from '../../sim/enemies/enemy.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { playNamed, type SoundName, Speakers } from './speakers.ts';

/** The crowd is looked over this often. Each living enemy in earshot calls once in `callSeconds`, on average. */
const CROWD = { surveySeconds: 0.1, callSeconds: 7, earshot: 30 };
/** Something this heavy is heard walking, once in each `stride` metres. */
const HEAVY = { weight: 5, stride: 1.5 };
/** No two sound alike: `Enemy.variant` moves a voice by up to this share. */
const VOICE_SPREAD = 0.12;
const VARIANTS = 255;

const CrowdSounds = defineViewState('game.CrowdSounds', () => ({ nextSurvey: 0 }));

const random = new Random();

function playVoice(context: FrameContext, enemy: Entity, line: 'Call' | 'Tell' | 'Death'): void {
  const { world } = context;
  if (!world.has(enemy, Enemy)) return;

  const { kind, variant } = world.store(Enemy);
  playNamed(context, KINDS[kind[enemy]].name + line, `shambler${line}`, {
    at: world.store(Transform).position.get(enemy),
    rate: 1 + VOICE_SPREAD * ((2 * variant[enemy]) / VARIANTS - 1),
  });
}

function playCrowdSounds(context: FrameContext): void {
  const { world, scene, state, views } = context;
  // Each view of a split screen looks the crowd over, and they share its calls.
  const chance = CROWD.surveySeconds / CROWD.callSeconds / views.length;
  const { kind, state: doing, velocity, travelled } = world.store(Enemy);
  const { position } = world.store(Transform);
  const [earX, earY, earZ] = scene.camera.position;
  let caller = 0;
  let callerDistance: number = CROWD.earshot;

  for (const enemy of world.query(Enemy)) {
    const distance = hypot(position.x(enemy) - earX, position.y(enemy) - earY, position.z(enemy) - earZ);
    if (doing[enemy] === EnemyState.dead || distance > CROWD.earshot) continue;

    // Of those that would call, only the nearest does, so that a thousand cost no more voices than ten.
    if (distance < callerDistance && random.next() < chance) {
      caller = enemy;
      callerDistance = distance;
    }
    if (world.tuning(KINDS[kind[enemy]].tuning).weight < HEAVY.weight) continue;

    const covered = Vec3.lengthXZ(velocity.get(enemy)) * CROWD.surveySeconds;
    if (travelled[enemy] % HEAVY.stride < covered) state(Speakers).play('stomp', { at: position.get(enemy) });
  }

  if (caller) playVoice(context, caller, 'Call');
}

function attackSound(state: number): SoundName {
  if (state === EnemyState.spit) return 'spit';
  return state === EnemyState.charge ? 'stomp' : 'claw';
}

export function playEnemySounds(context: FrameContext): void {
  const { events, state, seconds } = context;
  const speakers = state(Speakers);
  const crowd = state(CrowdSounds);
  const alerted = events(EnemyAlerted).at(0);

  if (alerted) playVoice(context, alerted.enemy, 'Call');
  for (const { enemy, at, state: tell } of events(EnemyTold)) {
    if (tell === EnemyState.windUp) playVoice(context, enemy, 'Tell');
    else speakers.play(tell === EnemyState.swell ? 'swell' : 'roar', { at });
  }
  for (const { at, state: attack } of events(EnemyAttacked)) speakers.play(attackSound(attack), { at });
  for (const { target, killed } of events(Hurt)) if (killed) playVoice(context, target, 'Death');
  for (const { at } of events(ChargeCrashed)) speakers.play('crash', { at });
  for (const { at } of events(GlobBurst)) speakers.play('splash', { at });

  if (seconds < crowd.nextSurvey) return;
  crowd.nextSurvey = seconds + CROWD.surveySeconds;
  playCrowdSounds(context);
}

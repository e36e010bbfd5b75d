// Clips are given roles by the names that common asset packs use.

import { expect, it } from 'vitest';
import { mapClipRoles } from '../../../engine/model/animation/clip-roles.ts';

/** For each pack: the names that must be chosen, and others in the same file that must not. */
const PACKS: [pack: string, roles: Record<string, string>, others: string][] = [
  [
    'Mixamo',
    {
      idle: 'Breathing Idle',
      walk: 'Walking',
      run: 'Running',
      strafeLeft: 'Left Strafe',
      strafeRight: 'Right Strafe Walking',
      back: 'Walking Backwards',
      crouch: 'Crouching Idle',
      crouchWalk: 'Crouched Walking',
      jump: 'Jumping',
      fall: 'Falling Idle',
      land: 'Falling To Landing',
      aim: 'Rifle Aiming Idle',
      fire: 'Firing Rifle',
      reload: 'Reloading',
      melee: 'Punching',
      throw: 'Toss Grenade',
      hit: 'Hit Reaction',
      death: 'Dying',
    },
    'Armature|mixamo.com|Layer0,Running Jump,Left Turn,Sitting Idle,Falling Back Death',
  ],
  [
    'Kenney',
    {
      idle: 'idle',
      walk: 'walk',
      run: 'sprint',
      crouch: 'crouch',
      jump: 'jump',
      fall: 'fall',
      aim: 'holding-right',
      fire: 'holding-right-shoot',
      melee: 'attack-melee-right',
      death: 'die',
    },
    'static,sit,drive,pick-up,attack-kick-right,wheelchair-move-left,wheelchair-move-back',
  ],
  [
    'KayKit',
    {
      idle: 'Idle',
      walk: 'Walking_A',
      run: 'Running_A',
      strafeLeft: 'Running_Strafe_Left',
      strafeRight: 'Running_Strafe_Right',
      back: 'Walking_Backwards',
      jump: 'Jump_Start',
      fall: 'Jump_Idle',
      land: 'Jump_Land',
      aim: '1H_Ranged_Aiming',
      fire: '1H_Ranged_Shoot',
      reload: '1H_Ranged_Reload',
      melee: '1H_Melee_Attack_Chop',
      throw: 'Throw',
      hit: 'Hit_A',
      death: 'Death_A',
    },
    '2H_Melee_Idle,Block_Hit,Block_Attack,Dualwield_Melee_Attack_Stab_A,Death_A_Pose,Dodge_Left,Jump_Full_Long,Lie_Idle,Spellcast_Shoot,T-Pose',
  ],
  [
    'Quaternius',
    {
      idle: 'CharacterArmature|Idle_Neutral',
      walk: 'CharacterArmature|Walk',
      run: 'CharacterArmature|Run',
      strafeLeft: 'CharacterArmature|Run_Left',
      strafeRight: 'CharacterArmature|Run_Right',
      back: 'CharacterArmature|Run_Back',
      aim: 'CharacterArmature|Idle_Gun_Pointing',
      fire: 'CharacterArmature|Gun_Shoot',
      melee: 'CharacterArmature|Punch_Left',
      hit: 'CharacterArmature|HitRecieve',
      death: 'CharacterArmature|Death',
    },
    'Idle_Gun_Shoot,Idle_Sword,Run_Shoot,Kick_Left,HitRecieve_2,FireMage|Wave',
  ],
];

it.each(PACKS)('maps the clips of %s', (_, roles, others) => {
  const names = [...others.split(','), ...Object.values(roles)];
  const found = mapClipRoles({ clips: names.map((name) => ({ name, duration: 1, tracks: [] })) });

  expect(Object.fromEntries(Object.entries(found).map(([role, clip]) => [role, names[clip]]))).toEqual(roles);
});

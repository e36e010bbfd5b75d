// Characters in three.js: a clone of one glTF scene and an AnimationMixer for each.

import { AnimationMixer, type Scene } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { CHARACTER_FILE, places, type SceneOptions } from '../scenes/scenes.ts';

export async function build(scene: Scene, { count }: SceneOptions): Promise<(seconds: number) => void> {
  const { scene: original, animations } = await new GLTFLoader().loadAsync(CHARACTER_FILE);
  let lastSeconds: number | undefined;

  original.traverse((part) => {
    if (part.isMesh) part.castShadow = part.receiveShadow = true;
  });

  const mixers = places(count).map(({ x, z, phase }, index) => {
    const character = clone(original);
    const mixer = new AnimationMixer(character);
    const clip = animations[index % animations.length];

    character.position.set(x, 0, z);
    mixer.clipAction(clip).play().time = phase * clip.duration;
    scene.add(character);
    return mixer;
  });

  return (seconds) => {
    for (const mixer of mixers) mixer.update(seconds - (lastSeconds ?? seconds));
    lastSeconds = seconds;
  };
}

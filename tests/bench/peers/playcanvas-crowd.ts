// Characters in PlayCanvas: an instance of one glTF container and an anim component for each.

import type { Application, Asset } from 'playcanvas';
import { CHARACTER_FILE, places, type SceneOptions } from '../scenes/scenes.ts';

export async function addCrowd(app: Application, { count }: SceneOptions): Promise<void> {
  const { resource } = await new Promise<Asset>((done, fail) =>
    app.assets.loadFromUrl(CHARACTER_FILE, 'container', (error, asset) => (error ? fail(error) : done(asset))),
  );

  for (const [index, { x, z, phase }] of places(count).entries()) {
    const character = resource.instantiateRenderEntity();
    const clip = resource.animations[index % resource.animations.length].resource;

    character.setPosition(x, 0, z);
    app.root.addChild(character);
    character.addComponent('anim', { activate: true });
    character.anim.assignAnimation('Clip', clip);
    character.anim.baseLayer.play('Clip');
    character.anim.baseLayer.activeStateCurrentTime = phase * clip.duration;
  }
}

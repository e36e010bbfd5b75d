// Whatever a file holds that the model does not is named in a warning.

import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { repeat } from '../../models/gltf-builder.ts';
import { loadBuilt } from './model-files.ts';

const PICTURE = PNG.sync.write(new PNG({ width: 1, height: 1 }));
const WHITE = [1, 1, 1, 1];

const place = (gltf, primitive = {}, attributes = {}, node = {}) =>
  gltf.root({ name: 'Door', mesh: gltf.square(primitive, attributes, { name: 'Slab' }), ...node });
const vectors = (gltf, values) => gltf.accessor(`VEC${values.length}`, repeat(values));
const joints = (gltf, set = 0) => ({
  [`JOINTS_${set}`]: gltf.accessor('VEC4', new Uint8Array(16)),
  [`WEIGHTS_${set}`]: vectors(gltf, [0.5, 0, 0, 0]),
});
const skin = (gltf) => ({ skin: gltf.add('skins', { joints: [gltf.root({})] }) });

function copies(gltf, semantic) {
  gltf.add('extensionsUsed', 'EXT_mesh_gpu_instancing');
  return { extensions: { EXT_mesh_gpu_instancing: { attributes: { [semantic]: vectors(gltf, [1, 1, 1]) } } } };
}

const CASES = {
  'Cameras are left out: "#0".': (gltf) => {
    gltf.root({ camera: gltf.add('cameras', { type: 'perspective', perspective: { yfov: 1, znear: 1 } }) });
  },
  'Lights are left out: "Sun".': (gltf) => {
    gltf.require('KHR_lights_punctual');
    gltf.json.extensions = { KHR_lights_punctual: { lights: [{ name: 'Sun', type: 'directional' }] } };
  },
  'Scenes other than the default one are not drawn: "Night".': (gltf) => gltf.add('scenes', { name: 'Night' }),
  'Nodes outside the default scene are not drawn: "Spare".': (gltf) => {
    place(gltf);
    gltf.add('nodes', { name: 'Spare', mesh: 0 });
  },
  'Meshes that the default scene does not place are left out: "#0".': (gltf) => gltf.square(),
  'Shear is left out of nodes: "Door".': (gltf) => {
    place(gltf, {}, {}, { matrix: [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] });
  },
  'Nodes that have only one of a skin and joint weights are rigid: "Door".': (gltf) => place(gltf, {}, joints(gltf)),
  'Skinned nodes are drawn once, not copied: "Door".': (gltf) => {
    place(gltf, {}, joints(gltf), { ...skin(gltf), ...copies(gltf, 'SCALE') });
  },
  'Attributes of copies are left out: "_COLOR_0".': (gltf) => place(gltf, {}, {}, copies(gltf, '_COLOR_0')),
  'Points and lines are not drawn, in meshes: "Slab".': (gltf) => place(gltf, { mode: 1 }),
  'Parts with no positions or no whole triangle are left out of meshes: "Slab".': (gltf) => {
    place(gltf, {}, { POSITION: undefined });
  },
  'Vertex attributes are left out: "TEXCOORD_2", "COLOR_1", "_HEAT".': (gltf) => {
    place(gltf, {}, { TEXCOORD_2: vectors(gltf, [0, 0]), COLOR_1: vectors(gltf, WHITE), _HEAT: vectors(gltf, [0, 0]) });
  },
  'Tangents that come without normals are left out of meshes: "Slab".': (gltf) => {
    place(gltf, {}, { NORMAL: undefined, TANGENT: vectors(gltf, [1, 0, 0, 1]) });
  },
  'Only the four strongest joint weights of a vertex are kept, in meshes: "Slab".': (gltf) => {
    place(gltf, {}, { ...joints(gltf), ...joints(gltf, 1) }, skin(gltf));
  },
  'Attributes of morph targets are left out: "COLOR_0".': (gltf) => {
    place(gltf, { targets: [{ COLOR_0: vectors(gltf, WHITE) }] });
  },
  'Maps on a third or later UV set use the first, in materials: "Paint".': (gltf) => {
    gltf.material(WHITE, { name: 'Paint', emissiveTexture: { index: gltf.texture(PICTURE), texCoord: 2 } });
  },
  'Images that no supported map uses are left out: "#0".': (gltf) => gltf.texture(PICTURE),
  'Tracks that move neither a node\'s place nor a morph target are left out of clips: "Blink", "Fade".': (gltf) => {
    gltf.clip('Blink', place(gltf), 'weights', [0, 1], [0, 1]);
    gltf.clip('Fade', 0, 'weights', [0, 1], [0, 1]);
    gltf.json.animations[1].channels[0].target = { path: 'pointer' };
  },
  'Unknown interpolations are taken as linear: "SMOOTH".': (gltf) => {
    gltf.clip('Grow', place(gltf), 'scale', [0], [1, 1, 1], 'SMOOTH');
  },
  'Unsupported extensions are ignored: "KHR_materials_sheen", "ACME_glow".': (gltf) => {
    gltf.add('extensionsUsed', 'KHR_materials_sheen');
    gltf.material(WHITE, { extensions: { KHR_materials_sheen: {}, ACME_glow: {} } });
  },
  'Extensions that "extensionsUsed" does not list are ignored: "KHR_materials_unlit".': (gltf) => {
    gltf.material(WHITE, { extensions: { KHR_materials_unlit: {} } });
  },
  'Custom properties (extras) are left out: "a", "b", "c", "d", "e" and 2 more.': (gltf) => {
    for (const key of 'abcdefgg') gltf.root({ extras: { [key]: { extensions: { own: 1 } } } });
  },
};

it.each(Object.entries(CASES))('%s', async (warning, recipe) => {
  expect((await loadBuilt(recipe)).warnings).toEqual([warning]);
});

it('a file that is read whole has no warning', async () => {
  const model = await loadBuilt((gltf) => {
    const material = gltf.material(WHITE, { emissiveTexture: { index: gltf.texture(PICTURE), texCoord: 1 } });
    const targets = [{ POSITION: vectors(gltf, [0, 0, 1]) }];
    const attributes = { ...joints(gltf), TEXCOORD_1: vectors(gltf, [0, 0]), COLOR_0: vectors(gltf, WHITE) };
    const mesh = gltf.square({ material, targets }, attributes, { extras: { targetNames: ['Smile'] } });

    gltf.clip('Grin', gltf.root({ mesh, ...skin(gltf) }), 'weights', [0, 1], [0, 1], 'STEP');
  });

  expect(model.warnings).toEqual([]);
});

it('null stands for nothing', async () => {
  const model = await loadBuilt((gltf) => {
    place(gltf, { targets: null, extras: null });
    Object.assign(gltf.json, { animations: null, cameras: null, materials: null });
  });

  expect([model.warnings, model.clips, model.meshes.length]).toEqual([[], [], 1]);
});

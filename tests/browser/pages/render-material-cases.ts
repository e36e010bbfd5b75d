// Test scenes for materials and their maps.

import { boxModel, sphereModel } from '../../../engine/render/index.ts';
import { textureUse } from '../../support/built-models.ts';
import { type Case, GREEN, GREY, night, ORIGIN, PANEL, RED, RED_GREEN, show, showPanel } from './render-props.ts';

function imageCase(mimeType: string): Case {
  const build = (context, on) =>
    showPanel(context, on ? { baseColorMap: textureUse() } : {}, [255, 0, 0, 255], { mimeType });
  return { effect: 'redder', build };
}

/** The probe is on the red half of the image until `change` takes it to the green half. */
function lookupCase(off, change, edit?): Case {
  const build = (context, on) => showPanel(context, { baseColorMap: on ? change : off }, RED_GREEN, { edit });
  return { effect: 'greener', probe: [-1, 0, 0], build };
}

const SHIFTED = { transform: [1, 0, 1, 0, 1, 0] };

export const MATERIAL_CASES: Record<string, Case> = {
  'base colour': { effect: 'redder', build: (context, on) => showPanel(context, on ? RED : GREY) },
  'PNG map': imageCase('image/png'),
  'JPEG map': imageCase('image/jpeg'),
  'WebP map': imageCase('image/webp'),
  'vertex colours': {
    effect: 'greener',
    build(context, on) {
      const edit = (primitive) => on && Object.assign(primitive, { colors: primitive.tangents.map((_, at) => at % 2) });
      return showPanel(context, {}, undefined, { edit });
    },
  },
  'texture transform': lookupCase(textureUse(), textureUse({ transform: [1, 0, 0.5, 0, 1, 0] })),
  'clamped wrap': lookupCase(textureUse(SHIFTED), textureUse(SHIFTED, { wrapU: 'clamp-to-edge' })),
  'mirrored wrap': lookupCase(textureUse(SHIFTED), textureUse(SHIFTED, { wrapU: 'mirror-repeat' })),
  'second UV set': lookupCase(textureUse(), textureUse({ uvSet: 1 }), (primitive) => {
    primitive.uv1 = primitive.uv0.map((value) => 1 - value);
  }),
  'linear filter': { ...lookupCase(textureUse(), textureUse({}, { magFilter: 'linear' })), probe: [-0.2, 0, 0] },
  mipmaps: lookupCase(
    textureUse({ transform: [0, 0, 0.25, 0, 500, 0] }),
    textureUse({ transform: [0, 0, 0.25, 0, 500, 0] }, { mipmapFilter: 'linear' }),
  ),
  'metalness map': {
    effect: 'darker',
    build(context, on) {
      context.scene.environment.sun.direction = [1, 0, 1];
      const surface = { metallic: 1, roughness: 0.1, metallicRoughnessMap: textureUse() };
      return showPanel(context, { ...surface, baseColor: [0.3, 0.3, 0.3, 1] }, [0, 255, on ? 255 : 0, 255]);
    },
  },
  'roughness map': {
    effect: 'brighter',
    build(context, on) {
      const surface = { baseColor: [0, 0, 0, 1], roughness: 1, metallicRoughnessMap: textureUse() };
      context.scene.environment.sun.direction = [0, 0, 1];
      return showPanel(context, surface, [0, on ? 70 : 255, 0, 255]);
    },
  },
  'normal map, green up and red right': {
    effect: 'brighter',
    build(context, on) {
      context.scene.environment.sun.direction = [1, 1, 0.1];
      const surface = { baseColor: [0.3, 0.3, 0.3, 1], normalMap: textureUse(), normalScale: +on };
      return showPanel(context, surface, [200, 200, 200, 255]);
    },
  },
  'occlusion map': {
    effect: 'darker',
    build(context, on) {
      context.scene.environment.sun.intensity = 0;
      return showPanel(context, { occlusionMap: textureUse(), occlusionStrength: +on }, [20, 255, 255, 255]);
    },
  },
  'emissive map': {
    effect: 'redder',
    build(context, on) {
      night(context);
      return showPanel(context, { emissive: [1, 1, 1], emissiveMap: on ? textureUse() : undefined }, [255, 0, 0, 255]);
    },
  },
  unlit: {
    effect: 'brighter',
    build(context, on) {
      night(context);
      return showPanel(context, { unlit: on });
    },
  },
  mask: {
    effect: 'greener',
    build(context, on) {
      show(context, boxModel(PANEL, GREEN), [0, 0, -1]);
      context.scene.environment.sun.shadows = false;
      return showPanel(context, { alphaMode: on ? 'mask' : 'opaque', baseColorMap: textureUse() }, [255, 0, 0, 100]);
    },
  },
  blend: {
    effect: 'greener',
    build(context, on) {
      show(context, boxModel(PANEL, GREEN), [0, 0, -1]);
      return showPanel(context, { alphaMode: on ? 'blend' : 'opaque', baseColor: [...RED, 0.4] });
    },
  },
  'blends sorted by distance': {
    effect: 'redder',
    build(context, on) {
      show(context, boxModel(PANEL, { alphaMode: 'blend', baseColor: [...RED, 0.8] }), [0, 0, on ? 1 : -1]);
      show(context, boxModel(PANEL, { alphaMode: 'blend', baseColor: [...GREEN, 0.8] }));
    },
  },
  'double-sided': {
    effect: 'redder',
    build: (context, on) => show(context, sphereModel(9, { baseColor: [...RED, 1], doubleSided: on })),
  },
  'double-sided mask': {
    effect: 'redder',
    build: (context, on) =>
      show(context, sphereModel(9, { baseColor: [...RED, 1], alphaMode: 'mask', doubleSided: on })),
  },
  'a user’s material': {
    effect: 'greener',
    probe: [1, 0, 0],
    build({ scene, models }, on) {
      scene.instances.add(models.add(boxModel(PANEL, GREY), on ? { materials: { '*': 'halves' } } : {}), ORIGIN);
    },
  },
};

// Fog that thins with height, which three.js leaves to its users: a shader chunk on WebGL2, and a node on WebGPU.

import { Color, FogExp2, type Scene, ShaderChunk } from 'three';
import { FOG_FALLOFF_HEIGHT } from '../scenes/city-walk.ts';
import { type Api, CITY_FOG_DENSITY, SKY_COLOR } from '../scenes/scenes.ts';

/** Keeps a level ray from dividing by zero. */
const LEAST_CLIMB = 1e-4;

function addFogChunks(scene: Scene): void {
  scene.fog = new FogExp2(new Color(...SKY_COLOR), CITY_FOG_DENSITY);

  // The stock chunk comes after tone mapping, where the fog would not match the sky.
  Object.assign(ShaderChunk, {
    fog_pars_vertex: 'varying vec3 vFogRay;',
    fog_vertex: 'vFogRay = mvPosition.xyz;',
    fog_fragment: '',
    fog_pars_fragment: 'varying vec3 vFogRay; uniform float fogDensity;',
    tonemapping_fragment: `
      #ifdef USE_FOG
        float fogClimb = dot(viewMatrix[1].xyz, vFogRay) / ${FOG_FALLOFF_HEIGHT.toFixed(1)} + ${LEAST_CLIMB};
        float fogAtEye = fogDensity * exp(-cameraPosition.y / ${FOG_FALLOFF_HEIGHT.toFixed(1)});
        float fogThickness = fogAtEye * length(vFogRay) * (1.0 - exp(-fogClimb)) / fogClimb;
        gl_FragColor.rgb = mix(vec3(${SKY_COLOR}), gl_FragColor.rgb, exp(-fogThickness));
      #endif
      ${ShaderChunk.tonemapping_fragment}`,
  });
}

async function addFogNode(scene: Scene): Promise<void> {
  const { cameraPosition, fog, positionView, positionWorld, vec3 } = await import('three/tsl');
  const climb = positionWorld.y.sub(cameraPosition.y).div(FOG_FALLOFF_HEIGHT).add(LEAST_CLIMB);
  const atEye = cameraPosition.y.div(-FOG_FALLOFF_HEIGHT).exp().mul(CITY_FOG_DENSITY);
  const thickness = atEye.mul(positionView.length()).mul(climb.negate().exp().oneMinus()).div(climb);

  scene.fogNode = fog(vec3(...SKY_COLOR), thickness.negate().exp().oneMinus());
}

export async function addHeightFog(scene: Scene, api: Api): Promise<void> {
  if (api === 'webgl2') addFogChunks(scene);
  else await addFogNode(scene);
}

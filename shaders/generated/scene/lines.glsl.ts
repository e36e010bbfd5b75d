// Generated from shaders/scene/lines.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"Frame_block_0Vertex":[0,1],"Frame_block_0Fragment":[0,1]},
textures: {},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Frame {
mat4x4 viewProjection;
mat4x4 shadowMatrices[4];
vec3 cameraPosition;
float timeSeconds;
vec3 cameraRight;
float tanHalfWidth;
vec3 cameraUp;
float tanHalfHeight;
vec3 cameraForward;
float exposure;
vec3 sunDirection;
float hdr;
vec3 sunLight;
float lightCount;
vec3 zenith;
float cloudCover;
vec3 horizon;
float ambient;
vec3 glow;
float shadowMapSize;
vec3 ground;
float wideShadowFilter;
vec4 shadowEnds;
vec4 shadowRadii;
float fogDensity;
float fogBaseHeight;
float fogFalloff;
float cascadeCount;
vec4 shadowTexelMetres;
vec3 fogShade;
float shadowTexelShare;
float fogHeightAtCamera;
float fogDensityAtCamera;
};
struct Varyings {
vec4 clip;
vec3 color;
};
const float MAX_RADIANCE = 256.0;
layout(std140) uniform Frame_block_0Vertex { Frame _group_0_binding_1_vs; };
layout(location = 0) in vec3 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
smooth out vec3 _vs2fs_location0;
void main() {
vec3 position = _p2vs_location0;
vec4 color = _p2vs_location1;
vec3 _e4 = _group_0_binding_1_vs.cameraPosition;
vec3 lifted = mix(position, _e4, 0.005);
mat4x4 _e9 = _group_0_binding_1_vs.viewProjection;
Varyings _tmp_return = Varyings((_e9 * vec4(lifted, 1.0)), ((color.xyz * color.xyz) * 2.0));
gl_Position = _tmp_return.clip;
_vs2fs_location0 = _tmp_return.color;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Frame {
mat4x4 viewProjection;
mat4x4 shadowMatrices[4];
vec3 cameraPosition;
float timeSeconds;
vec3 cameraRight;
float tanHalfWidth;
vec3 cameraUp;
float tanHalfHeight;
vec3 cameraForward;
float exposure;
vec3 sunDirection;
float hdr;
vec3 sunLight;
float lightCount;
vec3 zenith;
float cloudCover;
vec3 horizon;
float ambient;
vec3 glow;
float shadowMapSize;
vec3 ground;
float wideShadowFilter;
vec4 shadowEnds;
vec4 shadowRadii;
float fogDensity;
float fogBaseHeight;
float fogFalloff;
float cascadeCount;
vec4 shadowTexelMetres;
vec3 fogShade;
float shadowTexelShare;
float fogHeightAtCamera;
float fogDensityAtCamera;
};
struct Varyings {
vec4 clip;
vec3 color;
};
const float MAX_RADIANCE = 256.0;
layout(std140) uniform Frame_block_0Fragment { Frame _group_0_binding_1_fs; };
smooth in vec3 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 toneMap(vec3 light) {
vec3 bounded = (clamp(light, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_2 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_2 * ((2.51 * color_2) + vec3(0.03))) / ((color_2 * ((2.43 * color_2) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color_1) {
vec3 curve = ((1.055 * pow(max(color_1, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color_1 * 12.92), lessThan(color_1, vec3(0.0031308)));
}
vec3 sceneOutput(vec3 light_1, bool hdr) {
if (hdr) {
return clamp(light_1, vec3(0.0), vec3(256.0));
}
vec3 _e7 = toneMap(light_1);
vec3 _e8 = encodeSrgb(_e7);
return _e8;
}
void main() {
Varyings input_ = Varyings(gl_FragCoord, _vs2fs_location0);
float _e4 = _group_0_binding_1_fs.hdr;
vec3 _e7 = sceneOutput(input_.color, (_e4 > 0.5));
_fs2p_location0 = vec4(_e7, 1.0);
return;
}`,
},
};

// Generated from shaders/post/bloom.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'extract' | 'down' | 'up', GlslProgram> = {
extract: {
uniformBlocks: {},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
const float MAX_RADIANCE = 256.0;
const float THRESHOLD = 1.0;
const float KNEE = 0.6;
const float FIREFLY_LUMINANCE = 12.0;
const float SCATTER = 0.66;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_2 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_2.x * 2.0) - 1.0), (1.0 - (uv_2.y * 2.0)), 0.0, 1.0), uv_2);
gl_Position = _tmp_return.position;
_vs2fs_location0 = _tmp_return.uv;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
const float MAX_RADIANCE = 256.0;
const float THRESHOLD = 1.0;
const float KNEE = 0.6;
const float FIREFLY_LUMINANCE = 12.0;
const float SCATTER = 0.66;
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(uv), 0.0);
return _e4.xyz;
}
vec2 sourceSize() {
return vec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy));
}
float luminance(vec3 color) {
return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
vec3 finiteLight(vec3 light_2) {
uvec3 exponent = (floatBitsToUint(light_2) & uvec3(2139095040u));
if ((max(exponent.x, max(exponent.y, exponent.z)) == 2139095040u)) {
return vec3(0.0);
}
return clamp(light_2, vec3(0.0), vec3(256.0));
}
vec4 brightPart(vec2 uv_1) {
vec3 _e1 = sourceAt(uv_1);
vec3 _e2 = finiteLight(_e1);
float peak = max(_e2.x, max(_e2.y, _e2.z));
float soft = clamp(((peak - THRESHOLD) + KNEE), 0.0, 1.2);
float excess = max(((soft * soft) / 2.4), (peak - THRESHOLD));
float _e21 = luminance(_e2);
float weight = (1.0 / (1.0 + (_e21 / FIREFLY_LUMINANCE)));
return (vec4(((_e2 * excess) / vec3(max(peak, 0.001))), 1.0) * weight);
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_2 = pixel.uv;
vec2 _e2 = sourceSize();
vec2 diagonal = (vec2(1.0) / _e2);
vec2 other = vec2(diagonal.x, -(diagonal.y));
vec4 _e11 = brightPart((uv_2 - diagonal));
vec4 _e13 = brightPart((uv_2 + diagonal));
vec4 _e16 = brightPart((uv_2 - other));
vec4 _e19 = brightPart((uv_2 + other));
vec4 sum = (((_e11 + _e13) + _e16) + _e19);
_fs2p_location0 = vec4((sum.xyz / vec3(sum.w)), 1.0);
return;
}`,
},
down: {
uniformBlocks: {},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
const float SCATTER = 0.66;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_1 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_1.x * 2.0) - 1.0), (1.0 - (uv_1.y * 2.0)), 0.0, 1.0), uv_1);
gl_Position = _tmp_return.position;
_vs2fs_location0 = _tmp_return.uv;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
const float SCATTER = 0.66;
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(uv), 0.0);
return _e4.xyz;
}
vec2 sourceSize() {
return vec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_1 = pixel.uv;
vec2 _e2 = sourceSize();
vec2 diagonal = (vec2(1.0) / _e2);
vec2 other = vec2(diagonal.x, -(diagonal.y));
vec3 _e11 = sourceAt((uv_1 - diagonal));
vec3 _e13 = sourceAt((uv_1 + diagonal));
vec3 _e16 = sourceAt((uv_1 - other));
vec3 _e19 = sourceAt((uv_1 + other));
vec3 corners = (((_e11 + _e13) + _e16) + _e19);
vec3 _e21 = sourceAt(uv_1);
_fs2p_location0 = vec4(((corners + _e21) / vec3(5.0)), 1.0);
return;
}`,
},
up: {
uniformBlocks: {},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
const float SCATTER = 0.66;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_1 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_1.x * 2.0) - 1.0), (1.0 - (uv_1.y * 2.0)), 0.0, 1.0), uv_1);
gl_Position = _tmp_return.position;
_vs2fs_location0 = _tmp_return.uv;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct Fullscreen {
vec4 position;
vec2 uv;
};
struct PostFrame {
vec4 projection;
vec4 parameters;
float timeSeconds;
float bloomStrength;
float sceneGamma;
};
const float SCATTER = 0.66;
uniform highp sampler2D _group_0_binding_1_fs;
smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;
vec3 sourceAt(vec2 uv) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(uv), 0.0);
return _e4.xyz;
}
vec2 sourceSize() {
return vec2(uvec2(textureSize(_group_0_binding_1_fs, 0).xy));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_1 = pixel.uv;
vec2 _e2 = sourceSize();
vec2 diagonal = (vec2(1.0) / _e2);
vec2 other = vec2(diagonal.x, -(diagonal.y));
vec3 _e11 = sourceAt((uv_1 - diagonal));
vec3 _e13 = sourceAt((uv_1 + diagonal));
vec3 _e16 = sourceAt((uv_1 - other));
vec3 _e19 = sourceAt((uv_1 + other));
vec3 corners = (((_e11 + _e13) + _e16) + _e19);
vec2 across = vec2(diagonal.x, 0.0);
vec2 down = vec2(0.0, diagonal.y);
vec3 _e28 = sourceAt((uv_1 - across));
vec3 _e30 = sourceAt((uv_1 + across));
vec3 _e33 = sourceAt((uv_1 - down));
vec3 _e36 = sourceAt((uv_1 + down));
vec3 sides = (((_e28 + _e30) + _e33) + _e36);
vec3 _e41 = sourceAt(uv_1);
_fs2p_location0 = vec4((((corners + (2.0 * sides)) + (4.0 * _e41)) / vec3(16.0)), SCATTER);
return;
}`,
},
};

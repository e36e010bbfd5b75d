// Generated from shaders/post/upscale.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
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
struct Filtered {
vec3 color;
float darkest;
float brightest;
};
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
struct Filtered {
vec3 color;
float darkest;
float brightest;
};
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
Filtered catmullRom(vec2 uv_1) {
vec2 _e1 = sourceSize();
vec2 base = (floor(((uv_1 * _e1) - vec2(0.5))) + vec2(0.5));
vec2 t = ((uv_1 * _e1) - base);
vec2 weightBefore = (t * (vec2(-0.5) + (t * (vec2(1.0) - (0.5 * t)))));
vec2 weightNext = (t * (vec2(0.5) + (t * (vec2(2.0) - (1.5 * t)))));
vec2 weightAfter = ((t * t) * (vec2(-0.5) + (0.5 * t)));
vec2 weightMiddle = ((vec2(1.0) - weightBefore) - weightAfter);
vec2 before = ((base - vec2(1.0)) / _e1);
vec2 middle = ((base + (weightNext / weightMiddle)) / _e1);
vec2 after = ((base + vec2(2.0)) / _e1);
vec3 _e54 = sourceAt(middle);
vec3 _e58 = sourceAt(vec2(before.x, middle.y));
vec3 _e62 = sourceAt(vec2(after.x, middle.y));
vec3 _e66 = sourceAt(vec2(middle.x, before.y));
vec3 _e70 = sourceAt(vec2(middle.x, after.y));
vec4 sum = ((((((vec4(_e54, 1.0) * weightMiddle.x) * weightMiddle.y) + ((vec4(_e58, 1.0) * weightBefore.x) * weightMiddle.y)) + ((vec4(_e62, 1.0) * weightAfter.x) * weightMiddle.y)) + ((vec4(_e66, 1.0) * weightMiddle.x) * weightBefore.y)) + ((vec4(_e70, 1.0) * weightMiddle.x) * weightAfter.y));
float _e105 = luminance(_e58);
float _e106 = luminance(_e62);
float _e107 = luminance(_e66);
float _e108 = luminance(_e70);
vec4 around = vec4(_e105, _e106, _e107, _e108);
float _e113 = luminance(_e54);
vec2 least = min(min(around.xy, around.zw), vec2(_e113));
float _e119 = luminance(_e54);
vec2 most = max(max(around.xy, around.zw), vec2(_e119));
return Filtered((sum.xyz / vec3(sum.w)), min(least.x, least.y), max(most.x, most.y));
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
Filtered _e2 = catmullRom(pixel.uv);
_fs2p_location0 = vec4(_e2.color, 1.0);
return;
}`,
},
};

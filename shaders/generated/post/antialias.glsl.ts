// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'sameSize' | 'enlarging', GlslProgram> = {
sameSize: {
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
const float MIN_CONTRAST = 0.04;
const float RELATIVE_CONTRAST = 0.125;
const int SEARCH_STEPS = 7;
const float SPECKLE_BLEND = 0.5;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_3 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_3.x * 2.0) - 1.0), (1.0 - (uv_3.y * 2.0)), 0.0, 1.0), uv_3);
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
const float MIN_CONTRAST = 0.04;
const float RELATIVE_CONTRAST = 0.125;
const int SEARCH_STEPS = 7;
const float SPECKLE_BLEND = 0.5;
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
float lumaAt(vec2 uv_1) {
vec3 _e1 = sourceAt(uv_1);
float _e2 = luminance(_e1);
return _e2;
}
vec2 walk(vec2 start, vec2 along, float edgeLuma, float contrast) {
float walked = 0.0;
float change = 0.0;
int index_1 = 0;
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e32 = index_1;
index_1 = (_e32 + 1);
}
loop_init = false;
int _e10 = index_1;
if ((_e10 < SEARCH_STEPS)) {
} else {
break;
}
{
float _e13 = walked;
int _e14 = index_1;
walked = (_e13 + max(1.0, (float(_e14) - 1.0)));
float _e21 = walked;
float _e24 = lumaAt((start + (along * _e21)));
change = (_e24 - edgeLuma);
float _e26 = change;
if ((abs(_e26) > (contrast * 0.25))) {
break;
}
}
}
float _e34 = walked;
float _e35 = change;
return vec2(_e34, _e35);
}
bool isFlat(float darkest, float brightest) {
return ((brightest - darkest) < max(MIN_CONTRAST, (brightest * RELATIVE_CONTRAST)));
}
vec3 smoothed(vec2 uv_2, vec3 color_1) {
vec2 _e2 = sourceSize();
vec2 texel = (vec2(1.0) / _e2);
float _e6 = luminance(color_1);
float _e11 = lumaAt((uv_2 - vec2(0.0, texel.y)));
float _e16 = lumaAt((uv_2 + vec2(0.0, texel.y)));
float _e21 = lumaAt((uv_2 - vec2(texel.x, 0.0)));
float _e26 = lumaAt((uv_2 + vec2(texel.x, 0.0)));
float brightest_1 = max(_e6, max(max(_e11, _e16), max(_e21, _e26)));
float darkest_1 = min(_e6, min(min(_e11, _e16), min(_e21, _e26)));
bool _e35 = isFlat(darkest_1, brightest_1);
if (_e35) {
return color_1;
}
float _e37 = lumaAt((uv_2 - texel));
float _e39 = lumaAt((uv_2 + texel));
float _e45 = lumaAt((uv_2 + vec2(texel.x, -(texel.y))));
float _e51 = lumaAt((uv_2 + vec2(-(texel.x), texel.y)));
float bendDown = ((abs(((_e37 + _e51) - (2.0 * _e21))) + (2.0 * abs(((_e11 + _e16) - (2.0 * _e6))))) + abs(((_e45 + _e39) - (2.0 * _e26))));
float bendAcross = ((abs(((_e37 + _e45) - (2.0 * _e11))) + (2.0 * abs(((_e21 + _e26) - (2.0 * _e6))))) + abs(((_e51 + _e39) - (2.0 * _e16))));
bool horizontal = (bendDown >= bendAcross);
float before = (horizontal ? _e11 : _e21);
float after = (horizontal ? _e16 : _e26);
bool edgeIsBefore = (abs((before - _e6)) >= abs((after - _e6)));
float neighbour = (edgeIsBefore ? before : after);
vec2 along_1 = (horizontal ? vec2(texel.x, 0.0) : vec2(0.0, texel.y));
vec2 across = ((texel - along_1) * (edgeIsBefore ? -1.0 : 1.0));
float edgeLuma_1 = (0.5 * (_e6 + neighbour));
vec2 _e120 = walk((uv_2 + (0.5 * across)), -(along_1), edgeLuma_1, abs((neighbour - _e6)));
vec2 _e126 = walk((uv_2 + (0.5 * across)), along_1, edgeLuma_1, abs((neighbour - _e6)));
vec2 nearest = ((_e120.x < _e126.x) ? _e120 : _e126);
bool stepCrossesHere = ((nearest.y < 0.0) != (_e6 < edgeLuma_1));
float edgeBlend = (stepCrossesHere ? (0.5 - (nearest.x / (_e120.x + _e126.x))) : 0.0);
float around = ((((((2.0 * (((_e11 + _e16) + _e21) + _e26)) + _e37) + _e45) + _e51) + _e39) / 12.0);
float speckle = smoothstep(0.0, 1.0, (abs((around - _e6)) / (brightest_1 - darkest_1)));
vec3 _e169 = sourceAt((uv_2 + (across * max(edgeBlend, ((speckle * speckle) * SPECKLE_BLEND)))));
return _e169;
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec3 _e3 = sourceAt(pixel.uv);
vec3 _e4 = smoothed(pixel.uv, _e3);
_fs2p_location0 = vec4(_e4, 1.0);
return;
}`,
},
enlarging: {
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
const float MIN_CONTRAST = 0.04;
const float RELATIVE_CONTRAST = 0.125;
const int SEARCH_STEPS = 7;
const float SPECKLE_BLEND = 0.5;
smooth out vec2 _vs2fs_location0;
void main() {
uint index = uint(gl_VertexID);
vec2 uv_4 = vec2(float(((index << 1u) & 2u)), float((index & 2u)));
Fullscreen _tmp_return = Fullscreen(vec4(((uv_4.x * 2.0) - 1.0), (1.0 - (uv_4.y * 2.0)), 0.0, 1.0), uv_4);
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
const float MIN_CONTRAST = 0.04;
const float RELATIVE_CONTRAST = 0.125;
const int SEARCH_STEPS = 7;
const float SPECKLE_BLEND = 0.5;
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
float lumaAt(vec2 uv_2) {
vec3 _e1 = sourceAt(uv_2);
float _e2 = luminance(_e1);
return _e2;
}
vec2 walk(vec2 start, vec2 along, float edgeLuma, float contrast) {
float walked = 0.0;
float change = 0.0;
int index_1 = 0;
bool loop_init = true;
while(true) {
if (!loop_init) {
int _e32 = index_1;
index_1 = (_e32 + 1);
}
loop_init = false;
int _e10 = index_1;
if ((_e10 < SEARCH_STEPS)) {
} else {
break;
}
{
float _e13 = walked;
int _e14 = index_1;
walked = (_e13 + max(1.0, (float(_e14) - 1.0)));
float _e21 = walked;
float _e24 = lumaAt((start + (along * _e21)));
change = (_e24 - edgeLuma);
float _e26 = change;
if ((abs(_e26) > (contrast * 0.25))) {
break;
}
}
}
float _e34 = walked;
float _e35 = change;
return vec2(_e34, _e35);
}
bool isFlat(float darkest, float brightest) {
return ((brightest - darkest) < max(MIN_CONTRAST, (brightest * RELATIVE_CONTRAST)));
}
vec3 smoothed(vec2 uv_3, vec3 color_1) {
vec2 _e2 = sourceSize();
vec2 texel = (vec2(1.0) / _e2);
float _e6 = luminance(color_1);
float _e11 = lumaAt((uv_3 - vec2(0.0, texel.y)));
float _e16 = lumaAt((uv_3 + vec2(0.0, texel.y)));
float _e21 = lumaAt((uv_3 - vec2(texel.x, 0.0)));
float _e26 = lumaAt((uv_3 + vec2(texel.x, 0.0)));
float brightest_1 = max(_e6, max(max(_e11, _e16), max(_e21, _e26)));
float darkest_1 = min(_e6, min(min(_e11, _e16), min(_e21, _e26)));
bool _e35 = isFlat(darkest_1, brightest_1);
if (_e35) {
return color_1;
}
float _e37 = lumaAt((uv_3 - texel));
float _e39 = lumaAt((uv_3 + texel));
float _e45 = lumaAt((uv_3 + vec2(texel.x, -(texel.y))));
float _e51 = lumaAt((uv_3 + vec2(-(texel.x), texel.y)));
float bendDown = ((abs(((_e37 + _e51) - (2.0 * _e21))) + (2.0 * abs(((_e11 + _e16) - (2.0 * _e6))))) + abs(((_e45 + _e39) - (2.0 * _e26))));
float bendAcross = ((abs(((_e37 + _e45) - (2.0 * _e11))) + (2.0 * abs(((_e21 + _e26) - (2.0 * _e6))))) + abs(((_e51 + _e39) - (2.0 * _e16))));
bool horizontal = (bendDown >= bendAcross);
float before_1 = (horizontal ? _e11 : _e21);
float after_1 = (horizontal ? _e16 : _e26);
bool edgeIsBefore = (abs((before_1 - _e6)) >= abs((after_1 - _e6)));
float neighbour = (edgeIsBefore ? before_1 : after_1);
vec2 along_1 = (horizontal ? vec2(texel.x, 0.0) : vec2(0.0, texel.y));
vec2 across = ((texel - along_1) * (edgeIsBefore ? -1.0 : 1.0));
float edgeLuma_1 = (0.5 * (_e6 + neighbour));
vec2 _e120 = walk((uv_3 + (0.5 * across)), -(along_1), edgeLuma_1, abs((neighbour - _e6)));
vec2 _e126 = walk((uv_3 + (0.5 * across)), along_1, edgeLuma_1, abs((neighbour - _e6)));
vec2 nearest = ((_e120.x < _e126.x) ? _e120 : _e126);
bool stepCrossesHere = ((nearest.y < 0.0) != (_e6 < edgeLuma_1));
float edgeBlend = (stepCrossesHere ? (0.5 - (nearest.x / (_e120.x + _e126.x))) : 0.0);
float around_1 = ((((((2.0 * (((_e11 + _e16) + _e21) + _e26)) + _e37) + _e45) + _e51) + _e39) / 12.0);
float speckle = smoothstep(0.0, 1.0, (abs((around_1 - _e6)) / (brightest_1 - darkest_1)));
vec3 _e169 = sourceAt((uv_3 + (across * max(edgeBlend, ((speckle * speckle) * SPECKLE_BLEND)))));
return _e169;
}
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
Filtered _e2 = catmullRom(pixel.uv);
bool _e5 = isFlat(_e2.darkest, _e2.brightest);
if (_e5) {
_fs2p_location0 = vec4(_e2.color, 1.0);
return;
}
vec2 _e10 = sourceSize();
vec2 _e16 = sourceSize();
vec2 nearest_1 = ((floor((pixel.uv * _e10)) + vec2(0.5)) / _e16);
vec3 _e18 = sourceAt(nearest_1);
vec3 _e20 = smoothed(nearest_1, _e18);
_fs2p_location0 = vec4(((_e2.color + _e20) - _e18), 1.0);
return;
}`,
},
};

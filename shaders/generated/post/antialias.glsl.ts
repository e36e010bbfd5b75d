// Generated from shaders/post/antialias.wgsl by `npm run shaders`. Do not edit.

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
const float MIN_CONTRAST = 0.04;
const float RELATIVE_CONTRAST = 0.125;
const int SEARCH_STEPS = 7;
const float SPECKLE_BLEND = 0.5;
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
void main() {
Fullscreen pixel = Fullscreen(gl_FragCoord, _vs2fs_location0);
vec2 uv_2 = pixel.uv;
vec2 _e2 = sourceSize();
vec2 texel = (vec2(1.0) / _e2);
vec3 _e6 = sourceAt(uv_2);
float _e7 = luminance(_e6);
float _e12 = lumaAt((uv_2 - vec2(0.0, texel.y)));
float _e17 = lumaAt((uv_2 + vec2(0.0, texel.y)));
float _e22 = lumaAt((uv_2 - vec2(texel.x, 0.0)));
float _e27 = lumaAt((uv_2 + vec2(texel.x, 0.0)));
float brightest = max(_e7, max(max(_e12, _e17), max(_e22, _e27)));
float range = (brightest - min(_e7, min(min(_e12, _e17), min(_e22, _e27))));
if ((range < max(MIN_CONTRAST, (brightest * RELATIVE_CONTRAST)))) {
_fs2p_location0 = vec4(_e6, 1.0);
return;
}
float _e45 = lumaAt((uv_2 - texel));
float _e47 = lumaAt((uv_2 + texel));
float _e53 = lumaAt((uv_2 + vec2(texel.x, -(texel.y))));
float _e59 = lumaAt((uv_2 + vec2(-(texel.x), texel.y)));
float bendDown = ((abs(((_e45 + _e59) - (2.0 * _e22))) + (2.0 * abs(((_e12 + _e17) - (2.0 * _e7))))) + abs(((_e53 + _e47) - (2.0 * _e27))));
float bendAcross = ((abs(((_e45 + _e53) - (2.0 * _e12))) + (2.0 * abs(((_e22 + _e27) - (2.0 * _e7))))) + abs(((_e59 + _e47) - (2.0 * _e17))));
bool horizontal = (bendDown >= bendAcross);
float before = (horizontal ? _e12 : _e22);
float after = (horizontal ? _e17 : _e27);
bool edgeIsBefore = (abs((before - _e7)) >= abs((after - _e7)));
float neighbour = (edgeIsBefore ? before : after);
vec2 along_1 = (horizontal ? vec2(texel.x, 0.0) : vec2(0.0, texel.y));
vec2 across = ((texel - along_1) * (edgeIsBefore ? -1.0 : 1.0));
float edgeLuma_1 = (0.5 * (_e7 + neighbour));
vec2 _e128 = walk((uv_2 + (0.5 * across)), -(along_1), edgeLuma_1, abs((neighbour - _e7)));
vec2 _e134 = walk((uv_2 + (0.5 * across)), along_1, edgeLuma_1, abs((neighbour - _e7)));
vec2 nearest = ((_e128.x < _e134.x) ? _e128 : _e134);
bool stepCrossesHere = ((nearest.y < 0.0) != (_e7 < edgeLuma_1));
float edgeBlend = (stepCrossesHere ? (0.5 - (nearest.x / (_e128.x + _e134.x))) : 0.0);
float around = ((((((2.0 * (((_e12 + _e17) + _e22) + _e27)) + _e45) + _e53) + _e59) + _e47) / 12.0);
float speckle = smoothstep(0.0, 1.0, (abs((around - _e7)) / range));
vec3 _e176 = sourceAt((uv_2 + (across * max(edgeBlend, ((speckle * speckle) * SPECKLE_BLEND)))));
_fs2p_location0 = vec4(_e176, 1.0);
return;
}`,
},
};

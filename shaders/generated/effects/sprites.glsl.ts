// Generated from shaders/effects/sprites.wgsl by `npm run shaders`. Do not edit.

import type { GlslProgram } from '../../../engine/gpu/shader.ts';

export const programs: Record<'default', GlslProgram> = {
default: {
uniformBlocks: {"SpriteFrame_block_0Vertex":[0,0],"SpriteFrame_block_0Fragment":[0,0]},
textures: {"_group_0_binding_1_fs":{"texture":[0,1],"sampler":[0,2]}},
vertex: `#version 300 es
precision highp float;
precision highp int;
struct SpriteFrame {
mat4x4 view;
mat4x4 projection;
vec3 ambient;
float fogDensity;
float exposure;
float hdr;
float pixelAngle;
float groundHeight;
};
struct Sprite {
vec4 positionAndRadius;
vec4 axisAndAngle;
vec4 colorAndOpacity;
vec4 details;
};
struct Corner {
vec4 clip;
vec4 atAndUp;
vec4 colorAndOpacity;
vec4 details;
float clearance;
};
const float MAX_RADIANCE = 256.0;
const int GLOW = 0;
const int STREAK = 1;
const int PUFF = 2;
const int FLAME = 3;
const int STAR = 4;
const int RING = 5;
const int CHIP = 6;
const int HOLE = 7;
const int SCORCH = 8;
const float STRETCHED = 1.0;
const float FLAT = 2.0;
const float SHAPES_PER_BLEND = 16.0;
const float LIT = 1.0;
const float MIN_RADIUS_PIXELS = 1.3;
const float FLAT_PULL = 0.002;
const float FLAT_LIFT = 0.004;
layout(std140) uniform SpriteFrame_block_0Vertex { SpriteFrame _group_0_binding_0_vs; };
layout(location = 0) in vec4 _p2vs_location0;
layout(location = 1) in vec4 _p2vs_location1;
layout(location = 2) in vec4 _p2vs_location2;
layout(location = 3) in vec4 _p2vs_location3;
smooth out vec4 _vs2fs_location0;
smooth out vec4 _vs2fs_location1;
flat out vec4 _vs2fs_location2;
smooth out float _vs2fs_location3;
vec3 unitOr(vec3 vector, vec3 fallback) {
float squared = dot(vector, vector);
return ((squared > 1e-12) ? (vector * inversesqrt(max(squared, 1e-12))) : fallback);
}
void main() {
uint index = uint(gl_VertexID);
Sprite sprite = Sprite(_p2vs_location0, _p2vs_location1, _p2vs_location2, _p2vs_location3);
bool local = false;
float opacity = 0.0;
vec3 right = vec3(0.0);
vec3 up = vec3(0.0);
vec3 lift = vec3(0.0);
float pull = 0.0;
bool local_1 = false;
bool local_2 = false;
vec2 at_2 = ((vec2(float((index & 1u)), float((index >> 1u))) * 2.0) - vec2(1.0));
float orientation = sprite.details.y;
mat4x4 _e18 = _group_0_binding_0_vs.view;
vec3 axis = (_e18 * vec4(sprite.axisAndAngle.xyz, 0.0)).xyz;
vec4 _e28 = _group_0_binding_0_vs.view[1];
vec3 skyward = _e28.xyz;
mat4x4 _e32 = _group_0_binding_0_vs.view;
vec3 head = (_e32 * vec4(sprite.positionAndRadius.xyz, 1.0)).xyz;
if ((orientation == STRETCHED)) {
local = (at_2.x > 0.0);
} else {
local = false;
}
bool _e49 = local;
vec3 center = (head + (_e49 ? axis : vec3(0.0)));
float range = max(length(center), 0.001);
float _e59 = _group_0_binding_0_vs.pixelAngle;
float radius = max(sprite.positionAndRadius.w, max(((range * _e59) * MIN_RADIUS_PIXELS), 1e-6));
float _e70 = _group_0_binding_0_vs.fogDensity;
opacity = (((sprite.colorAndOpacity.w * exp((-(_e70) * range))) * sprite.positionAndRadius.w) / radius);
vec2 turn = vec2(cos(sprite.axisAndAngle.w), sin(sprite.axisAndAngle.w));
right = vec3(turn, 0.0);
up = vec3(-(turn.y), turn.x, 0.0);
if ((orientation == STRETCHED)) {
vec3 _e108 = unitOr(cross(axis, head), vec3(0.0, 1.0, 0.0));
up = _e108;
vec3 _e111 = up;
right = cross((center / vec3(range)), _e111);
} else {
if ((orientation == FLAT)) {
vec4 _e118 = _group_0_binding_0_vs.view[0];
vec3 reference = ((abs(sprite.axisAndAngle.y) > 0.9) ? _e118.xyz : skyward);
vec3 _e131 = unitOr(cross(reference, axis), vec3(1.0, 0.0, 0.0));
right = ((_e131 * turn.x) + (cross(axis, _e131) * turn.y));
vec3 _e138 = right;
up = cross(axis, _e138);
lift = (axis * FLAT_LIFT);
pull = FLAT_PULL;
} else {
pull = min(((0.7 * radius) / range), 0.5);
float _e148 = opacity;
opacity = (_e148 * smoothstep(0.6, 1.8, (range / radius)));
}
}
vec3 _e154 = right;
vec3 _e157 = up;
float _e161 = opacity;
if (!((_e161 > 0.0))) {
local_1 = (orientation == STRETCHED);
} else {
local_1 = true;
}
bool _e170 = local_1;
vec3 offset = (((_e154 * at_2.x) + (_e157 * at_2.y)) * (_e170 ? radius : 0.0));
vec3 _e175 = lift;
float _e177 = pull;
vec3 position = (((center + offset) + _e175) * (1.0 - _e177));
vec4 _e184 = _group_0_binding_0_vs.view[3];
float _e190 = _group_0_binding_0_vs.groundHeight;
float height = (dot((position - _e184.xyz), skyward) - _e190);
if ((orientation < STRETCHED)) {
float _e200 = _group_0_binding_0_vs.groundHeight;
local_2 = (sprite.positionAndRadius.y >= (_e200 - radius));
} else {
local_2 = false;
}
bool fadesIntoGround = local_2;
float blend = floor((sprite.details.x / SHAPES_PER_BLEND));
vec3 _e216 = _group_0_binding_0_vs.ambient;
float _e223 = _group_0_binding_0_vs.exposure;
vec3 light_3 = ((sprite.colorAndOpacity.xyz * ((blend == LIT) ? _e216 : vec3(1.0))) * _e223);
mat4x4 _e227 = _group_0_binding_0_vs.projection;
vec3 _e231 = right;
vec3 _e233 = up;
float _e236 = opacity;
Corner _tmp_return = Corner((_e227 * vec4(position, 1.0)), vec4(at_2, dot(_e231, skyward), dot(_e233, skyward)), vec4(light_3, _e236), vec4((sprite.details.x - (blend * SHAPES_PER_BLEND)), min(blend, 1.0), sprite.details.zw), (fadesIntoGround ? min((height / (0.5 * radius)), 100.0) : 1.0));
gl_Position = _tmp_return.clip;
_vs2fs_location0 = _tmp_return.atAndUp;
_vs2fs_location1 = _tmp_return.colorAndOpacity;
_vs2fs_location2 = _tmp_return.details;
_vs2fs_location3 = _tmp_return.clearance;
gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);
return;
}`,
fragment: `#version 300 es
precision highp float;
precision highp int;
struct SpriteFrame {
mat4x4 view;
mat4x4 projection;
vec3 ambient;
float fogDensity;
float exposure;
float hdr;
float pixelAngle;
float groundHeight;
};
struct Sprite {
vec4 positionAndRadius;
vec4 axisAndAngle;
vec4 colorAndOpacity;
vec4 details;
};
struct Corner {
vec4 clip;
vec4 atAndUp;
vec4 colorAndOpacity;
vec4 details;
float clearance;
};
const float MAX_RADIANCE = 256.0;
const int GLOW = 0;
const int STREAK = 1;
const int PUFF = 2;
const int FLAME = 3;
const int STAR = 4;
const int RING = 5;
const int CHIP = 6;
const int HOLE = 7;
const int SCORCH = 8;
const float STRETCHED = 1.0;
const float FLAT = 2.0;
const float SHAPES_PER_BLEND = 16.0;
const float LIT = 1.0;
const float MIN_RADIUS_PIXELS = 1.3;
const float FLAT_PULL = 0.002;
const float FLAT_LIFT = 0.004;
uniform highp sampler2D _group_0_binding_1_fs;
layout(std140) uniform SpriteFrame_block_0Fragment { SpriteFrame _group_0_binding_0_fs; };
smooth in vec4 _vs2fs_location0;
smooth in vec4 _vs2fs_location1;
flat in vec4 _vs2fs_location2;
smooth in float _vs2fs_location3;
layout(location = 0) out vec4 _fs2p_location0;
vec3 toneMap(vec3 light) {
vec3 bounded = (clamp(light, vec3(0.0), vec3(256.0)) * 0.7);
vec3 color_1 = mix(bounded, vec3(dot(bounded, vec3(0.2126, 0.7152, 0.0722))), 0.06);
return clamp(((color_1 * ((2.51 * color_1) + vec3(0.03))) / ((color_1 * ((2.43 * color_1) + vec3(0.59))) + vec3(0.14))), vec3(0.0), vec3(1.0));
}
vec3 encodeSrgb(vec3 color) {
vec3 curve = ((1.055 * pow(max(color, vec3(0.0031308)), vec3(0.41666666))) - vec3(0.055));
return mix(curve, (color * 12.92), lessThan(color, vec3(0.0031308)));
}
vec3 sceneOutput(vec3 light_1, bool hdr) {
if (hdr) {
return clamp(light_1, vec3(0.0), vec3(256.0));
}
vec3 _e7 = toneMap(light_1);
vec3 _e8 = encodeSrgb(_e7);
return _e8;
}
float billow(vec2 at) {
vec4 _e4 = textureLod(_group_0_binding_1_fs, vec2(at), 0.0);
return _e4.x;
}
vec4 shapeAt(int shape, vec2 at_1, vec2 up_1, float variation, float progress) {
bool local_3 = false;
float reach = length(at_1);
float inside = clamp((1.0 - reach), 0.0, 1.0);
vec2 place = vec2((variation * 7.0), (variation * 23.0));
if ((shape == GLOW)) {
return vec4(vec3(1.0), ((((inside * inside) * inside) * (4.0 - (3.0 * inside))) / (1.0 + ((6.0 * reach) * reach))));
}
if ((shape == STREAK)) {
float across = clamp((1.0 - (at_1.y * at_1.y)), 0.0, 1.0);
float towardHead = (0.5 - (0.5 * at_1.x));
return vec4(vec3(1.0), ((((across * across) * towardHead) * (0.4 + (0.6 * towardHead))) * clamp(((at_1.x + 1.0) * 10.0), 0.0, 1.0)));
}
if (!((shape == PUFF))) {
local_3 = (shape == FLAME);
} else {
local_3 = true;
}
bool _e70 = local_3;
if (_e70) {
vec2 lumpAt = ((at_1 * (0.3 - (0.08 * progress))) + place);
float _e77 = billow(lumpAt);
float body = clamp((1.0 - (reach * reach)), 0.0, 1.0);
if ((shape == PUFF)) {
float _e87 = billow((lumpAt + (up_1 * 0.035)));
float slope = (_e77 - _e87);
float light_3 = clamp(((0.85 + (1.5 * slope)) + (0.45 * dot(at_1, up_1))), 0.3, 1.8);
return vec4(vec3(light_3), smoothstep(0.0, 0.7, (((body * (0.25 + (_e77 * 1.15))) - 0.12) - (0.35 * progress))));
}
float heat = clamp((((body * (0.15 + (_e77 * 1.25))) - 0.08) - ((0.5 * progress) * progress)), 0.0, 1.0);
float squared = (heat * heat);
return vec4((0.06 + squared), (0.012 + (squared * heat)), (squared * squared), smoothstep(0.0, 0.4, heat));
}
vec2 outward = (at_1 / vec2(max(reach, 0.001)));
float _e145 = billow(((outward * 0.3) + place));
if ((shape == STAR)) {
float points = (1.0 - abs(sin(((atan(outward.y, (outward.x + 1e-6)) * 3.5) + (_e145 * 2.0)))));
float _e165 = billow(((outward * 0.8) + place));
float spike = clamp((1.0 - (reach / ((0.25 + (0.25 * _e165)) + (((0.5 * points) * points) * (0.3 + (0.7 * _e145)))))), 0.0, 1.0);
return vec4(1.0, (0.6 + (0.4 * spike)), (0.3 + (0.7 * spike)), (((spike * spike) * spike) + ((0.015 * inside) * inside)));
}
if ((shape == RING)) {
float swell = smoothstep(0.55, 0.97, reach);
return vec4(vec3(1.0), ((((swell * swell) * swell) * clamp((inside * 20.0), 0.0, 1.0)) * (0.2 + (0.8 * _e145))));
}
if ((shape == CHIP)) {
float corner_1 = max(abs(((at_1.x * 1.1) + (at_1.y * 0.4))), abs(((at_1.y * 1.3) - (at_1.x * (variation - 0.3)))));
return vec4(vec3((1.0 + (0.5 * sign(dot(at_1, up_1))))), (clamp(((0.8 - corner_1) * 6.0), 0.0, 1.0) * clamp((inside * 8.0), 0.0, 1.0)));
}
if ((shape == HOLE)) {
float pit = smoothstep(0.2, 0.32, reach);
float crater = (1.0 - smoothstep(0.0, 0.12, ((reach - 0.25) - (0.35 * _e145))));
return vec4(vec3(((pit * crater) * (0.75 - (0.45 * dot(outward, up_1))))), max(crater, (smoothstep(0.0, 0.8, inside) * 0.75)));
}
float _e288 = billow(((at_1 * 0.7) + place));
if ((shape == SCORCH)) {
float _e294 = billow(((outward * 0.9) + place));
return vec4(vec3(1.0), smoothstep(0.0, 0.75, (inside * ((0.55 + (0.3 * _e294)) + (0.6 * _e288)))));
}
float blot = (((inside * 1.1) + (_e288 * 0.75)) + (_e145 * 0.25));
return vec4(vec3((0.6 + (0.6 * _e288))), (smoothstep(1.02, 1.1, blot) * clamp((inside * 8.0), 0.0, 1.0)));
}
void main() {
Corner corner = Corner(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3);
vec4 details = corner.details;
vec4 _e10 = shapeAt(int(details.x), corner.atAndUp.xy, corner.atAndUp.zw, details.z, details.w);
vec3 light_4 = (corner.colorAndOpacity.xyz * _e10.xyz);
float coverage = clamp(((_e10.w * corner.colorAndOpacity.w) * clamp(corner.clearance, 0.0, 1.0)), 0.0, 1.0);
float _e25 = _group_0_binding_0_fs.hdr;
bool hdr_1 = (_e25 > 0.5);
if ((details.y > 0.5)) {
vec3 _e31 = sceneOutput(light_4, hdr_1);
_fs2p_location0 = (vec4(_e31, 1.0) * coverage);
return;
}
vec3 _e44 = sceneOutput((light_4 * coverage), true);
_fs2p_location0 = vec4((hdr_1 ? _e44 : (vec3(1.0) - exp(((-0.75 * light_4) * coverage)))), 0.0);
return;
}`,
},
};

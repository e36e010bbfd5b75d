// Generated from shaders/post/user-pass.wgsl by `npm run shaders`. Do not edit.

export const programs = {
default: `diagnostic(off,derivative_uniformity);
struct Fullscreen{
@builtin(position) position:vec4f,
@location(0) uv:vec2f,
}
@vertex
fn vertexMain(@builtin(vertex_index) index:u32) -> Fullscreen{
let uv=vec2f(f32((index << 1u) & 2u),f32(index & 2u));
return Fullscreen(vec4f(uv.x*2.0-1.0,1.0-uv.y*2.0,0.0,1.0),uv);
}
struct PostFrame{
projection:vec4f,
parameters:vec4f,
timeSeconds:f32,
bloomStrength:f32,
sceneGamma:f32,
}
@group(0) @binding(0) var<uniform> frame:PostFrame;
@group(0) @binding(1) var source:texture_2d<f32>;
@group(0) @binding(2) var bilinear:sampler;
fn sourceAt(uv:vec2f) -> vec3f{
return textureSampleLevel(source,bilinear,uv,0.0).rgb;
}
fn sourceSize() -> vec2f{
return vec2f(textureDimensions(source));
}
fn luminance(color:vec3f) -> f32{
return dot(color,vec3f(0.2126,0.7152,0.0722));
}
@group(0) @binding(3) var sceneDepth:texture_2d<f32>;
fn distanceAtTexel(texel:vec2i) -> f32{
let inside=clamp(texel,vec2i(0),vec2i(textureDimensions(sceneDepth))-1);
let depth=textureLoad(sceneDepth,inside,0).r;
return frame.projection.w/min(depth+frame.projection.z,-1e-7);
}
struct PostPixel{
color:vec3f,
uv:vec2f,
position:vec2f,
size:vec2f,
timeSeconds:f32,
parameters:vec4f,
}
fn sceneColor(uv:vec2f) -> vec3f{
return sourceAt(uv);
}
fn sceneDistance(uv:vec2f) -> f32{
return distanceAtTexel(vec2i(uv*vec2f(textureDimensions(sceneDepth))));
}
@fragment
fn fragmentMain(at:Fullscreen) -> @location(0) vec4f{
let pixel=PostPixel(sourceAt(at.uv),at.uv,at.position.xy,sourceSize(),frame.timeSeconds,frame.parameters);
let color:vec3f=post(pixel);
return vec4f(color,1.0);
}
fn post(pixel:PostPixel) -> vec3f{
return pixel.color;
}`,
};

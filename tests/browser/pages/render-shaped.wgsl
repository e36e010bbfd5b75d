// A user's material with a value of each kind, as many textures as are allowed, a cut and a vertex function.

var<uniform> glow: vec3f;
var<uniform> cutAbove: f32 = 100.0;
var<instance> paint: vec3f = vec3f(1.0);
var<instance> shift: vec3f;
var<instance> shear: f32;
var picture: texture_2d<f32>;
var second: texture_2d<f32>;
var third: texture_2d<f32>;
var fourth: texture_2d<f32>;

@reach(6.0)
fn vertex(input: VertexInput) -> vec3f {
  return input.position + shift + vec3f(0.0, 0.0, shear * input.local.x);
}

fn surface(input: SurfaceInput, base: Surface) -> Surface {
  if (input.position.y > cutAbove) {
    discard;
  }

  var changed = base;
  changed.baseColor *= paint * textureSample(picture, pictureSampler, input.uv).rgb;
  changed.baseColor *= textureSample(second, secondSampler, input.uv).rgb * textureSample(third, thirdSampler, input.uv).rgb;
  changed.baseColor *= textureSample(fourth, fourthSampler, input.uv).rgb;
  changed.emissive += glow;
  return changed;
}

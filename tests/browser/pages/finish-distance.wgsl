// Shows a tenth of the distance, where the game asks for it.

fn post(pixel: PostPixel) -> vec3f {
  return mix(pixel.color, vec3f(sceneDistance(pixel.uv) / 10.0), pixel.parameters.x);
}

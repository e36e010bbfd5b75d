// The least that a post pass can be.

fn post(pixel: PostPixel) -> vec3f {
  return pixel.color;
}

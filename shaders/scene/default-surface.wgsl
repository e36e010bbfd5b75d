// The built-in material: the surface just as the model describes it. A user's material takes this file's place.

fn surface(input: SurfaceInput, base: Surface) -> Surface {
  return base;
}

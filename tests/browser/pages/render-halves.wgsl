// A user's material: green where x is positive.

fn surface(input: SurfaceInput, base: Surface) -> Surface {
  var changed = base;
  changed.baseColor *= select(vec3f(1.0), vec3f(0.0, 1.0, 0.0), input.position.x > 0.0);
  return changed;
}

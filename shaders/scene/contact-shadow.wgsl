// How much of the ambient light the things that stand on the ground leave to it.

#include "./light-grid.wgsl"

// Metres below a thing at which its shadow has faded out.
const CONTACT_DROP: f32 = 1.2;
const DARKEST_CONTACT: f32 = 0.85;

// `upward` is the Y of the geometry's own normal. Walls take none, and nor do the sides of the thing itself.
fn contactVisibility(cell: vec3u, position: vec3f, upward: f32) -> f32 {
  let level = saturate(upward * 2.5 - 0.75) * DARKEST_CONTACT;
  let near = lightGrid.contactCells[cell.x].x & lightGrid.contactCells[cell.y].y & lightGrid.contactCells[cell.z].z;
  var remaining = select(0u, near, level > 0.0);
  var darkness = 0.0;

  while (remaining != 0u) {
    let lowest = remaining & (~remaining + 1u);
    let contact = lightGrid.contacts[bitNumber(lowest)];
    remaining ^= lowest;

    let offset = position - contact.center;
    let past = abs(vec2f(dot(offset.xz, contact.axis), offset.z * contact.axis.x - offset.x * contact.axis.y)) - contact.halfSize;
    let outside = length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - contact.rounding;

    // The further below, the fainter it is, and the further in its edge begins.
    let drop = saturate(-offset.y / CONTACT_DROP);
    let cover = saturate((contact.softness - outside) / (contact.softness * 1.2 + drop));
    let amount = cover * cover * (1.0 - drop) * saturate(2.0 - 2.0 * offset.y / contact.rise) * contact.strength;
    darkness += amount - darkness * amount;
  }
  return 1.0 - darkness * level;
}

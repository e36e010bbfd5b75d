// The surfaces that fill most of the screen, with only the code that they need on the low tier. The picture is that of
// `forward.wgsl`. LOW means an 8-bit target, one cascade, the narrow shadow filter, and no map but the base colour.
// INDOORS adds baked light, lamps' shadows and beams. SUN_ONLY leaves out lamps and contact shadows too.

#variant plain LOW
#variant textured LOW MAPS
#variant posed LOW POSED
#variant plainSunOnly LOW SUN_ONLY
#variant texturedSunOnly LOW MAPS SUN_ONLY
#variant unlit LOW UNLIT
#variant plainIndoors LOW INDOORS
#variant texturedIndoors LOW MAPS INDOORS
#variant posedIndoors LOW POSED INDOORS
#variant unlitIndoors LOW UNLIT INDOORS

#include "./forward.wgsl"

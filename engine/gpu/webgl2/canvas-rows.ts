// Lets one GLSL program draw both to textures, whose row 0 is the top, and to the canvas, whose row 0 is the bottom.

/** A uniform: the canvas's height in pixels while a pass draws to it, and otherwise 0. */
export const CANVAS_HEIGHT = '_canvas_height';

const DECLARATIONS = `
uniform highp float ${CANVAS_HEIGHT};
#define _DOWNWARD (${CANVAS_HEIGHT} > 0.0 ? -1.0 : 1.0)
#define _FRAG_COORD vec4(gl_FragCoord.x, abs(${CANVAS_HEIGHT} - gl_FragCoord.y), gl_FragCoord.zw)
#define _DFDY(value) (_DOWNWARD * dFdy(value))`;

/** Takes either stage as the translator writes it, with Y flipped for textures, and undoes that on the canvas. */
export function withCanvasRows(glsl: string): string {
  return glsl
    .replaceAll('vec2(-gl_Position.y,', 'vec2(-_DOWNWARD * gl_Position.y,')
    .replace(/\bgl_FragCoord\b/g, '_FRAG_COORD')
    .replace(/\bdFdy\(/g, '_DFDY(')
    .replace(/^#version.*/, `$&${DECLARATIONS}`);
}

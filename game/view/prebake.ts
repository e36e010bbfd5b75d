// What a build needs of the view to bake the light of Overrun's levels.

export { loadNamedModel as loadModel } from './models.ts';

import { boxModel, dayEnvironment } from 'retake-engine/render';

export const environment = dayEnvironment();
export const loadModel = (name) =>
  name === 'sign'
    ? Promise.resolve(boxModel([1, 1, 1], { baseColor: [0.1, 0.1, 0.1, 1], emissive: [0, 12, 0] }))
    : undefined;

import { defineSim } from 'retake-engine';
import { defineLevelFormat, levelScenario } from 'retake-engine/level';
import { physics } from 'retake-engine/physics';
import file from './house.json?level';

export const sim = defineSim({
  tick: { physics: [physics] },
  scenarios: { house: levelScenario(defineLevelFormat(), file) },
});

// What a scenario asks of the dark.

export { isDark, setCircuit } from './darkness.ts';
export { countStalkers } from './stalker.ts';
export { dropFromVent } from './vents.ts';

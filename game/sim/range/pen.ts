// The range's pen, whose routes open and close.

import { defineSystem, type World } from 'retake-engine';

export function buildPen(_world: World): void {}

export function connectPen(_world: World): void {}

export const pen = defineSystem('pen', () => {});

// The problems that others have found: a build that failed, the glTF's reader, the models and the budget.

import { LevelMistake } from '../../../level/mistake.ts';
import { formatCount } from '../../workbench/format.ts';
import type { LevelDocument } from '../document/level-document.ts';
import type { BudgetLine } from '../scene/draw-budget.ts';
import type { EditorScene } from '../scene/editor-scene.ts';
import { nameOf, type Problem, problemOf } from './problem.ts';

export function ofFailure(document: LevelDocument, error: Error): Problem {
  const object = error instanceof LevelMistake && error.objectId && document.find(error.objectId);
  return object
    ? problemOf(object, 'error', `${nameOf(object)}: ${error.problem}`)
    : { text: error.message, severity: 'error' };
}

export function ofGltf(document: LevelDocument): Problem[] {
  return document.level.warnings.map(({ text, objectId }) => {
    const object = objectId && document.find(objectId);
    return object ? problemOf(object, 'warning', text) : { text, severity: 'warning' };
  });
}

/** Each failure once. Play does not need a marker's model. */
export function ofModels(editorScene: EditorScene): Problem[] {
  const byFailure = new Map<string, Problem>();

  for (const object of editorScene.editor.document.objects) {
    const { failure } = editorScene.figureOf(object);
    if (!failure || byFailure.has(failure)) continue;

    byFailure.set(
      failure,
      problemOf(object, object.prefab.marker ? 'warning' : 'error', `${nameOf(object)}: ${failure}`),
    );
  }
  return [...byFailure.values()];
}

export function ofBudget(budget: readonly BudgetLine[]): Problem[] {
  return budget
    .filter(({ used, limit }) => used > limit)
    .map(({ label, used, limit, worst }) => {
      const text = `${label}: ${formatCount(used)}, and the budget is ${formatCount(limit)}.`;
      return worst
        ? problemOf(worst, 'warning', `${text} ${nameOf(worst)} costs the most.`)
        : { text, severity: 'warning' };
    });
}

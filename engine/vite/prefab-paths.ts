// Refuses a model that a prefab in code names by a bare path, which would load under the dev server and never ship.

import { type ESTree, type Plugin, parseSync, type Rollup, Visitor } from 'vite';
import { optionOf, SCRIPT } from './module-imports.ts';

const RELATIVE_MODEL = /^(?![a-z][a-z\d+.-]*:|\/).*\.(glb|gltf)$/i;

function barePaths(file: string, code: string): ESTree.StringLiteral[] {
  const found: ESTree.StringLiteral[] = [];

  new Visitor({
    CallExpression({ callee, arguments: [, options] }): void {
      const model = 'name' in callee && callee.name === 'definePrefab' ? optionOf(options, 'model') : undefined;
      if (model?.type === 'Literal' && RELATIVE_MODEL.test(String(model.value)))
        found.push(model as ESTree.StringLiteral);
    },
  }).visit(parseSync(file, code).program);
  return found;
}

export function prefabPathsPlugin(): Plugin {
  return {
    name: 'retake:prefab-paths',
    enforce: 'pre',
    applyToEnvironment: ({ config }) => config.consumer === 'client',

    transform: {
      filter: { id: SCRIPT, code: /\bdefinePrefab\(/ },

      handler(this: Rollup.TransformPluginContext, code: string, id: string): void {
        for (const { value, start } of barePaths(id, code)) {
          const path = value.startsWith('.') ? value : `./${value}`;
          const message = `A build cannot ship the model "${value}". Write import model from '${path}?model', and give the prefab that.`;

          if (this.environment.config.command === 'build') this.error(message, start);
          this.warn(message, start);
        }
      },
    },
  };
}

import { expect, test } from 'vitest';
import { levelJsonSchema } from '../../../engine/level/json-schema.ts';
import { levelFormat } from '../../../game/sim/level/format.ts';

test('the published schema is the one that the game checks (`npx vitest run level-schema -u` rewrites it)', async () => {
  await expect(levelJsonSchema(levelFormat)).toMatchFileSnapshot('../../../assets/levels/level.schema.json');
});

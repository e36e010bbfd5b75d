import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { levelSchema } from '../../../game/sim/level/schema.ts';

test('the published schema is the one that the game checks (`npx vitest run level-schema -u` rewrites it)', async () => {
  const schema = {
    title: 'Overrun level',
    allowComments: true,
    allowTrailingCommas: true,
    ...toJsonSchema(levelSchema),
  };

  await expect(`${JSON.stringify(schema, null, 1)}\n`).toMatchFileSnapshot('../../../assets/levels/level.schema.json');
});

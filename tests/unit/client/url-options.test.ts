import { expect, test } from 'vitest';
import { readUrlOptions } from '../../../engine/client/url-options.ts';

test('every option is read as people type it, and a host’s own parameters are left alone', () => {
  const search = '?backend=WebGL2&quality=low&scenario=range&seed=007&mods=a,+b,&bot=1&paused=0&debug=1&utm_source=x';

  expect(readUrlOptions(search)).toMatchObject({
    backend: 'webgl2',
    quality: 'low',
    scenario: 'range',
    seed: 7,
    mods: ['a', 'b'],
    bot: true,
    paused: false,
    debug: true,
  });
});

test.each([
  ['backend=webgl', 'Unknown backend value "webgl". Did you mean "webgl2"? Choose from: webgpu, webgl2.'],
  ['quality=ultra', 'Choose from: low, medium, high, auto.'],
  ['bot=yes', 'Unknown bot value "yes"'],
  ['seed=1.5', 'The seed cannot be "1.5". Give a whole number from 0 to 4294967295.'],
  ['seed=4294967296', 'from 0 to 4294967295'],
])('%s is refused with the choices', (search, message) => {
  expect(() => readUrlOptions(search)).toThrow(message);
});

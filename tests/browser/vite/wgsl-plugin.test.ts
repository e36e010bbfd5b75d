// A user's WGSL file under a real Vite server: imported, edited, broken and mended, on both back ends.

import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { retake } from '../../../engine/vite/index.ts';
import { BACKENDS, launchBrowser, newPage } from '../../support/browser.ts';
import { serveFolders } from '../../support/serve.ts';
import { streetShader } from '../../support/street-shader.ts';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const BLUE = [0, 0, 255];

const MAIN = `
  import { openStreet } from ${JSON.stringify(join(projectRoot, 'tests/browser/pages/street.ts'))};
  import paint from './my paint.wgsl';
  import swap from './swap.wgsl';

  window.shaders = { paint, swap };
  window.ready = openStreet(location.hash.slice(1), ${JSON.stringify(streetShader)}).then(async (picture) => {
    window.picture = picture;
    await picture.post.setPasses([paint]);
  });`;

const engineFile = (path) => JSON.stringify(join(projectRoot, 'engine', path));

const MATERIAL_PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="height:100vh"><script type="module">
  import { openGraphics } from ${engineFile('client/graphics/open-graphics.ts')};
  import { boxModel } from ${engineFile('model/shapes.ts')};
  import { ModelLibrary } from ${engineFile('render/models/model-library.ts')};
  import { createRenderer } from ${engineFile('render/renderer.ts')};
  import { RenderScene } from ${engineFile('render/scene/render-scene.ts')};
  import glow from './glow.wgsl';

  const models = new ModelLibrary();
  const scene = new RenderScene();
  scene.camera.position.set([0, 0, 2]);
  scene.instances.add(models.add(boxModel([9, 9, 1]), { materials: { '*': 'glow' } }), [0, 0, 0]);

  window.ready = openGraphics({ container: document.body, preferred: location.hash.slice(1), timeoutMs: 60000 }).then(
    async (graphics) => {
      const renderer = await createRenderer(graphics.device, { models, tier: 'low', materials: { glow } });
      window.picture = { graphics, device: graphics.device, draw: () => renderer.render(scene) };
    },
  );</script>`;

const glow = (color) => `fn surface(input: SurfaceInput, base: Surface) -> Surface {
  var changed = base;
  changed.baseColor = vec3f(0.0);
  changed.emissive = vec3f(${color});
  return changed;
}`;
const paint = (color) => `#include "./palette.wgsl"\n\nfn post(pixel: PostPixel) -> vec3f {\n  return ${color};\n}\n`;
const palette = (color) => `const CHOSEN = vec3f(${color.map((byte) => `${byte / 255}.0`)});\n`;

let browser: Browser;
let root: string;

const write = (name, text) => writeFileSync(join(root, name), text);
const config = () => ({ configFile: false, root, base: './', logLevel: 'silent', plugins: [retake()] });

beforeAll(async () => {
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

function createProject() {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'retake-wgsl-')));
  write(
    'index.html',
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="./main.js"></script>',
  );
  write('main.js', MAIN);
  write('material.html', MATERIAL_PAGE);
  write('glow.wgsl', glow('1.0, 0.0, 0.0'));
  write('palette.wgsl', palette(RED));
  write('my paint.wgsl', paint('CHOSEN'));
  write('swap.wgsl', 'fn post(pixel: PostPixel) -> vec3f { return sceneColor(pixel.uv).gbr; }');
}

async function openPage(url, backend) {
  const tab = await newPage(browser, { viewport: { width: 64, height: 36 } });
  await tab.page.goto(`${url}#${backend}`);
  expect(await tab.page.evaluate(() => ready.then(() => picture.graphics.status.backend))).toBe(backend);

  const color = () =>
    tab.page.evaluate(async () => {
      picture.draw({ renderScale: 0.5 });
      return [...(await picture.device.readPixels(picture.device.screen, { x: 32, y: 33 }))].slice(0, 3);
    });
  return { ...tab, color };
}

describe('under the dev server', () => {
  let server: ViteDevServer;
  let tabs: Awaited<ReturnType<typeof openPage>>[];

  const expectEverywhere = async (wanted) => {
    for (const tab of tabs) await expect.poll(tab.color).toEqual(wanted);
  };

  beforeAll(async () => {
    createProject();
    server = await createServer({
      ...config(),
      optimizeDeps: { noDiscovery: true },
      server: { host: '127.0.0.1', port: 0, fs: { allow: [root, projectRoot] } },
    });
    await server.listen();

    tabs = [];
    for (const backend of BACKENDS) tabs.push(await openPage(server.resolvedUrls.local[0], backend));
    for (const { page } of tabs) await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  });

  afterAll(async () => {
    for (const { page } of tabs ?? []) await page.close();
    await server?.close();
    rmSync(root, { recursive: true });
  });

  test('a post pass runs, and follows edits to itself and to what it includes', async () => {
    const livePipelines = () => tabs[0].page.evaluate(() => picture.device.stats.live.pipeline);
    const before = await livePipelines();
    await expectEverywhere(RED);

    write('palette.wgsl', palette(GREEN));
    await expectEverywhere(GREEN);
    write('my paint.wgsl', paint('CHOSEN.rbg'));
    await expectEverywhere(BLUE);

    expect(await livePipelines()).toBe(before);
    expect(tabs.flatMap(({ errors }) => errors)).toEqual([]);
  });

  test('an error shows file and line and keeps the last good shader, until it is mended', async () => {
    write('my paint.wgsl', paint('CHOSEM'));

    for (const { page, errors, color } of tabs) {
      await expect.poll(() => errors.join()).toMatch(/my paint\.wgsl:4: .*CHOSEM/);
      expect(await page.locator('vite-error-overlay .message-body').textContent()).toMatch(/my paint\.wgsl:4/);
      expect(await color()).toEqual(BLUE);
      errors.length = 0;
    }

    write('my paint.wgsl', paint('CHOSEN.grb'));
    await expectEverywhere(RED);
    for (const { page } of tabs) {
      expect(await page.locator('vite-error-overlay').count()).toBe(0);
      expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
    }
  });

  test('passes run in order, and see parameters and distance', async () => {
    // The ground at the bottom of the picture is about five metres away.
    write('my paint.wgsl', paint('pixel.parameters.rgb * f32(abs(sceneDistance(pixel.uv) - 5.0) < 1.5)'));

    for (const { page } of tabs) {
      await page.evaluate(() => {
        picture.post.parameters.set([0, 0, 1, 0]);
        return picture.post.setPasses([shaders.paint, shaders.swap]);
      });
    }
    await expectEverywhere(GREEN);
  });

  test('a material follows edits, and outlives an error', async () => {
    for (const { page } of tabs.splice(0)) await page.close();
    for (const backend of BACKENDS) tabs.push(await openPage(`${server.resolvedUrls.local[0]}material.html`, backend));

    const expectStrongest = async (channel) => {
      const strongest = (color) => color.indexOf(Math.max(...color));
      for (const { color } of tabs) await expect.poll(() => color().then(strongest)).toBe(channel);
    };
    await expectStrongest(0);

    write('glow.wgsl', glow('0.0, 1.0, 0.0'));
    await expectStrongest(1);

    write('glow.wgsl', glow('blue'));
    for (const { errors } of tabs) await expect.poll(() => errors.join()).toMatch(/glow\.wgsl:4: .*blue/);
    await expectStrongest(1);
  });
});

describe('in a build', () => {
  beforeAll(createProject);
  afterAll(() => rmSync(root, { recursive: true }));

  test('the pass runs on both back ends', async () => {
    await build(config());
    const server = await serveFolders({ '/': join(root, 'dist') });

    try {
      for (const backend of BACKENDS) {
        const { page, errors, color } = await openPage(server.url, backend);
        expect(await color()).toEqual(RED);
        expect(errors).toEqual([]);
        await page.close();
      }
    } finally {
      server.close();
    }
  });

  test('a broken shader fails the build with file and line', async () => {
    write('palette.wgsl', '\nconst CHOSEN = vec3f(1.0, 0.0 0.0);');
    await expect(build(config())).rejects.toThrow(/palette\.wgsl:2: /);
  });
});

// The plugin in a real WordPress: uploaded by its administrator, and used by an author who may not post scripts.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PASSWORD, startWordPress } from '../../xtask/js/wordpress.js';
import { BELL, SAMPLE, misplaced, squareOf, upload } from './support/exhibits.js';
import { expect, test } from './support/game.js';
import { TABLET, picture } from './support/pictures.js';

test.skip(!process.env.LUSORIA_WORDPRESS, 'WordPress is not installed');
test.use({ viewport: { width: 1280, height: 900 }, deviceScaleFactor: TABLET.deviceScaleFactor });

let site;
test.beforeAll(async () => (site = await startWordPress()));
test.afterAll(() => site?.stop());

async function logIn(page, log) {
  await page.context().clearCookies();
  await page.request.post(`${site.address}/wp-login.php`, { form: { log, pwd: PASSWORD }, maxRedirects: 0 });
}

/** A host whose optimiser moves every queued script of ours, and whose uploads are on a CDN. */
const HOST = `<?php
add_action('wp_print_footer_scripts', function () {
  $script = wp_scripts()->registered['lusoria'];
  copy(ABSPATH . wp_parse_url($script->src, PHP_URL_PATH), WP_CONTENT_DIR . '/moved.js');
  $script->src = content_url('moved.js');
}, 0);
add_filter('wp_get_attachment_url', fn ($url) => str_replace(site_url(), 'https://cdn.invalid', $url));
`;

const HEADING = '" onclick="alert(1)" & [gallery]';

test('it is uploaded, inserted, published and played', { tag: '@pictures' }, async ({ game, page }) => {
  const outside = [];
  await page.route(
    (url) => url.origin !== site.address && url.protocol !== 'blob:',
    (route) => (outside.push(route.request().url()), route.abort()),
  );
  mkdirSync(`${site.folder}/wp-content/mu-plugins`, { recursive: true });
  writeFileSync(`${site.folder}/wp-content/mu-plugins/host.php`, HOST);
  await logIn(page, 'admin');
  await page.goto(`${site.address}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator('#pluginzip').setInputFiles('dist/lusoria-wordpress.zip');
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await expect(page.getByText('Plugin activated')).toBeVisible();

  await logIn(page, 'author');
  await page.goto(`${site.address}/wp-admin/post-new.php`);
  await page.getByRole('button', { name: 'Close dialog' }).click();
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  await page.getByPlaceholder('Search').fill('Lusoria');
  await expect(page.getByRole('option')).toHaveText(['Tabula Lusoria']);
  const style = '.block-editor-inserter__main-area { max-height: 230px; overflow: hidden !important }';
  await picture(page.locator('.block-editor-inserter__main-area'), 'museums-wordpress-block', { style });
  await page.getByRole('option', { name: 'Tabula Lusoria' }).click();
  const preview = page.frameLocator('iframe[title="Tabula Lusoria"]');
  await expect(preview.locator('.card')).toHaveCount(2);
  await page.getByRole('button', { name: 'Settings', exact: true }).click();
  const builder = await page.getByRole('link', { name: /Make an exhibit/ }).getAttribute('href');
  await page.getByRole('button', { name: 'Choose an exhibit' }).click();
  await page.locator('.media-modal input[type=file]').setInputFiles(upload('other.json', '{"other": 1}'));
  await expect(page.locator('.media-modal')).toContainText('not allowed to upload this file type');
  await page.locator('.media-modal input[type=file]').setInputFiles(upload('fort.json', SAMPLE));
  await page.getByRole('button', { name: 'Select', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Remove fort.json' })).toBeVisible();
  await picture(page.locator('.components-panel__body', { hasText: 'Your exhibit' }), 'museums-wordpress-settings');
  await page.getByLabel('Show', { exact: true }).selectOption('game');
  await page.getByLabel('Opponent', { exact: true }).selectOption('bato');
  await page.getByLabel('Your own title').fill(HEADING);
  await expect(preview.locator('.heading h2')).toHaveText(HEADING);
  await expect(preview.locator('.caption')).toContainText('A board from the baths');
  await page.getByLabel('Language', { exact: true }).selectOption('Cymraeg');
  await expect(preview.locator('.caption')).toContainText('Bwrdd o’r baddondy');
  await page.getByLabel('Language', { exact: true }).selectOption('');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page
    .getByRole('region', { name: 'Editor publish' })
    .getByRole('button', { name: 'Publish', exact: true })
    .click();
  const withBlock = await page.getByRole('link', { name: 'View Post', exact: true }).first().getAttribute('href');

  const withShortcodes = await page.evaluate(
    async (slab) => {
      const body = new FormData();
      body.append('file', new File([Uint8Array.from(slab)], 'slab.png'));
      const { source_url } = await window.wp.apiFetch({ path: '/wp/v2/media', method: 'POST', body });
      const content = `[lusoria rules="scripta pieces=2" picture="${source_url}" height="9999" onclick="alert(1)"] [lusoria exhibit="https://elsewhere.invalid/x.json"] [lusoria]`;
      return (await window.wp.apiFetch({ path: '/wp/v2/posts', method: 'POST', data: { content, status: 'publish' } }))
        .link;
    },
    [...readFileSync('dist/site/icon-192.png')],
  );

  await page.context().clearCookies();
  await page.goto(withBlock);
  outside.length = 0;
  await page.reload();
  await expect(page.locator('script[src*="moved.js"]')).toBeAttached();
  await expect(page.locator('.heading h2')).toHaveText(HEADING);
  await expect(page.locator('.player.far')).toContainText('Bato');
  await game.button('Let’s play').click();
  await expect.poll(() => misplaced(game, squareOf(7))).toEqual([]);
  await game.cell('d4').scrollIntoViewIfNeeded();
  await game.click('d4', 'e4');
  await game.moves().toHaveLength(2);
  expect((await game.state()).rules).toBe(BELL);

  await page.goto(withShortcodes);
  await expect(game.cell('36')).toBeVisible();
  await expect(game.element).toHaveAttribute('board-image', /uploads.*slab\.png$/);
  await expect(page.locator('lusoria-game')).toHaveCount(2);
  await expect(page.locator('lusoria-game[onclick], .bad-board-image')).toHaveCount(0);
  await expect(page.getByText('is not in the media library')).toBeVisible();
  expect(await (await page.request.get(`${site.address}/?page_id=2`)).text()).not.toContain('plugins/lusoria');
  await page.goto(builder);
  await expect(game.cell('a1')).toBeVisible();
  expect(outside).toEqual([]);
  expect(existsSync(site.log) ? readFileSync(site.log, 'utf8') : '').not.toMatch(/plugins\/lusoria|Fatal/);
});

// The lessons as a SCORM 1.2 package.

import { readFile } from 'node:fs/promises';
import { bundle } from './scripts.js';
import { zip } from './zip.js';

/**
 * @param {string} title
 * @param {string[]} names
 */
const manifest = (title, names) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tabula-lusoria" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lessons" identifierref="game"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
${names.map((name) => `      <file href="${name}" />`).join('\n')}
    </resource>
  </resources>
</manifest>
`;

/** @param {import('./assemble.js').Ingredients} ingredients */
export async function scormPackage({ files, twins, built, english }) {
  /** @type {import('./assemble.js').Files} */
  const all = {
    ...files,
    ...twins,
    'scorm.js': await bundle('www/site/scorm/main.ts', { ...built, source: 'platform' }),
  };
  for (const name of ['site.css', 'start.js', 'icon.svg', 'LICENSE-MIT.txt', 'LICENSE-FONT.txt'])
    all[name] = await readFile(`dist/site/${name}`);
  const page = await readFile('dist/site/index.html', 'utf8');
  all['index.html'] = page
    .replace(/site-\w+\.js/g, 'scorm.js')
    .replace(/^.*rel="(manifest|apple-touch-icon)".*\n/gm, '');
  all['imsmanifest.xml'] = manifest(english('product'), Object.keys(all));
  return zip(all);
}

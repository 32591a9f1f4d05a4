// Writes the static site: `node scripts/site.js [FOLDER]`, by default dist-site/.
//
// It is the page of `taka gui` with another transport, the package, and a service worker.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const PACKAGE = join(import.meta.dirname, '..');
const PAGE = join(PACKAGE, '../../engine/web');
const WEIGHTS = join(PACKAGE, '../../search/model/weights/standard.weights');
const SERVICE_WORKER = 'offline.js';

/** The page may load only its own files, as under `taka gui`. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

const [, , named] = process.argv;
const site = named ? resolve(process.env.INIT_CWD ?? '.', named) : join(PACKAGE, 'dist-site');

/** Only an earlier site is replaced. */
function clearFolder() {
  const isOccupied = existsSync(site) && readdirSync(site).length > 0;
  if (named && isOccupied && !existsSync(join(site, 'package/wasm/taka.js'))) {
    console.error(`error: ${site} holds other files: name a new folder`);
    process.exit(1);
  }
  rmSync(site, { recursive: true, force: true });
}

/**
 * Writes a file of the site from `source`, with one piece of text replaced throughout.
 * @param {string} name
 * @param {string} source
 * @param {string} old
 * @param {string} replacement
 */
function adapt(name, source, old, replacement) {
  const text = readFileSync(source, 'utf8');
  if (!text.includes(old)) throw new Error(`${source} has no ${old}`);
  writeFileSync(join(site, name), text.split(old).join(replacement));
}

/** Parts the module from its weights, which `site/modules.js` puts back. */
function splitModule() {
  const folder = join(site, 'package/wasm');
  const [whole, weights] = [join(folder, 'taka_bg.wasm'), WEIGHTS].map((path) =>
    readFileSync(path),
  );
  const [offset, { length }] = [whole.indexOf(weights), weights];
  if (offset < 0) throw new Error('the module has other weights than the sources: build it again');
  const code = Buffer.concat([whole.subarray(0, offset), whole.subarray(offset + length)]);
  writeFileSync(join(folder, 'code.wasm'), code);
  writeFileSync(join(folder, 'standard.weights'), weights);
  rmSync(join(folder, 'taka_bg.wasm'));
  return { offset, length };
}

function listFiles() {
  const entries = readdirSync(site, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((e) => join(e.parentPath, e.name));
  return paths.map((path) => relative(site, path).replaceAll(sep, '/')).sort();
}

clearFolder();
// The puzzles are built into the module.
cpSync(PAGE, site, { recursive: true, filter: (path) => !path.endsWith('.tmn') });
const isCode = (/** @type {string} */ path) => !/\.(ts|json)$/.test(path);
cpSync(join(PACKAGE, 'dist'), join(site, 'package'), { recursive: true, filter: isCode });
for (const name of ['transport.js', 'modules.js']) {
  adapt(name, join(PACKAGE, 'site', name), "'../dist/", "'./package/");
}
adapt('modules.js', join(site, 'modules.js'), 'GAP_JSON', JSON.stringify(splitModule()));
const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
adapt('index.html', join(PAGE, 'index.html'), '<title>', `${policy}\n    <title>`);

const files = listFiles();
const hash = createHash('sha256');
for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
const contents = { version: hash.digest('hex').slice(0, 16), files: ['./', ...files] };
adapt(SERVICE_WORKER, join(PACKAGE, 'site', SERVICE_WORKER), 'SITE_JSON', JSON.stringify(contents));

const size = listFiles().reduce((sum, f) => sum + gzipSync(readFileSync(join(site, f))).length, 0);
console.log(`Wrote ${site}: ${files.length + 1} files, ${(size / 1e6).toFixed(2)} MB gzipped`);

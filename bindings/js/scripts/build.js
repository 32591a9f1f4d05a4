// Builds the package into dist/: the WebAssembly module, its glue, the sources and their types.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const TARGET = 'wasm32-unknown-unknown';
/** As much as a native search has. */
const STACK_BYTES = 8 << 20;
const RUST_FLAGS = `-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=${STACK_BYTES}`;

process.chdir(join(import.meta.dirname, '..'));
const targetFolder = resolve(process.env.CARGO_TARGET_DIR ?? 'target');

/**
 * @param {string} program
 * @param {string[]} words
 * @param {Record<string, string>} [variables]
 */
function run(program, words, variables) {
  execFileSync(program, words, { stdio: 'inherit', env: { ...process.env, ...variables } });
}

function requireTarget() {
  const folder = execFileSync('rustc', ['--print', 'target-libdir', '--target', TARGET]);
  if (existsSync(String(folder).trim())) return;
  console.error(`error: Rust has no ${TARGET} here: run \`rustup target add ${TARGET}\``);
  process.exit(1);
}

requireTarget();
run('cargo', ['build', '--locked', '--release', '--target', TARGET], { RUSTFLAGS: RUST_FLAGS });
const module = join(targetFolder, TARGET, 'release', 'taka_js.wasm');
run('cargo', ['run', '--locked', '--quiet', '--package', 'taka-bindgen', module, 'lib/wasm']);

rmSync('dist', { recursive: true, force: true });
cpSync('lib', 'dist', { recursive: true });
cpSync('../../LICENSE', 'LICENSE');
run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'lib']);

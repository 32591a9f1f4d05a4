// Builds the package into dist/: the WebAssembly module, its glue, the sources and their types.
//
// TAKA_PROFILE names another Cargo profile than the published one, such as `quick`.

import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const TARGET = 'wasm32-unknown-unknown';
/** As much as a native search has. */
const STACK_BYTES = 8 << 20;
const PROFILE = process.env.TAKA_PROFILE ?? 'wasm';
const RUST_FLAGS = [
  '-Ctarget-feature=+simd128',
  `-Clink-arg=-zstack-size=${STACK_BYTES}`,
  // After loop strength reduction, a load's constant offset takes an instruction of its own.
  '-Cllvm-args=-disable-lsr',
].join(' ');

process.chdir(join(import.meta.dirname, '..'));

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

/** @returns {{target_directory: string, packages: {name: string, version: string}[]}} */
function readWorkspace() {
  return JSON.parse(String(execFileSync('cargo', ['metadata', '--no-deps', '--format-version=1'])));
}

/**
 * The workspace's `Cargo.toml` has the version, and `package.json` follows it.
 * @param {string | undefined} version
 */
function takeVersion(version) {
  if (!version || JSON.parse(readFileSync('package.json', 'utf8')).version === version) return;
  execSync(`npm version --no-git-tag-version ${version}`);
}

requireTarget();
const workspace = readWorkspace();
takeVersion(workspace.packages.find(({ name }) => name === 'taka-js')?.version);

const build = ['build', '--locked', '--package=taka-js', '--profile', PROFILE, '--target', TARGET];
run('cargo', build, { RUSTFLAGS: RUST_FLAGS });
const module = join(workspace.target_directory, TARGET, PROFILE, 'taka_js.wasm');
run('cargo', ['run', '--locked', '--package=taka-bindgen', '--profile=quick', module, 'lib/wasm']);

rmSync('dist', { recursive: true, force: true });
cpSync('lib', 'dist', { recursive: true });
cpSync('../../LICENSE', 'LICENSE');
run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'lib']);

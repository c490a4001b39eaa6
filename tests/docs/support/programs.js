// The command and the examples, as `cargo test --workspace` leaves them.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const { LUSORIA_PROGRAMS, CARGO_TARGET_DIR = 'target' } = process.env;

const DEBUG = resolve(process.env.CHECKOUT ?? '.', CARGO_TARGET_DIR, 'debug');

export const PROGRAMS = resolve(LUSORIA_PROGRAMS ?? DEBUG);
/** Not through Cargo, which would wait for any other build, and might compile it again. */
export const XTASK = `${DEBUG}/xtask`;
export const LUSORIA = `${PROGRAMS}/lusoria`;

if (!existsSync(LUSORIA)) throw new Error(`${LUSORIA} is missing: run \`cargo build --workspace --bins --examples\``);

// The command and the examples, as `cargo test --workspace` leaves them.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const { LUSORIA_PROGRAMS, CARGO_TARGET_DIR = 'target' } = process.env;

export const PROGRAMS = resolve(LUSORIA_PROGRAMS ?? `${CARGO_TARGET_DIR}/debug`);
export const LUSORIA = `${PROGRAMS}/lusoria`;

if (!existsSync(LUSORIA)) throw new Error(`${LUSORIA} is missing: run \`cargo build --workspace --bins --examples\``);

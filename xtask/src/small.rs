//! Builds the standard library along with the modules, without the code that words a panic.
//!
//! Nobody sees those words in a browser, and they are a tenth of the download. Cargo has no stable
//! flag for this yet, so it is used here only, and the ordinary build is the fallback.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::WASM;
use crate::shell::{Shell, run};
use crate::tools::with_rustup;

const SETTINGS: [(&str, &str); 5] = [
    // A fresh clone has new dates on the same files.
    ("CARGO_UNSTABLE_CHECKSUM_FRESHNESS", "true"),
    ("RUSTC_BOOTSTRAP", "1"),
    ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort"),
    ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "optimize_for_size"),
    (
        "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS",
        "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none",
    ),
];

pub fn trunk(shell: &Shell, arguments: &str) -> Result<Command> {
    let mut trunk = shell.command(&format!("trunk {arguments}"))?;
    match prepare(shell) {
        Ok(()) => drop(trunk.envs(SETTINGS)),
        Err(error) => eprintln!("{error:#}. The download will be about a tenth larger."),
    }
    Ok(trunk)
}

fn prepare(shell: &Shell) -> Result<()> {
    let sysroot = shell.output("rustc --print sysroot").unwrap_or_default();
    if !Path::new(&sysroot).join("lib/rustlib/src/rust/library").exists() {
        with_rustup(shell, "component add rust-src")?;
    }
    // Trunk is offline. This also fails if a later Rust no longer knows one of the flags.
    run(shell.command(&format!("cargo fetch --locked --target {WASM}"))?.envs(SETTINGS))
}

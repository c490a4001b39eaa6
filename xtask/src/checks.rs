//! The linters, the type checker, and the tests that need no browser.

use anyhow::Result;

use crate::WASM;
use crate::shell::Shell;

pub fn rust(shell: &Shell) -> Result<()> {
    shell.run("cargo fmt --all --check")?;
    clippy(shell, "--workspace --all-targets")?;
    clippy(shell, &format!("--target {WASM} --workspace --exclude lusoria-cli --exclude xtask"))?;
    clippy(shell, &format!("--target {WASM} -p lusoria-engine --no-default-features"))?;
    shell.run("cargo test --locked --workspace")
}

fn clippy(shell: &Shell, what: &str) -> Result<()> {
    shell.run(&format!("cargo clippy --locked {what} -- --deny warnings"))
}

/// The types of what Rust exports must have been written.
pub fn scripts(shell: &Shell) -> Result<()> {
    if shell.find("phpcs").is_some() {
        let style = "--standard=PSR12 --exclude=PSR1.Files.SideEffects";
        shell.run(&format!("phpcs {style} --extensions=php wordpress"))?;
    }
    shell.run("npx prettier --check --log-level warn **/*.{js,ts,tsx}")?;
    shell.run("npx oxlint --deny-warnings")?;
    shell.run("npx tsc --project www")?;
    shell.run("npx oxlint --type-aware --ignore-pattern *.js www")?;
    shell.run("npx vitest run --exclude tests/docs/**")
}

/// Runs the docs' commands with the programs that `rust` has built.
pub fn docs(shell: &Shell) -> Result<()> {
    shell.run("npx vitest run tests/docs")
}

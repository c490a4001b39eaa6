//! `cargo xtask`: each command first installs whatever it needs.

mod browsers;
mod shell;
mod small;
mod tools;

use anyhow::Result;
use clap::Parser;

use shell::{Shell, run};
use small::trunk;

const WASM: &str = "wasm32-unknown-unknown";
const SITE: &str = "dist/site";

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it, and rebuild it when a file changes
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Write the site, the single file and the npm package to dist/
    Dist,
    /// Run the linters and every test
    Test,
    /// Measure the page in a slowed-down Chromium, and the engine there and natively
    Bench,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let mut shell = Shell::in_project()?;
    tools::install_for_building(&mut shell)?;
    match task {
        Task::Serve { port } => {
            run(trunk(&shell, &format!("serve --release --port {port}"))?
                .env("LUSORIA_SERVING", "1"))
        }
        Task::Dist => dist(&shell),
        Task::Test => test(&mut shell),
        Task::Bench => {
            browsers::install_chromium(&mut shell)?;
            dist(&shell)?;
            shell.run("node bench/page.js")?;
            shell.run("node bench/library.js")?;
            shell.run("node bench/engine.js")
        }
    }
}

fn dist(shell: &Shell) -> Result<()> {
    std::fs::create_dir_all(SITE)?;
    run(&mut trunk(shell, &format!("build --release --locked --dist {SITE}"))?)?;
    shell.run("node tools/package.js")?;
    shell.run("node tools/sizes.js")
}

fn test(shell: &mut Shell) -> Result<()> {
    tools::install_linters(shell)?;
    browsers::install_chromium(shell)?;
    browsers::install_others(shell)?;

    shell.run("cargo fmt --all --check")?;
    shell.run("cargo clippy --locked --workspace --all-targets -- --deny warnings")?;
    let in_browser = format!(
        "--target {WASM} --package lusoria --package lusoria-engine --package lusoria-engine-simd"
    );
    shell.run(&format!("cargo clippy --locked {in_browser} -- --deny warnings"))?;
    shell.run("npx eslint --max-warnings 0")?;
    shell.run("npx tsc")?;
    shell.run("cargo test --locked --workspace")?;
    dist(shell)?;
    shell.run("npx playwright test")
}

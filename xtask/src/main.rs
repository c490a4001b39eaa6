//! `cargo xtask`: each command first installs whatever it needs.

mod browsers;
mod checks;
mod releases;
mod shell;
mod tools;
mod wordpress;

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use shell::Shell;

const WASM: &str = "wasm32-unknown-unknown";
const SITE: &str = "dist/site";
/// Where `www/tsconfig.json` looks.
const TYPES: &str = "target/types";
const SIMD_ENGINES: &str = "target/engine-simd";

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it, and rebuild it when a file changes
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Write the site, the single files, the WordPress plugin, and the npm and SCORM packages to dist/
    Dist,
    /// Run the linters, the type checker, and every test that needs no browser
    Check,
    /// Run those, and the tests in browsers too
    Test,
    /// Take the screenshots and diagrams of the docs afresh from the built site
    Pictures,
    /// Install the last commit from a git URL, with npm and with Cargo, and try it
    Installs,
    /// Measure the page in a slowed-down Chromium, and the engine there and natively
    Bench,
    /// Start a throwaway WordPress on this machine, to try the plugin in (Debian only)
    Wordpress,
    /// Play a whole game of each kind by keyboard under Orca, and print what it says (Debian only)
    Orca,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let mut shell = Shell::in_project()?;
    tools::install_for_building(&mut shell)?;
    match task {
        Task::Serve { port } => shell.run(&format!("trunk serve --port {port}")),
        Task::Dist => dist(&shell),
        Task::Check => check(&shell),
        Task::Test => test(&mut shell),
        Task::Pictures => {
            browsers::install_chromium(&mut shell)?;
            wordpress::install(&mut shell)?;
            dist(&shell)?;
            // The pattern is matched against each test's file, title and tags.
            let mut guides = shell.command("npx playwright test --grep guides/|@pictures")?;
            shell::run(guides.env("LUSORIA_PICTURES", "save"))?;
            // The site publishes them.
            dist(&shell)
        }
        Task::Installs => {
            browsers::install_chromium(&mut shell)?;
            shell.run("npx playwright test package --grep @slow --workers 1")
        }
        Task::Wordpress => {
            wordpress::install(&mut shell)?;
            shell.run("node xtask/js/wordpress.js")
        }
        Task::Orca => {
            browsers::apt_install(
                &shell,
                "--no-install-recommends orca chromium dbus xdotool xvfb xauth",
            )?;
            dist(&shell)?;
            shell.run("xvfb-run --auto-servernum dbus-run-session node tests/bench/orca.js")
        }
        Task::Bench => {
            browsers::install_chromium(&mut shell)?;
            dist(&shell)?;
            shell.run("node tests/bench/first-visit.js")?;
            shell.run("node tests/bench/page.js")?;
            shell.run("node tests/bench/actions.js")?;
            shell.run("node tests/bench/library.js")?;
            shell.run("node tests/bench/review.js")?;
            shell.run("node tests/bench/kiosk.js")?;
            shell.run("node tests/bench/school-year.js")?;
            shell.run("node tests/bench/engine.js")
        }
    }
}

fn dist(shell: &Shell) -> Result<()> {
    std::fs::create_dir_all(SITE)?;
    for game in ["latrunculi", "scripta"] {
        let features = format!("--no-default-features --features {game}");
        build_simd_engine(shell, &format!("lusoria-player-{game}"), &features)?;
    }
    // Under the other engine's name, so that one glue serves both.
    build_simd_engine(shell, "lusoria-engine", "")?;
    let mut trunk = shell.command(&format!("trunk build --release --locked --dist {SITE}"))?;
    shell::run(trunk.env("LUSORIA_SIMD_ENGINES", SIMD_ENGINES))?;
    shell.run("node xtask/js/package.js")?;
    shell.run("node xtask/js/sizes.js")
}

/// What Trunk does for the other engine. It cannot build one crate in two ways.
fn build_simd_engine(shell: &Shell, name: &str, features: &str) -> Result<()> {
    let build =
        format!("cargo build --locked -p lusoria-engine --profile simd --target {WASM} {features}");
    shell::run(shell.command(&build)?.env("RUSTFLAGS", "-C target-feature=+simd128"))?;
    let output = format!("--out-dir {SIMD_ENGINES} --out-name {name}");
    let mut bindgen = shell.command(&format!("wasm-bindgen --target web {output}"))?;
    shell::run(bindgen.arg(built_module("simd", "lusoria_engine")))?;
    let features = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int";
    let module = format!("{SIMD_ENGINES}/{name}_bg.wasm");
    shell.run(&format!("wasm-opt -O3 {features} {module} --output {module}"))
}

fn check(shell: &Shell) -> Result<()> {
    tools::install_linters(shell)?;
    let check_scripts = || write_types(shell).and_then(|()| checks::scripts(shell));
    shell::both(check_scripts, || checks::rust(shell))?;
    checks::docs(shell)
}

/// The TypeScript of what Rust exports, without the wait for a release. `dist` writes it too.
fn write_types(shell: &Shell) -> Result<()> {
    let modules = "-p lusoria -p lusoria-engine";
    shell.run(&format!("cargo build --locked {modules} --profile serve --target {WASM}"))?;
    for (file, name) in [("lusoria-page", "lusoria-page"), ("lusoria_engine", "lusoria-engine")] {
        let output = format!("--out-dir {TYPES} --out-name {name}");
        let mut bindgen = shell.command(&format!("wasm-bindgen --target web {output}"))?;
        shell::run(bindgen.arg(built_module("serve", file)))?;
    }
    Ok(())
}

fn built_module(profile: &str, name: &str) -> PathBuf {
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    target.join(WASM).join(profile).join(name).with_extension("wasm")
}

fn test(shell: &mut Shell) -> Result<()> {
    tools::install_linters(shell)?;
    browsers::install_chromium(shell)?;
    browsers::install_others(shell)?;
    browsers::skip_if_missing("WordPress", wordpress::install(shell))?;

    // Linking a module keeps only one core busy. The browsers keep all busy, so they run alone.
    let build_and_check = || dist(shell).and_then(|()| checks::scripts(shell));
    shell::both(build_and_check, || checks::rust(shell))?;
    checks::docs(shell)?;
    shell.run("npx playwright test --grep-invert @slow")
}

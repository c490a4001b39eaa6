//! Makes the weights that the computer players are built with. A seed always gives the same file.

mod latrunculi;
mod scripta;

use std::fs::OpenOptions;
use std::path::PathBuf;

use anyhow::{Context, Result};
use lusoria::games::Rules;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

#[derive(clap::Args)]
pub struct Training {
    /// Where to write the weights
    file: PathBuf,
    /// A game, or one of its rulesets
    #[arg(long, value_parser = crate::ruleset(), default_value = "scripta")]
    game: Rules,
    /// How many games to learn from [default: as many as for the weights that are built in]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// Learn the net of standard Latrunculi, and not its plain weights
    #[arg(long)]
    net: bool,
    /// Learn the net for small armies in Scripta
    #[arg(long, conflicts_with = "game")]
    short: bool,
    /// Chooses the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    pub fn run(&self) -> Result<()> {
        let Training { file, game, games, net, short, seed } = self;
        let name = || file.display().to_string();
        // A file that cannot be written should fail now, and one that exists should last till then.
        OpenOptions::new().append(true).create(true).open(file).with_context(name)?;
        let rules = if *short { game.with("pieces", "5")? } else { *game };
        let weights = match rules {
            Rules::Latrunculi(_) if *net => latrunculi::net::train(rules, *games, *seed),
            Rules::Latrunculi(_) => latrunculi::plain::train(rules, *games, *seed),
            Rules::Scripta(rules) => scripta::train(rules, *games, *seed),
        };
        std::fs::write(file, weights).with_context(name)
    }
}

fn below(generator: &mut ChaCha8Rng, bound: usize) -> usize {
    (generator.next_u64() % bound as u64) as usize
}

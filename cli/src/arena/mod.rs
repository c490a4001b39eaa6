//! Plays two players against each other, in pairs of games with the same opening and dice.

mod baselines;
mod beginners;
mod defender;
mod draws;
mod feats;
mod manners;
mod player;
mod style_count;
mod tally;
mod waller;

use std::io::{self, Write};

use anyhow::{Context, Result};
use indicatif::ParallelProgressIterator;
use lusoria::games::{BySide, Move, Position, Rules, Side};
use lusoria::session::{History, Seed, Session, Setup};
use rayon::prelude::*;

pub use baselines::{Baseline, greedy};
use draws::Draws;
use feats::FeatCount;
use manners::Manners;
pub use player::{PLAYERS, Player};
use style_count::StyleCount;
use tally::Tally;

/// With `limit=0` a game may never end. After so many moves it counts as a draw.
const LONGEST_GAME: usize = 10_000;

#[derive(clap::Args)]
pub struct Arena {
    /// The player whose results are reported
    first: Player,
    /// Its opponent
    second: Player,
    /// A rules text, like "scripta dice=2"
    #[arg(long, default_value = "latrunculi")]
    rules: Rules,
    /// How many games; an odd number is rounded up to whole pairs
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Chooses the openings and the dice
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Give the first player a head start of this size
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=3))]
    head_start: u8,
    /// Also report how often the first player does each opponent's feat
    #[arg(long)]
    feats: bool,
    /// Also report how long the games are, and how the first player moves
    #[arg(long)]
    manners: bool,
}

impl Arena {
    pub fn run(&self) -> Result<()> {
        let pairs = self.games.div_ceil(2);
        let play_pair = |pair: u32| {
            let seed = Seed(u64::from(self.seed) << 32 | u64::from(pair));
            Ok([self.play(seed, Side::Light)?, self.play(seed, Side::Dark)?])
        };
        let bar = crate::progress_bar(pairs.into(), "pairs of games");
        let played = (0..pairs).into_par_iter().progress_with(bar).map(play_pair);
        let feats = FeatCount::new(self.rules.kind());
        let style = self.first.style().or(self.second.style());
        let watch = |games| {
            if self.feats {
                feats.add_pair(&games);
            }
            let count = style.map(|style| StyleCount::of_pair(style, &games));
            let (tally, draws) = (Tally::of_pair(&games), Draws::of_pair(&games));
            (tally, draws, Manners::of_pair(&games), count.unwrap_or_default())
        };
        let (tally, draws, manners, count) = played
            .map(|pair: Result<_>| pair.map(watch))
            .try_reduce(Default::default, |a, b| {
                Ok((a.0 + b.0, a.1 + b.1, a.2.merged(b.2), a.3.merged(b.3)))
            })?;
        writeln!(io::stdout(), "{} against {}, {}\n{tally}", self.first, self.second, self.rules)?;
        if draws.any() {
            writeln!(io::stdout(), "{draws}")?;
        }
        if let Some(style) = style {
            writeln!(io::stdout(), "{}", count.report(style))?;
        }
        if self.feats {
            writeln!(io::stdout(), "{feats}")?;
        }
        if self.manners {
            writeln!(io::stdout(), "{manners}")?;
        }
        Ok(())
    }

    /// One game, with the first player on the given side.
    fn play(&self, seed: Seed, first: Side) -> Result<History> {
        let players =
            BySide::from_fn(|side| if side == first { &self.first } else { &self.second });
        // Games differ by their rolls, or else by their openings.
        let has_own_opening = self.first.has_own_opening() || self.second.has_own_opening();
        let mut setup = Setup::new(self.rules).with_head_start(first, self.head_start);
        if !self.rules.has_dice() && !has_own_opening {
            setup.position = Some(opening(setup.position.unwrap_or(self.rules.start()), seed));
        }
        play_game(players, setup, seed)
    }
}

pub fn play_game(players: BySide<&Player>, setup: Setup, seed: Seed) -> Result<History> {
    let mut seated = BySide { light: players.light.sit_down()?, dark: players.dark.sit_down()? };
    let mut session = Session::new(setup, seed);
    while session.outcome().is_none() && session.game().plies().len() < LONGEST_GAME {
        session.roll();
        let (position, roll) = (*session.position(), session.so_far().unwrap_or_default().roll);
        let side = position.turn();
        let mut take_turn = || {
            let turn = seated[side].choose(session.game(), roll, session.computer_seed())?;
            session
                .play(turn.clone())
                .with_context(|| format!("`{turn}` is not legal in {position}"))
        };
        take_turn().with_context(|| format!("player `{}`", players[side]))?;
        session.take_events();
    }
    Ok(session.game().clone())
}

/// A random move for each side, where possible one that gives no capture away.
fn opening(start: Position, seed: Seed) -> Position {
    (0..2).fold(start, |position, turn| {
        let after = |turn: &Move| position.try_play(turn).ok();
        let is_quiet = |next: &Position| {
            next.routes(&Move::default()).iter().all(|route| route.captures.is_empty())
        };
        let moves = position.legal_moves(Default::default());
        let quiet: Vec<Position> = moves.iter().filter_map(after).filter(is_quiet).collect();
        let pick = seed.for_computer(1, turn).checked_rem(quiet.len() as u64);
        pick.map_or(position, |pick| quiet[pick as usize])
    })
}

//! The accuracy that a review gives levels 1 to 5 in games against level 6, and how their lost
//! games turned.

mod support;

use std::collections::BTreeMap;

use clap::Parser;
use lusoria::ai::Level;
use lusoria::games::{BySide, Rules, Side};
use lusoria::session::{History, Setup};
use lusoria::teach::accuracy::Tally;
use lusoria::teach::review::{weigh, weigh_after};
use lusoria::teach::turning::{Reviewed, story};
use rayon::prelude::*;

const LONGEST_GAME: usize = 400;

#[derive(Parser)]
struct Options {
    rules: Rules,
    /// For each level, which takes the two colours in turn.
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// That of the first game. Each level meets the same dice.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Counts the turning points instead.
    #[arg(long)]
    turning_points: bool,
}

fn accuracy(game: &History, side: Side) -> Option<f64> {
    let mut tally = Tally::default();
    for (index, ply) in game.plies().iter().enumerate().filter(|(_, ply)| ply.side == side) {
        tally = weigh_after(game.before(index), &ply.turn, tally).expect("it was played").tally;
    }
    tally.accuracy().map(f64::from)
}

/// What turned a lost game, and whether lost ground is shown.
fn turning_point(game: &History) -> Option<(&'static str, bool)> {
    let winner = game.outcome()?.winner?;
    let reviewed = game.plies().iter().enumerate().map(|(index, ply)| {
        let weighed = weigh(game.before(index), &ply.turn).expect("it was played");
        let (standing, loss, luck) = (weighed.standing, weighed.loss, weighed.luck);
        Reviewed { played: ply.turn.clone(), standing, loss, luck }
    });
    let told = story(game.start(), &Vec::from_iter(reviewed), Some(winner)).expect("it was played");
    Some((told.turning_point.map_or("none", |turn| turn.facts[0].id), told.lost_ground.is_some()))
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Half the width of the mean's 95% interval.
fn margin(values: &[f64]) -> f64 {
    let (middle, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - middle).powi(2)).sum();
    1.96 * (squares / (count - 1.0) / count).sqrt()
}

fn main() {
    let Options { rules, games, seed, turning_points } = Options::parse();
    for &level in &Level::ALL[1..6] {
        let game = |number: u64| {
            let side = Side::BOTH[number as usize % 2];
            let levels = BySide::from_fn(|each| if each == side { level } else { Level::BEST });
            let session = support::play(Setup::new(rules), levels, seed + number, LONGEST_GAME);
            (session.game().clone(), side)
        };
        let played: Vec<_> = (0..games).into_par_iter().map(game).collect();
        if turning_points {
            let lost: Vec<_> =
                played.par_iter().filter_map(|(game, _)| turning_point(game)).collect();
            let mut causes = BTreeMap::new();
            lost.iter().for_each(|(cause, _)| *causes.entry(cause).or_insert(0) += 1);
            let shown = lost.iter().filter(|(_, has_ground)| *has_ground).count();
            println!(
                "level {level}: {} lost games, {shown} with lost ground, {causes:?}",
                lost.len()
            );
        } else {
            let all: Vec<f64> =
                played.par_iter().filter_map(|(game, side)| accuracy(game, *side)).collect();
            let best = all.iter().copied().fold(0.0, f64::max);
            let (mean, margin) = (mean(&all), margin(&all));
            println!(
                "level {level}: {mean:.1}% ± {margin:.1} in {} games, at best {best:.0}%",
                all.len()
            );
        }
    }
}

//! Plays computers against each other, for the figures in the docs.
//!
//!     simulate presets       how long each preset lasts, and how often it has a winner
//!     simulate RULES...      the same for other rules
//!     simulate 2-2 …         between these two levels, in place of 3 and 2

mod support;

use clap::Parser;
use lusoria::ai::Level;
use lusoria::games::{BySide, GameKind, Outcome, Place, Reason, Side};
use lusoria::session::{History, Ply, Preset, Session, Setup};
use rayon::prelude::*;

#[derive(Parser)]
struct Options {
    /// `presets` or rules texts, after any pair of levels such as 2-2.
    arguments: Vec<String>,
    /// How many games or matches of each.
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

fn main() -> anyhow::Result<()> {
    let Options { mut arguments, games } = Options::parse();
    let chosen = arguments.first().and_then(|first| pair_of_levels(first));
    if chosen.is_some() {
        arguments.remove(0);
    }
    // Level 3 stands in for a person: it usually sees the reply to its move, but not always.
    let levels = chosen.or(pair_of_levels("3-2")).expect("these are levels");
    match arguments.first().map(String::as_str) {
        Some("presets") | None => {
            for preset in GameKind::BOTH.into_iter().flat_map(Preset::offered) {
                let name = format!("{} {}", preset.game.name(), preset.id);
                pace(&name, &preset.setup(), levels, games);
            }
        }
        Some(_) => {
            for rules in &arguments {
                pace(rules, &Setup::new(rules.parse()?), levels, games);
            }
        }
    }
    Ok(())
}

fn pair_of_levels(text: &str) -> Option<BySide<Level>> {
    let (light, dark) = text.split_once('-')?;
    Some(BySide { light: Level::parse(light)?, dark: Level::parse(dark)? })
}

/// An assumption, not a measurement: light stands for the person, dark for the computer.
fn seconds(ply: &Ply) -> f64 {
    let (steps, rolled) = (ply.turn.steps.len() as f64, !ply.turn.roll.is_empty());
    match (ply.side, rolled) {
        _ if ply.turn.is_pass() => 1.5,
        (Side::Light, false) if ply.turn.steps[0].from == Place::Wait => 2.0 * steps,
        (Side::Light, false) => 4.0 + 2.0 * steps,
        (Side::Light, true) => 3.0 + 2.0 * steps,
        (Side::Dark, false) => 1.0,
        (Side::Dark, true) => 1.0 + 0.5 * steps,
    }
}

fn pace(name: &str, setup: &Setup, levels: BySide<Level>, games: u64) {
    let play = |seed| support::play(setup.clone(), levels, seed, usize::MAX);
    let sessions: Vec<_> = (0..games).into_par_iter().map(play).collect();
    let percentiles = |measure: fn(&Ply) -> f64| {
        let total = |session: &Session| session.games().flat_map(History::plies).map(measure).sum();
        let mut totals: Vec<f64> = sessions.iter().map(total).collect();
        totals.sort_by(f64::total_cmp);
        [10, 50, 90].map(|percent| totals[totals.len() * percent / 100])
    };
    let ([_, turns, most_turns], [short, minutes, long]) =
        (percentiles(|_| 1.0), percentiles(|ply| seconds(ply) / 60.0));
    let share = |counts: fn(Outcome) -> bool| {
        100 * sessions.iter().filter(|session| session.outcome().is_some_and(counts)).count()
            / sessions.len()
    };
    let (won, by_goal) =
        (share(|end| end.winner.is_some()), share(|end| end.reason == Reason::Goal));
    let by_ground = share(|end| end.reason == Reason::Ground);
    let plies = || sessions.iter().flat_map(Session::games).flat_map(History::plies);
    let passes = plies().filter(|ply| ply.turn.is_pass()).count();
    let missed = 100.0 * passes as f64 / plies().count() as f64;
    println!(
        "{name:48} {turns:5} turns (nine in ten within {most_turns}) {missed:4.1}% missed \
         {minutes:6.1} min ({short:.1}–{long:.1}) {won:4}% won {by_goal:4}% by goal {by_ground:3}% by ground"
    );
}

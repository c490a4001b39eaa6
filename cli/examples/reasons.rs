//! How many hints, and how many mistakes, get a concrete reason in the games of levels 1 to 4.

mod support;

use std::collections::BTreeMap;

use clap::{Parser, ValueEnum};
use lusoria::ai::Level;
use lusoria::games::{BySide, Listing, Move, Position, Rules, Side};
use lusoria::session::{History, Setup};
use lusoria::teach::analysis::Analysis;
use lusoria::teach::facts::{Fact, Grade};
use lusoria::teach::hint::advise;
use lusoria::teach::reason::differences;
use lusoria::teach::review::weigh;
use rayon::prelude::*;

const LONGEST_GAME: usize = 130;

#[derive(Parser)]
struct Options {
    of: Measure,
    /// Without any, the full game of each ruleset.
    rules: Vec<Rules>,
    #[arg(long, default_value_t = 8)]
    games: u64,
    /// That of the first game.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Prints each position with its reason.
    #[arg(long)]
    each: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// One side asks for a hint in every turn in which it has a choice.
    Hints,
    /// The mistakes and blunders of both sides.
    Mistakes,
}

/// Each move that was not forced, with the position before it.
fn choices(game: &History) -> impl Iterator<Item = (&Position, &Move)> {
    let all = game.plies().iter().enumerate().map(|(index, ply)| (game.before(index), &ply.turn));
    all.filter(|(position, played)| position.legal_moves(played.roll).len() > 1)
}

fn hints(game: &History, side: Side, prints_each: bool) -> Vec<Fact> {
    let mut reasons: Vec<Fact> = Vec::new();
    for (position, played) in choices(game).filter(|(position, _)| position.turn() == side) {
        let lines = Analysis::new(position, played.roll).finish();
        let last = reasons.last().map_or("", |last| last.id);
        let advice = advise(position, &lines, last).expect("the game goes on");
        if prints_each {
            println!("{position} | {} | {}", advice.turn, in_brief(&advice.why));
        }
        reasons.push(advice.why);
    }
    reasons
}

fn report_hints(games: &[History], prints_each: bool) {
    let of_game = |(number, game): (usize, _)| {
        hints(game, Side::BOTH[(number + number / 4) % 2], prints_each)
    };
    let by_game: Vec<Vec<Fact>> = games.par_iter().enumerate().map(of_game).collect();
    let ids: Vec<&str> = by_game.iter().flatten().map(|reason| reason.id).collect();
    let unclear = ids.iter().filter(|&&id| id == "why-unclear").count();
    let warnings = ids.iter().filter(|id| id.starts_with("fault-")).count();
    println!("  say what the move does: {}", share(ids.len() - unclear - warnings, ids.len()));
    println!("  say what is wrong with the next best: {}", share(warnings, ids.len()));

    let report_runs = |name: &str, is_alike: fn(&Fact, &Fact) -> bool| {
        let runs = by_game.iter().flat_map(|reasons| reasons.chunk_by(is_alike));
        let lengths: Vec<usize> = runs.map(<[Fact]>::len).collect();
        let longest = lengths.iter().max().unwrap_or(&0);
        let repeats = share(ids.len() - lengths.len(), ids.len());
        println!("  {name} as the hint before: {repeats}, at most {longest} in a row");
    };
    report_runs("the same kind", |one, other| one.id == other.id);
    report_runs("the same words", |one, other| in_brief(one) == in_brief(other));
    println!("  {:?}", tally(ids));
}

/// The reasons against a mistake, and those that could as well be given against the better move.
fn mistake(position: &Position, played: &Move, prints_each: bool) -> Option<Mistake> {
    let weighed =
        weigh(position, played).ok().filter(|weighed| weighed.grade >= Some(Grade::Mistake))?;
    let [against, reversed] =
        [(&weighed.better, &weighed.worse), (&weighed.worse, &weighed.better)]
            .map(|(better, worse)| differences(position, better, worse));
    let told = against.first().map(|first| (first.fault.id, first.is_concrete));
    let [against, reversed] =
        [against, reversed].map(|all| Vec::from_iter(all.iter().map(|each| each.fault.id)));
    if prints_each {
        println!("{position} | {} | {played} | {} | {against:?}", weighed.better[0], weighed.loss);
    }
    Some(Mistake { told, against, reversed })
}

struct Mistake {
    /// The reason that is told, and whether it is concrete.
    told: Option<(&'static str, bool)>,
    against: Vec<&'static str>,
    reversed: Vec<&'static str>,
}

fn report_mistakes(games: &[History], prints_each: bool) {
    let moves: Vec<_> = games.iter().flat_map(choices).collect();
    let of_move = |&(position, played): &(&Position, &Move)| mistake(position, played, prints_each);
    let all: Vec<Mistake> = moves.par_iter().filter_map(of_move).collect();
    let told: Vec<_> = all.iter().filter_map(|mistake| mistake.told).collect();
    let concrete = told.iter().filter(|(_, is_concrete)| *is_concrete).count();
    println!("  with a reason: {}", share(told.len(), all.len()));
    println!("  with a concrete one: {}", share(concrete, all.len()));

    let told = tally(told.iter().map(|(id, _)| *id));
    let reversed = tally(all.iter().flat_map(|mistake| mistake.reversed.clone()));
    for (id, count) in tally(all.iter().flat_map(|mistake| mistake.against.clone())) {
        let [told, reversed] = [&told, &reversed].map(|tally| tally.get(id).unwrap_or(&0));
        println!("  {id}: told of {told}, true of {count}, true of the better move in {reversed}");
    }
}

fn tally(ids: impl IntoIterator<Item = &'static str>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    ids.into_iter().for_each(|id| *counts.entry(id).or_insert(0) += 1);
    counts
}

/// All that a sentence is made from.
fn in_brief(Fact { id, places, count, other, line }: &Fact) -> String {
    let places = places.iter().map(ToString::to_string);
    let moves = line.iter().skip(1).take(2).map(ToString::to_string);
    format!("{id} {count} {other} {}", Vec::from_iter(places.chain(moves)).join(" "))
}

/// With Wilson's 95% interval, which takes the positions as independent.
fn share(count: usize, all: usize) -> String {
    const Z: f64 = 1.96;
    let (hits, tries) = (count as f64, all as f64);
    let spread = Z * (hits * (tries - hits) / tries + Z * Z / 4.0).sqrt();
    let [low, high] =
        [-spread, spread].map(|by| 100.0 * (hits + Z * Z / 2.0 + by) / (tries + Z * Z));
    format!("{count} of {all}, {:.1}% ({low:.0}-{high:.0})", 100.0 * hits / tries)
}

fn main() {
    let Options { of, mut rules, games, seed, each } = Options::parse();
    if rules.is_empty() {
        rules.extend(Listing::all().map(|listing| listing.full_game().rules()));
    }
    for rules in rules {
        let game = |number: u64| {
            let levels = BySide::from_fn(|_| Level::ALL[1 + number as usize % 4]);
            support::play(Setup::new(rules), levels, seed + number, LONGEST_GAME).game().clone()
        };
        let played: Vec<History> = (0..games).into_par_iter().map(game).collect();
        println!("{rules}");
        match of {
            Measure::Hints => report_hints(&played, each),
            Measure::Mistakes => report_mistakes(&played, each),
        }
    }
}

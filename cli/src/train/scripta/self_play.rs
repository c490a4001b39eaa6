//! The games that the net learns from.

use lusoria::ai::net::{Kind, MOST_PIECES_SHORT, Net};
use lusoria::games::scripta::{self, Position};
use lusoria::games::{Game, Roll, Rules, Ruleset};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::arena::greedy;
use crate::train::below;

/// A game that lasts so long is broken off.
const LONGEST_GAME: usize = 700;
const EXPLORES_ONE_IN: usize = 15;

/// Positions that follow one another by the net's best plays.
pub type Episode = Vec<Position>;

/// The net must also know the plays that it would not make. So now and then it makes one, and a new
/// episode starts there, since what follows says nothing of the positions before.
pub fn play(rules: scripta::Rules, net: &Net, seed: u64) -> Vec<Episode> {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut position = opening(any_rules(rules, &mut generator), &mut generator);
    let mut episodes = Vec::new();
    let mut episode = vec![position];
    for _ in 0..LONGEST_GAME {
        if position.outcome().is_some() {
            break;
        }
        let results = position.results(roll(&position, &mut generator));
        position = best(net, results.iter());
        episode.push(position);
        if results.len() > 1 && below(&mut generator, EXPLORES_ONE_IN) == 0 {
            let few =
                (0..results.len().isqrt()).map(|_| &results[below(&mut generator, results.len())]);
            let other = best(net, few);
            if other != position {
                position = other;
                episodes.push(std::mem::replace(&mut episode, vec![other]));
            }
        }
    }
    episodes.push(episode);
    episodes
}

fn best<'a>(net: &Net, mut results: impl ExactSizeIterator<Item = &'a Position>) -> Position {
    let best = match results.len() {
        1 => results.next(),
        _ => results.max_by_key(|after| net.judge(after).training_value()),
    };
    *best.expect("a pass is a play")
}

fn roll(position: &Position, generator: &mut ChaCha8Rng) -> Roll {
    let dice = (0..position.options().dice()).map(|_| 1 + below(generator, 6) as u8);
    Roll::new(dice).expect("the values are those of dice")
}

/// The rules of one game: mostly those that people play, and sometimes with any options.
fn any_rules(rules: scripta::Rules, generator: &mut ChaCha8Rng) -> scripta::Rules {
    let short = usize::from(MOST_PIECES_SHORT);
    let (usual, armies): (&[&str], _) = match Kind::of(&rules) {
        Kind::Short => (
            &[
                "entry=spread",
                "entry=spread",
                "entry=spread pieces=3",
                "pieces=2",
                "pieces=2",
                "pieces=5",
            ],
            1..short + 1,
        ),
        Kind::Scripta => (&[""], short + 1..16),
        Kind::Ostia => (&["", "", "", "pieces=5", "pieces=5", "pieces=3"], 1..16),
        Kind::Tabula => (&["", "", "", "pieces=7", "pieces=7", "pieces=3"], 1..16),
    };
    let mut options: Vec<&str> = usual[below(generator, usual.len())].split(' ').collect();
    let pieces = format!("pieces={}", armies.start + below(generator, armies.len()));
    if below(generator, 100) < 35 {
        let others =
            ["dice=2", "entry=spread", "bear-off=free", "hits=off", "blocks=open", &pieces];
        let chosen = others.into_iter().zip([25, 35, 35, 15, 20, 45]);
        options
            .extend(chosen.filter(|(_, percent)| below(generator, 100) < *percent).map(|it| it.0));
    }
    let options = options.into_iter().filter_map(|option| option.split_once('='));
    // A ruleset that lacks an option goes without.
    let with = |rules: Rules, (key, value)| rules.with(key, value).unwrap_or(rules);
    match options.fold(Rules::Scripta(rules), with) {
        Rules::Scripta(rules) => rules,
        Rules::Latrunculi(_) => unreachable!("these are rules of Scripta"),
    }
}

/// Half the games are begun by weak players, so that the net knows the positions that people reach.
fn opening(rules: scripta::Rules, generator: &mut ChaCha8Rng) -> Position {
    let most_turns = [4, 10 * usize::from(rules.pieces())][below(generator, 2)];
    let random_sides = [below(generator, 3) == 0, below(generator, 3) == 0];
    let mut position = Position::start(rules);
    for turn in 0..=below(generator, most_turns) {
        let roll = roll(&position, generator);
        let after = if turn < 4 || random_sides[turn % 2] {
            let plays = position.plays(roll);
            plays[below(generator, plays.len())].after
        } else {
            greedy(&position, roll, generator.next_u64()).after
        };
        if after.outcome().is_some() {
            break;
        }
        position = after;
    }
    position
}

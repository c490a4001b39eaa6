//! What a player of each fixed level scores against "Matched to you", in real Quick games after the tenth.

#[path = "../../cli/examples/support/mod.rs"]
mod support;

use lusoria::ai::Level;
use lusoria::app::rating::Rating;
use lusoria::games::{BySide, GameKind, Side};
use lusoria::session::Preset;

const PLAYERS: u64 = 20;
const GAMES: u64 = 20;
const UNCOUNTED: u64 = 10;

fn half_points(game: GameKind, [player, opponent]: [Level; 2], seed: u64) -> u8 {
    let us = Side::BOTH[seed as usize % 2];
    let levels = BySide::from_fn(|side| if side == us { player } else { opponent });
    support::play(Preset::quick(game).setup(), levels, seed, usize::MAX)
        .outcome()
        .and_then(|outcome| outcome.winner)
        .map_or(1, |winner| 2 * u8::from(winner == us))
}

fn main() {
    for game in GameKind::BOTH {
        for level in Level::ALL.into_iter().skip(1) {
            let mut total = 0;
            for player in 0..PLAYERS {
                let mut rating = Rating::new(game);
                for number in 0..GAMES {
                    let result =
                        half_points(game, [level, rating.matched()], player * GAMES + number);
                    rating.add(rating.matched(), result);
                    total += if number < UNCOUNTED { 0 } else { u64::from(result) };
                }
            }
            println!(
                "{} level {level}: {}%",
                game.name(),
                50 * total / (PLAYERS * (GAMES - UNCOUNTED))
            );
        }
    }
}

use super::net::{self, Chances};
use super::stakes::Stakes;
use super::terrain::exposure;
use super::tuning::{self, Judgement};
use crate::games::scripta::Position;
use crate::games::{BySide, Game, Place, Side};

const WIN: i32 = 8 * Chances::CERTAIN;

pub struct Evaluator {
    pub judgement: Judgement,
    pub stakes: BySide<Stakes>,
}

impl Evaluator {
    /// How good a position is for the side that has just moved.
    pub fn after_move(&self, position: &Position) -> i32 {
        let us = !position.turn();
        let lead = || count(position, us) - count(position, !us);
        match self.judgement {
            // Where the result is certain the net has no preference, and the count keeps play brisk.
            Judgement::Net => self.stakes[us].value(net::SHIPPED.judge(position)) + lead() / 8,
            _ if position.army(us).has_finished() => WIN,
            Judgement::Race => lead(),
            Judgement::RaceAndRisk => lead() - tuning::STEP * exposure(position, us),
        }
    }

    /// What one unit of whim is worth, given the value of the best play. The surer the result, the
    /// less a chance of winning can move, so whims must shrink too or they would decide everything.
    pub fn whim_unit(&self, best: i32) -> i32 {
        let thousandths = (best / (Chances::CERTAIN / 1000)).clamp(0, 1000);
        if self.judgement == Judgement::Net { thousandths * (1000 - thousandths) / 250 } else { 1 }
    }
}

/// What a beginner sees.
fn count(position: &Position, side: Side) -> i32 {
    let army = position.army(side);
    tuning::BORNE_OFF * i32::from(army.count(Place::Off))
        + tuning::BLOCK * army.blocks().len() as i32
        - tuning::STEP * army.steps_to_go() as i32
}

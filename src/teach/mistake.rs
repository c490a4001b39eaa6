//! Makes a puzzle of a player's own mistake, where the better move can be proved.

use super::goals::{Goal, Goals};
use super::proof::Claim;
use super::reason::endangered;
use super::rollout::Contest;
use super::subject::subject;
use crate::games::{Chore, Move, Place, Position, Rules, Setting, Side, Square, Stack, Step};

/// At most one move in so many may be right, or there is nothing to find.
const MOVES_FOR_AN_ANSWER: usize = 4;
/// With more legal moves, trying them all takes too long.
const MOST_MOVES: usize = 200;
/// The same for a proof that is three moves deep.
const MOST_MOVES_IN_DEPTH: usize = 80;

/// The search for a puzzle in one mistake, which runs in short slices.
pub struct Proving {
    position: Position,
    played: Move,
    best: Move,
    legal_moves: Vec<Move>,
    /// The exact goals that are yet to be tried, the plainest last.
    untried: Vec<Goal>,
    stage: Stage,
}

enum Stage {
    Choosing,
    /// The best move meets these goals, and the played one does not.
    Counting {
        goals: Goals,
        tried: usize,
        answers: usize,
    },
    PlayingOut(Box<Contest>),
}

pub enum Finding {
    /// In the columns of `www/tasks/puzzles.txt`, and then the move that was played.
    Puzzle(String),
    Nothing,
}

impl Proving {
    /// `None` where no proof can be afforded, or a move is not legal.
    pub fn new(position: &Position, played: &Move, best: &Move) -> Option<Proving> {
        let view = MoversView::of(position)?;
        let [played, best] = [played, best].map(|turn| view.turn(turn));
        let position = view.position(position)?;
        let legal_moves = position.legal_moves(best.roll);
        let is_choice = position.try_play(&played).ok()? != position.try_play(&best).ok()?;
        if !is_choice || legal_moves.len() > MOST_MOVES {
            return None;
        }
        let untried = exact_goals(&position, legal_moves.len());
        Some(Proving { position, played, best, legal_moves, untried, stage: Stage::Choosing })
    }

    /// Gives the result once there is one.
    pub fn run_slice(&mut self) -> Option<Finding> {
        match &mut self.stage {
            Stage::Choosing => self.try_next_goal(),
            Stage::Counting { goals, tried, answers } => {
                let Some(turn) = self.legal_moves.get(*tried) else {
                    let goals = goals.clone();
                    return Some(self.puzzle(&goals));
                };
                *tried += 1;
                *answers += usize::from(goals.accepts(&self.position, turn));
                if *answers > (self.legal_moves.len() / MOVES_FOR_AN_ANSWER).max(1) {
                    self.stage = Stage::Choosing;
                }
                None
            }
            Stage::PlayingOut(contest) => Some(match contest.run_slice()? {
                true => self.puzzle(&Goals(vec![Goal::Like(self.best.clone())])),
                false => Finding::Nothing,
            }),
        }
    }

    fn try_next_goal(&mut self) -> Option<Finding> {
        if let Some(goal) = self.untried.pop() {
            let goals = Goals(vec![goal]);
            let accepts = |turn| goals.accepts(&self.position, turn);
            if accepts(&self.best) && !accepts(&self.played) {
                self.stage = Stage::Counting { goals, tried: 0, answers: 0 };
            }
            return None;
        }
        let Some(contest) = subject(&self.position).contest(&self.best) else {
            return Some(Finding::Nothing);
        };
        self.stage = Stage::PlayingOut(Box::new(contest));
        None
    }

    fn puzzle(&self, goals: &Goals) -> Finding {
        let Proving { position, played, best, .. } = self;
        let start = format!("{} | {position} | {}", position.rules(), best.roll);
        // The same mistake made twice is one puzzle.
        let number = start.bytes().fold(0, |hash: u32, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193) // FNV-1a's prime
        });
        let game = position.rules().kind().name();
        let themes = subject(position).themes(goals, best).unwrap_or_default().join(" ");
        Finding::Puzzle(format!(
            "{game}-mistake-{number} | | {start} | {goals} | {best} | {themes} | | {played}"
        ))
    }
}

fn exact_goals(position: &Position, legal_moves: usize) -> Vec<Goal> {
    let rules = position.rules();
    if rules.has_dice() {
        return vec![Goal::Safe];
    }
    let is_in_danger = !endangered(position, position.turn()).is_empty();
    let mut goals = Vec::from_iter(is_in_danger.then_some(Goal::Safe));
    let deepest = if legal_moves > MOST_MOVES_IN_DEPTH { 2 } else { 3 };
    for moves in (1..=deepest).rev() {
        let gains = (1..=Claim::most_gain(&rules)).chain([Claim::WIN]);
        goals.extend(gains.map(|gain| Goal::Gain(Claim { gain, moves })));
    }
    goals
}

/// In every puzzle the player is Light. For Dark, the colours are swapped and a board of squares is
/// turned round, so that it looks as it did from their side.
struct MoversView {
    rules: Rules,
    /// The corner opposite `a1`, if the board is turned.
    far_corner: Option<Square>,
}

impl MoversView {
    /// `None` while pieces are being placed.
    fn of(position: &Position) -> Option<MoversView> {
        let rules = position.rules();
        if position.chore() == Some(Chore::Placing) {
            return None;
        } else if position.turn() == Side::Light {
            return Some(MoversView { rules, far_corner: None });
        }
        let has = |file, rank| rules.has_place(Place::Square(Square { file, rank }));
        let file = (0..=u8::MAX).take_while(|&file| has(file, 0)).last();
        let rank = (0..=u8::MAX).take_while(|&rank| has(0, rank)).last();
        let far_corner = file.zip(rank).map(|(file, rank)| Square { file, rank });
        Some(MoversView { rules: with_armies_swapped(rules), far_corner })
    }

    /// Only what a diagram shows: no step is barred, and no limit is near.
    fn position(&self, original: &Position) -> Option<Position> {
        let mut stacks: Vec<Stack> = original.stacks();
        for Stack { place, piece, .. } in &mut stacks {
            *place = self.place(*place);
            piece.side = if piece.side == original.turn() { Side::Light } else { Side::Dark };
        }
        self.rules.parse_position(&self.rules.write_position(&stacks, Side::Light)).ok()
    }

    fn turn(&self, original: &Move) -> Move {
        let step =
            |step: &Step| Step { from: self.place(step.from), to: self.place(step.to), ..*step };
        Move { roll: original.roll, steps: original.steps.iter().map(step).collect() }
    }

    fn place(&self, place: Place) -> Place {
        let (Place::Square(square), Some(corner)) = (place, self.far_corner) else { return place };
        let turned = corner.file.checked_sub(square.file).zip(corner.rank.checked_sub(square.rank));
        turned.map_or(place, |(file, rank)| Place::Square(Square { file, rank }))
    }
}

fn with_armies_swapped(rules: Rules) -> Rules {
    let swapped = |swapped: Rules, setting: Setting| match Side::from_name(setting.key) {
        Some(side) => swapped.with((!side).name(), &setting.value).unwrap_or(swapped),
        None => swapped,
    };
    rules.settings().into_iter().fold(rules, swapped)
}

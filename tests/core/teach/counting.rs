//! Counts on a board that share no code with the coach, to check what it says.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use lusoria::games::{Move, Place, Position, Reason, Roll, Side, Square, Stack, Standing};

pub fn after(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, turn| position.try_play(turn).unwrap())
}

pub fn army(position: &Position, side: Side) -> BTreeMap<Place, u32> {
    let own =
        position.stacks().into_iter().filter(|stack| stack.piece.side == side && !stack.piece.held);
    own.map(|stack| (stack.place, stack.count.into())).collect()
}

pub fn count(position: &Position, side: Side, place: Place) -> u32 {
    army(position, side).get(&place).copied().unwrap_or(0)
}

/// Where the move captures, holds or hits.
pub fn strikes(position: &Position, turn: &Move) -> BTreeSet<Place> {
    let next = position.try_play(turn).unwrap();
    let [before, left] = [position, &next].map(|each| army(each, !position.turn()));
    let ends_by_dux = next.outcome().is_some_and(|end| end.reason == Reason::Dux);
    let is_doomed =
        |stack: &Stack| ends_by_dux && stack.piece.dux && stack.piece.side != position.turn();
    let dux = position.stacks().into_iter().filter(is_doomed).map(|stack| stack.place);
    let gone =
        before.into_keys().filter(|place| !left.contains_key(place) && !place.is_beside_board());
    gone.chain(dux).collect()
}

pub fn open_to_attack(position: &Position, side: Side) -> BTreeSet<Place> {
    let enemy = position.with_turn(!side);
    enemy.legal_moves(Roll::NONE).iter().flat_map(|turn| strikes(&enemy, turn)).collect()
}

pub fn gain(position: &Position, line: &[Move]) -> i64 {
    let size = |each: &Position, side| i64::from(army(each, side).values().sum::<u32>());
    let lead = |each: &Position| size(each, position.turn()) - size(each, !position.turn());
    lead(&after(position, line)) - lead(position)
}

pub fn percent(position: &Position, counts: impl Fn(&[Move]) -> bool) -> f64 {
    let rolls = Roll::all(position.rules().dice());
    let all: u32 = rolls.iter().map(|(_, ways)| ways).sum();
    let counted = rolls.iter().filter(|(roll, _)| counts(&position.legal_moves(*roll)));
    100.0 * f64::from(counted.map(|(_, ways)| ways).sum::<u32>()) / f64::from(all)
}

pub fn hit_percent(position: &Position, is_meant: impl Fn(&Place) -> bool) -> f64 {
    percent(position, |moves| {
        moves.iter().any(|turn| position.captures(turn).iter().any(&is_meant))
    })
}

pub fn hindered_percent(position: &Position) -> f64 {
    let wins = |turn: &Move| steps_to_go(&position.try_play(turn).unwrap(), position.turn()) == 0;
    let is_cut_short = |turn: &Move| turn.steps.len() < turn.roll.len() && !wins(turn);
    percent(position, |moves| moves.iter().all(is_cut_short))
}

pub fn steps_to_go(position: &Position, side: Side) -> u32 {
    let Standing::StepsToGo(steps) = position.standing(side) else { panic!("not a race") };
    steps
}

pub fn beside(position: &Position, place: Place, (across, up): (i8, i8)) -> Option<Option<Side>> {
    let Place::Square(square) = place else { return None };
    let text = position.to_string();
    let rows: Vec<&str> = text.split(' ').next()?.split('/').rev().collect();
    let row = rows.get(usize::from(square.rank.checked_add_signed(up)?))?;
    Some(match row.as_bytes().get(usize::from(square.file.checked_add_signed(across)?))? {
        b'.' => None,
        b'o' | b'O' => Some(Side::Light),
        _ => Some(Side::Dark),
    })
}

pub const WAYS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub fn is_loose(position: &Position, side: Side, place: Place) -> bool {
    count(position, side, place) == 1
        && WAYS.iter().all(|&way| beside(position, place, way) != Some(Some(side)))
}

pub fn is_half_trapped(position: &Position, side: Side, place: Place) -> bool {
    let is_open = |&(across, up): &(i8, i8)| {
        let Place::Square(mut guard) = place else { return false };
        (guard.file, guard.rank) =
            (guard.file.wrapping_add_signed(across), guard.rank.wrapping_add_signed(up));
        count(position, !side, Place::Square(guard)) == 1
            && beside(position, place, (-across, -up)) == Some(None)
    };
    count(position, side, place) == 1 && WAYS.iter().any(is_open)
}

pub fn ways_to_move(position: &Position, side: Side) -> u32 {
    let Position::Latrunculi(position) = position else { panic!("a race") };
    position.mobility(side) as u32
}

/// On a board with an even number of rows.
pub fn past_the_middle(position: &Position, side: Side) -> u32 {
    let middle = position.to_string().split('/').count() as u8 / 2;
    let is_across = |place: &Place| matches!(place, Place::Square(square) if (square.rank >= middle) == (side == Side::Light));
    army(position, side).into_keys().filter(is_across).count() as u32
}

/// It may be off the board.
pub fn neighbour(place: Place, (across, up): (i8, i8)) -> Place {
    let Place::Square(Square { file, rank }) = place else { return place };
    Place::Square(Square {
        file: file.wrapping_add_signed(across),
        rank: rank.wrapping_add_signed(up),
    })
}

/// How many steps over empty squares lead from these places to each other one.
pub fn distances(position: &Position, from: impl Iterator<Item = Place>) -> BTreeMap<Place, u32> {
    let mut found: BTreeMap<Place, u32> = from.map(|place| (place, 0)).collect();
    let mut queue: VecDeque<Place> = found.keys().copied().collect();
    while let Some(place) = queue.pop_front() {
        for way in WAYS.into_iter().filter(|&way| beside(position, place, way) == Some(None)) {
            let (next, distance) = (neighbour(place, way), found[&place] + 1);
            found.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    found
}

pub fn territory(position: &Position, side: Side) -> BTreeSet<Place> {
    let on_board = |side| army(position, side).into_keys().filter(|place| !place.is_beside_board());
    let [own, enemy] = [side, !side].map(|side| distances(position, on_board(side)));
    let is_nearer = |place: &Place| enemy.get(place).is_none_or(|distance| own[place] < *distance);
    own.keys().copied().filter(is_nearer).collect()
}

/// The side's stacks that some enemy piece has yet to reach.
pub fn in_the_way(position: &Position, side: Side) -> impl Iterator<Item = (Place, u32)> + use<> {
    let rear = army(position, !side).into_keys().next().unwrap_or(Place::Off);
    army(position, side)
        .into_iter()
        .filter(move |&(place, _)| place > rear && !place.is_beside_board())
}

pub fn blocks_in_the_way(position: &Position, side: Side) -> Vec<Place> {
    in_the_way(position, side).filter(|&(_, pieces)| pieces > 1).map(|(place, _)| place).collect()
}

/// The throws of the side to move that can make a new block in the enemy's way.
pub fn blocking_percent(position: &Position) -> f64 {
    let side = position.turn();
    let is_new = |(place, pieces)| pieces > 1 && count(position, side, place) < 2;
    let blocks = |turn: &Move| in_the_way(&position.try_play(turn).unwrap(), side).any(is_new);
    percent(position, |moves| moves.iter().any(blocks))
}

/// Those after which it cannot keep its block on this place.
pub fn opening_percent(position: &Position, place: Place) -> f64 {
    let opens = |turn: &Move| count(&position.try_play(turn).unwrap(), position.turn(), place) < 2;
    percent(position, |moves| moves.iter().all(opens))
}

/// Its first point.
pub fn home(position: &Position) -> u8 {
    if position.rules().to_string().contains("tabula") { 19 } else { 31 }
}

pub fn steps_to_home(position: &Position, side: Side) -> u32 {
    let home = u32::from(home(position));
    let steps = |(place, pieces): (Place, u32)| match place {
        Place::Point(point) => pieces * home.saturating_sub(point.into()),
        Place::Off => 0,
        _ => pieces * home,
    };
    army(position, side).into_iter().map(steps).sum()
}

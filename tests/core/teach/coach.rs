use lusoria::games::{Move, Place, Position, Roll, Rules, Side};
use lusoria::session::Seed;
use lusoria::teach::analysis::Analysis;
use lusoria::teach::danger::{dangers, risk};
use lusoria::teach::facts::{Danger, Grade};
use lusoria::teach::reason::explain;
use lusoria::teach::review::{weigh, weigh_after};

use super::{in_brief, position};

#[test]
fn a_blot_has_the_chance_that_is_known_from_backgammon() {
    // With no bonus for doubles: 11 throws hold a 6, and five more add up to it.
    for (ahead, ways) in [(1, 11), (6, 16), (7, 6), (12, 1), (13, 0)] {
        let position = position("scripta dice=2 pieces=1", &format!("{}:1 2:1 light", 2 + ahead));
        assert_eq!(
            dangers(&position, Side::Light),
            [Danger { place: Place::Point(2 + ahead), ways }]
        );
    }
    assert_eq!(risk(&position("scripta pieces=1", "3:1 2:1 light"), Side::Light), 91);
    assert_eq!(risk(&position("scripta pieces=3", "4:2,5:1 2:3 light"), Side::Light), 0);
}

#[test]
fn a_fault_is_what_tells_two_moves_apart() {
    let (small, race) = ("latrunculi board=6x6", "scripta dice=2 pieces=3");
    for (rules, start, better, worse, expected) in [
        (
            small,
            ".....x/....../ox.xo./....../....../..o... light 0",
            "c1-c4",
            "c1-c2",
            "fault-misses-capture b4 d4",
        ),
        (
            small,
            "x..x.x/....../.x..../....../....../ooo... light 0",
            "c1-c2",
            "c1-c4",
            "fault-taken c4",
        ),
        (
            small,
            "xo..../....../....../....../....../o..... light 0",
            "a1-a5",
            "a1-a2",
            "fault-misses-win",
        ),
        (race, "6:1,7:1,30:1 5:3 light", "65 6:6-12 5:7-12", "65 6:7-13 5:6-11", "fault-risk"),
        (
            race,
            "6:1,7:1,30:1 13:1,35:2 light",
            "61 6:7-13 1:6-7",
            "61 6:6-12 1:7-8",
            "fault-misses-hit 13",
        ),
        (
            "scripta",
            "1:14,10:1 bar:1,1:14 light",
            "443 4:1-5 4:1-5 3:5-8",
            "443 4:1-5 4:1-5 3:1-4",
            "fault-loosens 1",
        ),
        // Both hit on point 13, so that is no reason.
        (
            race,
            "10:1,12:1,20:1 9:2,13:1 light",
            "31 3:10-13 1:12-13",
            "31 3:10-13 1:20-21",
            "fault-risk",
        ),
    ] {
        let [better, worse] = [better, worse].map(|turn| [turn.parse().unwrap()]);
        assert_eq!(in_brief(&explain(&position(rules, start), &better, &worse).fault), expected);
    }
}

/// Whether any move with any roll takes the piece on that place.
fn can_be_taken(position: &Position, side: Side, place: Place) -> bool {
    let enemy = position.with_turn(!side);
    let mut moves =
        Roll::all(enemy.rules().dice()).into_iter().flat_map(|(roll, _)| enemy.legal_moves(roll));
    moves.any(|turn| enemy.captures(&turn).contains(&place))
}

#[test]
fn what_is_said_of_danger_is_true_throughout_random_games() {
    let mut checked = 0;
    for (game, rules) in
        ["latrunculi board=6x6 dux=on", "scripta pieces=3", "scripta pieces=3 dice=2 entry=spread"]
            .iter()
            .enumerate()
    {
        let (mut position, seed) = (rules.parse::<Rules>().unwrap().start(), Seed(7));
        for turn in 0..60 {
            let moves = position.legal_moves(seed.roll(game, turn, position.rules().dice()));
            let Some(chosen) =
                moves.get(seed.for_computer(game, turn) as usize % moves.len().max(1))
            else {
                break;
            };
            let (us, after) = (position.turn(), position.try_play(chosen).unwrap());
            for Danger { place, ways } in dangers(&after, us) {
                assert_eq!(ways > 0, can_be_taken(&after, us, place), "{after}");
                checked += 1;
            }
            position = after;
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn the_review_finds_a_missed_capture() {
    let start =
        position("latrunculi board=6x6", "x.x..x/....../ox.xo./....../....../o.o... light 0");
    let [missed, best] =
        ["c1-c2", "c1-c4"].map(|turn| weigh(&start, &turn.parse().unwrap()).unwrap());
    assert_eq!((missed.better[0].to_string().as_str(), best.loss, best.luck), ("c1-c4", 0, 0));
    assert_eq!((missed.grade, missed.accuracy), (Some(Grade::Blunder), Some(11)));
    assert_eq!((best.grade, best.accuracy), (None, Some(100)));
}

#[test]
fn a_game_that_slides_costs_accuracy_although_no_move_is_worse_than_another() {
    let level =
        position("latrunculi board=6x6", "xx...x/....../....../....../....../oo...o light 0");
    let behind =
        position("latrunculi board=6x6", "xxxx.x/....../....../....../....../oo...o light 0");
    let best =
        |position: &Position| Analysis::new(position, Roll::NONE).finish()[0].moves[0].clone();
    let first = weigh(&level, &best(&level)).unwrap();
    let second = weigh_after(&behind, &best(&behind), first.tally).unwrap();
    assert_eq!((first.accuracy, second.loss, second.grade), (Some(100), 0, None));
    assert!(second.accuracy.is_some_and(|accuracy| accuracy < 70), "{second:?}");
}

#[test]
fn luck_is_nothing_on_average_and_does_not_depend_on_the_play() {
    let start =
        |front| position("scripta dice=2 pieces=2", &format!("10:1,20:1 16:1,{front}:1 light"));
    let luck = |start: &Position, roll| {
        let of = |turn: &Move| weigh(start, turn).unwrap().luck;
        let all: Vec<i32> = start.legal_moves(roll).iter().map(of).collect();
        assert!(all.iter().all(|&luck| luck == all[0]));
        all[0]
    };
    // One position tries only some throws, and its neighbours the others.
    let total = |front| {
        Roll::all(2).into_iter().map(move |(roll, ways)| luck(&start(front), roll) * ways as i32)
    };
    let thousandths = (27..33).flat_map(total).sum::<i32>() / 6 / 36;
    assert!(thousandths.abs() <= 3, "{thousandths}");
    let [high, low] = ["64", "21"].map(|roll| luck(&start(30), roll.parse().unwrap()));
    assert!(high > low);
}

#[test]
fn a_dux_that_can_be_shut_in_is_in_danger() {
    let cramped =
        position("kowalski board=6x6", "..x..X/....../....../....../o...../.oOo.. light 0");
    let found = lusoria::teach::danger::dangers(&cramped, Side::Light);
    assert_eq!(found.iter().map(|danger| danger.place.to_string()).collect::<Vec<_>>(), ["c1"]);
}

#[test]
fn a_first_hint_points_only_at_a_piece_that_can_be_picked_up() {
    for (held, expected) in [("b4", Some("a4")), ("b4,e2", None)] {
        let text = format!("x....x/....../oxo.../....o./....x./....o. light 0 held={held}");
        let clue = lusoria::teach::reason::clue(
            &position("seneca board=6x6", &text),
            &"b4-off a4-b4".parse().unwrap(),
        );
        assert_eq!(clue.map(|place| place.to_string()).as_deref(), expected);
    }
}

#[test]
fn a_soldier_given_away_in_a_lost_game_is_still_a_slip() {
    let routed = position(
        "latrunculi",
        "xxxxxxxx/xx..xxxx/......../...x..../.x....../......../......../ooo...oo light 0",
    );
    assert!(weigh(&routed, &"c1-c4".parse().unwrap()).unwrap().grade.is_some());
}

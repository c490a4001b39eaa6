//! What the board shows, and what is heard, when something happens.

use lusoria::app::Cell;
use lusoria::app::animation::Sound;
use lusoria::app::controller::{Action, Controller, guidance, moving, typing};
use lusoria::app::explanation::Surprise;
use lusoria::games::{Effect, Introduction, Listing, Place, Side, Standing};
use lusoria::session::{Seed, Session};
use lusoria::teach::praise::Praise;
use lusoria::view::board::Board;
use lusoria::view::geometry::{Point, Rect, point};
use lusoria::view::input::Pointer;
use lusoria::view::layout::Layout;
use lusoria::view::sprite::{Mark, Sprite};
use lusoria::view::wording::{guidance as words, speech};
use lusoria::view::{sound, ways};

use super::{controller, english, layout, settle, status_line};
use crate::support::{place, rules, session_at, turn, two_people};

const SOLDIERS: &str = "latrunculi board=6x6";
/// Light takes one with d1-d5, or two with c1-c3.
const TRAPS: &str = "x....x/.ox.../....../ox.x../....../..oo.. light 0";
const DOUBLE: &str = "x....x/....../....../ox.xo./....../..o... light 0";

fn table(rules_text: &str, position: &str, roll: &str) -> (Controller, Layout) {
    let mut session = session_at(rules_text, position);
    if !roll.is_empty() {
        session.roll_as(roll.parse().unwrap()).unwrap();
    }
    let mut controller = controller(session);
    settle(&mut controller);
    (controller, layout(rules(rules_text), 390.0, 560.0))
}

fn at(layout: &Layout, name: &str) -> Point {
    layout.centre(Cell::on_board(place(name)))
}

fn scene(controller: &Controller, layout: &Layout) -> Vec<Sprite> {
    Board::new(layout.room).scene(controller, 0.0)
}

/// Every frame, until the board is at rest.
fn film(controller: &mut Controller, layout: &Layout) -> Vec<Vec<Sprite>> {
    let mut frames = Vec::new();
    for now in (0..).step_by(20).map(f64::from) {
        controller.advance(now);
        if controller.is_at_rest() {
            break;
        }
        frames.push(Board::new(layout.room).scene(controller, now));
    }
    frames
}

/// How near a piece of `side` ever comes to a point.
fn nearest(frames: &[Vec<Sprite>], side: Side, goal: Point, from: Rect) -> f64 {
    let distance = |sprite: &Sprite| match *sprite {
        Sprite::Counter { at, piece, .. } if piece.side == side && from.contains(at) => {
            Some((at - goal).length())
        }
        _ => None,
    };
    frames.iter().flatten().filter_map(distance).fold(f64::MAX, f64::min)
}

#[test]
fn every_ruleset_is_introduced_by_its_own_legal_moves_for_either_side() {
    let boards =
        ["latrunculi board=6x6 dux=on goal=1", "latrunculi board=10x12", "scripta entry=spread"];
    let presets = Listing::all().flat_map(Listing::presets).map(|preset| preset.rules());
    for rules in presets.chain(boards.map(rules)) {
        for side in Side::BOTH {
            match rules.introduction(side) {
                Introduction::Line(mut position, line) => {
                    assert_eq!((position.turn(), position.rules().name()), (side, rules.name()));
                    let mut taken = 0;
                    for turn in &line {
                        taken += position.captures(turn).len();
                        *position = position.try_play(turn).unwrap();
                    }
                    assert_eq!((taken, position.outcome()), (1, None), "{rules}");
                }
                Introduction::Run(road) => {
                    assert!(road.iter().all(|&place| rules.has_place(place)));
                    assert_eq!(road[0], rules.start().stacks()[0].place);
                    assert_eq!(road.last(), Some(&Place::Off));
                }
            }
        }
        let mut controller = controller(Session::new(two_people(&rules.to_string()), Seed(1)));
        controller.act(Action::Introduce);
        assert!(status_line(&controller).prompt.starts_with("Watch!"));
        let mut now = 0.0;
        while guidance::is_introducing(&controller) {
            controller.advance(now);
            now += 50.0;
        }
        assert!((2000.0..7000.0).contains(&now), "{rules}: {now} ms");
    }
}

#[test]
fn the_tap_that_skips_an_introduction_picks_up_but_never_moves() {
    let tap = |name| {
        let (mut controller, layout) =
            table("scripta pieces=2 dice=2", "5:1,20:1 30:2 light", "31");
        controller.act(Action::Introduce);
        let (mut board, at) = (Board::new(layout.room), at(&layout, name));
        board.point(&mut controller, Pointer::Down { id: 1, at });
        board.point(&mut controller, Pointer::Up { id: 1, at });
        assert!(!guidance::is_introducing(&controller) && controller.notice().is_none());
        (controller.hand.selected(), controller.session().has_steps())
    };
    assert_eq!([tap("5"), tap("8")], [(Some(place("5")), false), (None, false)]);
}

#[test]
fn both_captors_close_in_and_the_count_grows_when_the_captive_arrives() {
    let (mut controller, layout) = table(SOLDIERS, TRAPS, "");
    let captured = |controller: &Controller| match controller.shown_standing(Side::Light) {
        Standing::Captured { count, .. } => count,
        race => panic!("{race:?}"),
    };
    let before = captured(&controller);
    controller.play(turn("d1-e1")).unwrap();
    controller.play(turn("d3-d2")).unwrap();
    controller.play(turn("c1-c3")).unwrap();
    assert_eq!(captured(&controller), before);
    let frames = film(&mut controller, &layout);
    assert_eq!(captured(&controller), before + 1);
    let square = layout.field.unit;
    for captor in ["a3", "c3"] {
        let cell = Rect::around(at(&layout, captor), square, square);
        assert!(nearest(&frames, Side::Light, at(&layout, "b3"), cell) < 0.8 * square);
    }
    let tray = layout.captors_corner(Side::Dark);
    assert!(nearest(&frames, Side::Dark, tray, layout.slab.inset(-square)) < 0.1 * square);
}

#[test]
fn a_double_capture_is_longer_wider_and_praised_once() {
    let show = |position| {
        let (mut controller, layout) = table(SOLDIERS, position, "");
        controller.play(turn("c1-c3")).unwrap();
        let frames = film(&mut controller, &layout);
        let reach =
            |sprite: &Sprite| if let Sprite::Burst { reach, .. } = sprite { *reach } else { 0.0 };
        let widest = frames.iter().flatten().map(reach).fold(0.0, f64::max);
        (frames.len(), widest, controller)
    };
    let (single, double) = (show(TRAPS), show(DOUBLE));
    assert!(double.0 > single.0 + 10 && double.1 > 1.5 * single.1);
    assert_eq!(guidance::praise(&single.2), None);

    let mut controller = double.2;
    assert_eq!(guidance::praise(&controller), Some(Praise::DoubleTrap));
    let outbox = controller.take_outbox();
    assert!(outbox.sounds.contains(&Sound::Capture(2)));
    assert!(english(speech::announcement(&controller, &outbox)).contains("A double trap!"));
    controller.undo().unwrap();
    controller.play(turn("c1-c3")).unwrap();
    assert_eq!(guidance::praise(&controller), None);
}

#[test]
fn a_hit_piece_goes_back_along_the_road_and_one_borne_off_is_seen_to_arrive() {
    let (mut controller, layout) = table("scripta pieces=2 dice=2", "17:2 20:1,30:1 light", "31");
    controller.play(turn("31 3:17-20 1:17-18")).unwrap();
    let frames = film(&mut controller, &layout);
    let passes = |name| nearest(&frames, Side::Dark, at(&layout, name), layout.slab);
    assert!(["13", "2"].map(passes).iter().all(|&gap| gap < 2.0 * layout.field.unit));

    let (mut controller, layout) = table("scripta pieces=2 dice=2", "31:1,34:1 1:2 light", "31");
    controller.play(turn("31 3:34-off 1:31-32")).unwrap();
    let tray = layout.centre(Cell::of(Side::Light, Place::Off));
    let frames = film(&mut controller, &layout);
    assert!(
        frames
            .iter()
            .flatten()
            .any(|sprite| matches!(sprite, Sprite::Burst { at, .. } if *at == tray))
    );
}

#[test]
fn with_reduced_motion_nothing_moves_and_the_news_is_the_same() {
    let (mut controller, _) = table(SOLDIERS, DOUBLE, "");
    controller.reduced_motion = true;
    controller.guidance.surprises = Surprise::ALL.into();
    typing::type_move(&mut controller, "c1-c3");
    controller.advance(0.0);
    assert!(!controller.is_moving());
    assert_eq!(status_line(&controller).prompt, english(words::surprise(Surprise::Captured)));
    assert_eq!(guidance::praise(&controller), Some(Praise::DoubleTrap));

    let (mut race, _) = table("scripta", "1:15 1:15 light", "631");
    race.reduced_motion = true;
    race.act(Action::Introduce);
    while guidance::is_introducing(&race) {
        race.advance(race.next_change().unwrap_or(0.0));
        assert!(!race.is_moving());
    }
}

#[test]
fn a_refused_move_shows_its_block_and_a_finished_turn_leaves_each_die() {
    let (mut controller, layout) =
        table("scripta pieces=3 dice=2", "5:2,20:1 8:2,30:1 light", "31");
    let walls =
        scene(&controller, &layout).iter().filter(|each| matches!(each, Sprite::Wall(_))).count();
    assert_eq!(walls, 2);
    typing::type_move(&mut controller, "5-8");
    assert!(scene(&controller, &layout).contains(&Sprite::Mark(at(&layout, "8"), Mark::Stop)));

    controller.play(turn("31 3:20-23 1:5-6")).unwrap();
    settle(&mut controller);
    let sprites = scene(&controller, &layout);
    assert!(
        sprites
            .contains(&Sprite::Trace(["5", "6"].map(|name| at(&layout, name)).into(), Side::Light))
    );
    for (end, die) in [("23", 3), ("6", 1)] {
        let spot = layout.beside(Cell::on_board(place(end)));
        assert!(sprites.iter().any(
            |each| matches!(*each, Sprite::Die { at, value, .. } if at == spot && value == die)
        ));
    }
}

#[test]
fn ways_are_chosen_on_the_board_by_buttons_that_hide_no_stop() {
    let (mut controller, _) = table("scripta pieces=5", "1:5 2:1,4:1,5:1,7:1,10:1 light", "631");
    typing::type_move(&mut controller, "1-11");
    let choice = controller.hand.choice().to_vec();
    assert_eq!(choice.len(), 6);
    for (width, height) in [(320.0, 380.0), (390.0, 560.0), (900.0, 700.0), (430.0, 300.0)] {
        let layout = layout(rules("scripta"), width, height);
        let buttons = ways::buttons(&layout, Side::Light, &choice);
        let room = Rect::spanning(point(0.0, 0.0), point(width, height));
        for (index, button) in buttons.iter().enumerate() {
            assert_eq!(room.union(*button), room);
            assert!(buttons[..index].iter().all(|other| !other.meets(*button)));
            assert!(
                ["1", "2", "4", "5", "7", "10", "11"]
                    .iter()
                    .all(|name| !button.contains(at(&layout, name)))
            );
        }
    }

    let (mut controller, _) = table("scripta pieces=2 dice=2", "1:2 4:1,30:1 light", "53");
    typing::type_move(&mut controller, "1-9");
    assert_eq!(status_line(&controller).prompt, "Which way? Tap a box of dice.");
    moving::tap(&mut controller, Cell::on_board(place("4")));
    let so_far = controller.session().so_far().unwrap();
    assert!(
        controller
            .session()
            .position()
            .effects(&so_far)
            .iter()
            .any(|it| matches!(it, Effect::Hit { .. }))
    );
}

#[test]
fn sounds_are_heard_die_away_and_are_never_twice_the_same() {
    let mut state = 1u32;
    let mut chance = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(state) / f64::from(u32::MAX) * 2.0 - 1.0
    };
    let knocks = Side::BOTH.map(Sound::Knock);
    let others = [Sound::Dice, Sound::Hit, Sound::Arrival, Sound::Refusal, Sound::Win, Sound::End];
    for each in knocks.into_iter().chain(others).chain((1..=4).map(Sound::Capture)) {
        let samples = sound::samples(each, &mut chance);
        let peak = |part: &[f32]| part.iter().fold(0.0f32, |most, sample| most.max(sample.abs()));
        assert!((0.08..1.0).contains(&peak(&samples)), "{each:?}: {}", peak(&samples));
        assert!(peak(&samples[samples.len() - 50..]) < 0.005, "{each:?}");
        assert_ne!(samples, sound::samples(each, &mut chance));
    }
}

#[test]
fn every_surprise_and_every_praise_has_words() {
    let praises = [Praise::DoubleTrap, Praise::DoubleHit, Praise::Rescue].map(words::praise);
    for phrase in Surprise::ALL.map(words::surprise).into_iter().chain(praises) {
        assert!(english(phrase).ends_with(['.', '!']));
    }
}

#[test]
fn the_middle_is_drawn_while_ground_is_about_to_count() {
    let frontier = |at_limit: &str, quiet: u8| {
        let rules = format!("{SOLDIERS} limit=10 at-limit={at_limit}");
        let position = format!("x....x/....../....../....../....../.o..o. light {quiet}");
        let (controller, layout) = table(&rules, &position, "");
        let middle = (at(&layout, "a3").y + at(&layout, "a4").y) / 2.0;
        scene(&controller, &layout).into_iter().find_map(|sprite| match sprite {
            Sprite::Frontier(ends) => Some(ends.map(|end| (end.y - middle).abs() < 1.0)),
            _ => None,
        })
    };
    assert_eq!(frontier("ground", 6), Some([true; 2]));
    assert_eq!((frontier("ground", 4), frontier("count", 6)), (None, None));
}

use std::collections::HashSet;

use lusoria::app::Cell;
use lusoria::app::animation::Snapshot;
use lusoria::games::{GameKind, Listing, Move, Side};
use lusoria::session::Preset;
use lusoria::view::annotation::{Annotation, Annotations, Emphasis};
use lusoria::view::declutter::{add_marks, essential_part};
use lusoria::view::geometry::{Rect, point};
use lusoria::view::illustration::Illustration;
use lusoria::view::layout::{Carving, Layout};
use lusoria::view::scene::{Hand, Scene};
use lusoria::view::sprite::{Mark, Sprite};

use super::layout;
use crate::support::{place, rules};

fn all_layouts() -> impl Iterator<Item = Layout> {
    let presets = GameKind::BOTH.into_iter().flat_map(Preset::of).map(|preset| preset.rules());
    let sizes = [(320.0, 370.0), (390.0, 580.0), (350.0, 320.0), (1000.0, 700.0)];
    presets.flat_map(move |rules| sizes.map(|(width, height)| layout(rules, width, height)))
}

#[test]
fn cells_lie_on_the_slab_and_never_overlap() {
    for layout in all_layouts() {
        let room = Rect::spanning(point(0.0, 0.0), point(layout.room.width, layout.room.height));
        assert!(room.contains(layout.slab.at(0.0, 0.0)) && room.contains(layout.slab.at(1.0, 1.0)));
        for spot in layout.spots() {
            for corner in [(0.01, 0.01), (0.99, 0.01), (0.01, 0.99), (0.99, 0.99)] {
                let corner = spot.rect.at(corner.0, corner.1);
                assert!(layout.slab.contains(corner), "{}", spot.cell);
                assert_eq!(layout.cell_at(corner), Some(spot.cell));
                assert!(layout.dice.is_none_or(|dice| !dice.contains(corner)), "{}", spot.cell);
            }
        }
    }
}

#[test]
fn arrow_keys_reach_every_cell() {
    for layout in all_layouts() {
        let mut waiting = vec![layout.rows[0][0].cell];
        let mut reached = HashSet::<Cell>::from_iter(waiting.clone());
        while let Some(cell) = waiting.pop() {
            let ways = [point(1.0, 0.0), point(-1.0, 0.0), point(0.0, 1.0), point(0.0, -1.0)];
            let neighbours = ways.into_iter().filter_map(|way| layout.neighbour(cell, way));
            waiting.extend(neighbours.filter(|&next| reached.insert(next)));
        }
        assert_eq!(reached.len(), layout.spots().count(), "{:?}", layout.room);
    }
}

#[test]
fn long_boards_turn_on_an_upright_phone() {
    for (text, turns) in [("scripta", true), ("latrunculi board=8x12", true), ("latrunculi", false)]
    {
        let row = &layout(rules(text), 390.0, 580.0).rows[0];
        assert_eq!(row[0].rect.y < row[1].rect.y, turns, "{text}");
    }
}

#[test]
fn only_the_places_that_the_rules_use_are_drawn() {
    let has =
        |text, name| layout(rules(text), 800.0, 600.0).rect(Cell::of(Side::Dark, place(name)));
    assert!(has("scripta", "bar").is_some() && has("scripta", "wait").is_none());
    assert!(
        has("scripta entry=spread", "wait").is_some() && has("scripta hits=off", "bar").is_none()
    );
}

#[test]
fn each_lesson_picture_shows_a_capture_and_each_cover_a_running_game() {
    for game in GameKind::BOTH {
        let scene =
            |picture: Illustration| picture.scene(&layout(picture.position.rules(), 400.0, 300.0));
        let is_doomed = |sprite: &Sprite| matches!(sprite, Sprite::Mark(_, Mark::Doomed));
        assert!(
            scene(Illustration::lesson(Listing::of(game.standard_rules()))).iter().any(is_doomed)
        );
        assert!(!scene(Illustration::cover(game)).iter().any(is_doomed));
        assert_eq!(Illustration::cover(game).position.outcome(), None);
    }
}

#[test]
fn every_rulesets_picture_shows_a_legal_move_under_its_own_rules() {
    for listing in Listing::all() {
        let picture = Illustration::lesson(listing);
        let scene = picture.scene(&layout(picture.position.rules(), 400.0, 300.0));
        assert_eq!(picture.position.rules().name(), listing.name);
        assert!(
            scene.iter().any(|sprite| matches!(sprite, Sprite::Mark(_, Mark::Aim))),
            "{}",
            listing.name
        );
    }
}

#[test]
fn no_badge_hides_another_or_an_arrows_head_or_a_count() {
    let start =
        crate::support::position("scripta pieces=5", "3:1,5:2,9:1,14:1 6:1,8:1,11:2,12:1 light");
    for (roll, (width, height)) in ["631", "321", "542"]
        .into_iter()
        .flat_map(|roll| [(320.0, 370.0), (390.0, 580.0), (1000.0, 700.0)].map(|size| (roll, size)))
    {
        let (layout, so_far) =
            (layout(start.rules(), width, height), Move::from_roll(roll.parse().unwrap()));
        let mark = |kind, at, to, text: Option<&str>| Annotation {
            kind,
            at,
            to,
            text: text.map(str::to_owned),
        };
        for turn in start.legal_moves(so_far.roll) {
            let hand = Hand {
                routes: &start.routes(&so_far),
                selected: Some(turn.steps[0].from),
                ..Hand::default()
            };
            let mut scene =
                Scene::resting(&layout, Snapshot::during(&start, &so_far), Side::Light, &hand)
                    .sprites;
            let blots = start.stacks().into_iter().filter(|stack| stack.count == 1);
            let dangers = blots.map(|stack| mark(Emphasis::Danger, stack.place, None, Some("42%")));
            let arrows = turn
                .steps
                .iter()
                .map(|step| mark(Emphasis::Better, step.from, Some(step.to), None));
            let marks = Annotations { side: Side::Light, all: arrows.chain(dangers).collect() };
            add_marks(&mut scene, marks.sprites(&layout), &layout);
            let part = |sprite| essential_part(sprite, layout.radius);
            for (index, badge) in
                scene.iter().enumerate().filter(|(_, it)| matches!(it, Sprite::Badge { .. }))
            {
                let hidden = scene[..index]
                    .iter()
                    .find(|other| part(other).is_some_and(|it| it.meets(part(badge).unwrap())));
                assert_eq!(hidden, None, "{badge:?} with {turn} at {width}");
            }
        }
    }
}

#[test]
fn the_finish_flag_keeps_clear_of_the_captions() {
    for layout in all_layouts() {
        for carving in &layout.carvings {
            let &Carving::Caption { at, size, width, .. } = carving else { continue };
            let caption = Rect::around(at, width, 1.8 * size);
            let touches = |it: &Carving| matches!(it, Carving::Finish(flag) if flag.meets(caption));
            assert!(!layout.carvings.iter().any(touches), "{:?}", layout.room);
        }
    }
}

#[test]
fn a_short_red_arrow_runs_beside_the_green_one_in_its_column() {
    let layout = layout(rules("latrunculi"), 400.0, 400.0);
    let arrow = |kind, to| Annotation { kind, at: place("c1"), to: Some(place(to)), text: None };
    let all = vec![arrow(Emphasis::Worse, "c2"), arrow(Emphasis::Better, "c4")];
    let sprites = Annotations { side: Side::Light, all }.sprites(&layout);
    let [Sprite::Arrow { path: red, .. }, Sprite::Arrow { path: green, .. }] = sprites[..] else {
        panic!("{sprites:?}")
    };
    assert!((red[2].x - green[2].x).abs() > 0.6 * layout.radius);
    assert_eq!(layout.cell_at(red[2]), Some(Cell::on_board(place("c2"))));
}

#[test]
fn a_number_at_a_bend_gives_way_where_it_would_cover_another() {
    let left_out = |width, height| -> Vec<u8> {
        let carvings = layout(rules("scripta"), width, height).carvings;
        let is_of = |carving: &Carving, number| matches!(*carving, Carving::Number { point, .. } if point == number);
        (1..=36).filter(|&number| !carvings.iter().any(|each| is_of(each, number))).collect()
    };
    assert_eq!(left_out(500.0, 190.0), [24, 36]);
    assert!(left_out(1000.0, 700.0).is_empty() && left_out(390.0, 580.0).is_empty());
}

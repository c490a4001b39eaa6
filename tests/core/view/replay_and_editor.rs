//! The controller as a replay, and as the position editor.

use lusoria::app::Cell;
use lusoria::app::controller::{Action, Controller, Edit, Seek};
use lusoria::app::controller::{editor, moving, replay};
use lusoria::games::{Draft, Piece, Refusal, Side};
use lusoria::session::{Seed, Session};

use super::{controller, settle, status_line};
use crate::records::MATCH;
use crate::support::{place, rules, turn, two_people};

fn replay() -> Controller {
    let session = Session::from_record(MATCH.parse().unwrap(), &Default::default(), Seed(1));
    let mut controller = controller(session.unwrap());
    let whole = controller.session().clone();
    replay::begin(&mut controller, whole);
    controller
}

fn seek(controller: &mut Controller, seek: Seek) -> (usize, usize) {
    controller.act(Action::Seek(seek));
    settle(controller);
    let moment = controller.session().now();
    (moment.game, moment.plies)
}

#[test]
fn a_replay_steps_through_a_whole_match_and_changes_nothing() {
    let mut controller = replay();
    let forward = [(); 5].map(|()| seek(&mut controller, Seek::Forward));
    assert_eq!(forward, [(0, 1), (1, 0), (1, 1), (1, 2), (1, 2)]);
    assert_eq!(status_line(&controller).prompt, "Dark wins!");
    assert_eq!(
        [Seek::To(0), Seek::Back, Seek::Start].map(|to| seek(&mut controller, to)),
        [(1, 0), (0, 1), (0, 0)]
    );
    assert_eq!(seek(&mut controller, Seek::Play), (1, 2));
    assert!(!controller.replay().unwrap().is_playing());
    assert_eq!(
        (controller.undo(), controller.play(turn("653 pass"))),
        (Err(Refusal::NotPlaying), Err(Refusal::NotPlaying))
    );
    assert_eq!(controller.whole_session().record().to_string(), MATCH);
}

#[test]
fn play_goes_on_from_a_resignation_but_not_from_the_last_move() {
    let mut controller = replay();
    seek(&mut controller, Seek::Forward);
    assert!(controller.session().outcome().is_some());
    seek(&mut controller, Seek::End);
    let branch = controller.session();
    assert_eq!(
        (branch.outcome(), branch.game().plies().len(), branch.score().unwrap().light),
        (None, 2, 2)
    );
}

#[test]
fn a_side_line_keeps_to_its_own_game_of_a_match() {
    let mut controller = replay();
    seek(&mut controller, Seek::End);
    seek(&mut controller, Seek::To(0));
    seek(&mut controller, Seek::Dice("111".parse().ok()));
    let turn = controller.session().legal_moves().remove(0);
    replay::try_move(&mut controller, turn);
    let seeks = [Seek::Start, Seek::Back, Seek::End, Seek::Game(None), Seek::Back];
    assert_eq!(seeks.map(|to| seek(&mut controller, to)), [(1, 0), (1, 0), (1, 1), (1, 0), (0, 1)]);
    assert_eq!(controller.whole_session().record().to_string(), MATCH);
}

fn editor(options: &str) -> Controller {
    let mut controller = controller(Session::new(two_people(options), Seed(1)));
    editor::begin(&mut controller, Draft::of(&rules(options).start()));
    controller
}

fn paint(controller: &mut Controller, brush: Option<(Side, bool)>, places: &str) -> String {
    controller.act(Action::Edit(Edit::Brush(brush.map(|(side, dux)| Piece {
        side,
        dux,
        held: false,
    }))));
    let side = brush.map_or(Side::Light, |(side, _)| side);
    places.split(' ').for_each(|text| moving::tap(controller, Cell::of(side, place(text))));
    let position = controller.editor().unwrap().position();
    position.map_or_else(|_| status_line(controller).prompt, |position| position.to_string())
}

#[test]
fn the_editor_says_what_is_wrong_until_it_is_mended() {
    let mut controller = editor("latrunculi board=6x6 dux=on");
    assert_eq!(
        paint(&mut controller, Some((Side::Light, false)), "a3"),
        "Light has 13 pieces, but the rules give it 12."
    );
    controller.act(Action::Edit(Edit::Clear));
    assert_eq!(paint(&mut controller, None, "a3"), "There are no pieces at all.");
    assert_eq!(
        paint(&mut controller, Some((Side::Dark, false)), "a2 b1 c1 c1"),
        "A dux is missing, which these rules need."
    );
    assert_eq!(paint(&mut controller, Some((Side::Dark, true)), "f5 f6"), "Light needs a dux.");
    assert_eq!(
        paint(&mut controller, Some((Side::Light, true)), "a1"),
        "Light cannot move, so the game is already over."
    );
    assert_eq!(
        paint(&mut controller, None, "b1"),
        ".....X/....../....../....../x...../O..... light 0"
    );
}

#[test]
fn a_scripta_army_keeps_its_size_and_shares_only_point_1() {
    let mut controller = editor("scripta pieces=3");
    assert_eq!(paint(&mut controller, Some((Side::Light, false)), "8 8"), "1:1,8:2 1:3 light");
    assert_eq!(
        paint(&mut controller, Some((Side::Dark, false)), "bar 8"),
        "1:1,off:2 1:2,8:1 light"
    );
    assert_eq!(paint(&mut controller, Some((Side::Light, false)), "1"), "1:2,off:1 1:2,8:1 light");
    controller.act(Action::Edit(Edit::Turn(Side::Dark)));
    assert_eq!(paint(&mut controller, None, "8"), "1:2,off:1 1:2,off:1 dark");
    controller.act(Action::Edit(Edit::Rules(rules("scripta pieces=3 dice=2"))));
    assert_eq!(paint(&mut controller, None, "8"), "1:2,off:1 1:2,off:1 dark");
}

//! Stored games, replays and the editor.

use super::status::{Status, Tone};
use super::{Phrase, sentences};
use super::{causes, players, roads, rulebook, speech, status, terms};
use crate::app::controller::{Controller, Editor, Flaw, Replay};
use crate::app::library::Entry;
use crate::games::{Reason, Side};
use crate::session::{Outline, Setup};

/// "You against Miles"
pub fn opponents(setup: &Setup) -> Phrase {
    if setup.distant.is_some_and(|friend| setup.seats[friend].name.is_empty()) {
        return say!("new-friend");
    }
    let near = setup.lone_person().unwrap_or(Side::Light);
    let [first, second] = [near, !near].map(|side| players::name(setup, side));
    say!("library-players", first = first, second = second)
}

/// "Miles won", or whose turn it is.
pub fn progress(outline: &Outline) -> Phrase {
    let Outline { setup, outcomes, moves, is_finished, position, has_news, .. } = outline;
    let score = setup.terms.map(|terms| terms.score_of(outcomes.iter().copied()));
    let state = match outcomes.last().filter(|_| *is_finished).map(|last| last.winner) {
        Some(Some(winner)) => players::about("library-won", setup, winner, &[]),
        Some(None) => say!("library-drawn"),
        None => {
            let number = [("number", moves.saturating_add(1).into())];
            players::about("library-turn", setup, position.turn(), &number)
        }
    };
    if *has_news && (*is_finished || !setup.is_here(position.turn())) {
        return say!("library-unsent");
    }
    let near = setup.lone_person().unwrap_or(Side::Light);
    score.map_or(state.clone(), |score| {
        say!(
            "library-score",
            state = state,
            first = terms::numeral(score[near]),
            second = terms::numeral(score[!near])
        )
    })
}

pub(super) fn replay_status(controller: &Controller, replay: &Replay) -> Status {
    let session = controller.shown_session();
    let moment = replay.moment();
    let count = replay.line().game_at(moment).plies().len();
    let place = say!("replay-move", number = moment.plies, count = count);
    let place = match replay.whole().now().game + 1 {
        _ if replay.fork().is_some() => say!("replay-side-line", place = place),
        1 => place,
        games => say!("replay-game", number = moment.game + 1, count = games, place = place),
    };
    let is_moving = controller.has_own_steps() || controller.hand.picked.is_some();
    let is_at_tip = replay.fork().is_some() && moment == replay.line().now();
    let (news, prompt, tone) = match session.outcome() {
        Some(outcome) if controller.showing().is_none() && !is_moving => {
            let why = status::why_ended(&session, outcome);
            (sentences([why, place]), status::verdict(&session, outcome), Tone::Result)
        }
        None if is_at_tip => (place, status::prompt(controller), Tone::Plain),
        _ if is_moving => (place, status::prompt(controller), Tone::Plain),
        _ if moment.plies == 0 => (say!("replay-invitation"), place, Tone::Plain),
        _ => (speech::last_move(controller), place, Tone::Plain),
    };
    Status { news, prompt, tone }
}

pub(super) fn editor_status(editor: &Editor) -> Status {
    let prompt = match editor.position() {
        Ok(_) => {
            let id = if editor.brush.is_some() { "editor-put" } else { "editor-take" };
            return Status { prompt: say!(id), ..Status::default() };
        }
        Err(Flaw::Impossible(error)) => causes::bad_position(&error),
        Err(Flaw::Over(outcome)) if !is_plain_to_see(editor, outcome.reason) => {
            say!("editor-finished")
        }
        Err(Flaw::Over(outcome)) => {
            let loser = terms::side(outcome.winner.map_or(editor.draft.turn, |winner| !winner));
            say!("editor-over", reason = outcome.reason.name(), side = loser)
        }
    };
    Status { prompt, tone: Tone::Refusal, ..Status::default() }
}

/// Whether the draft is over for want of something that a few words can name.
fn is_plain_to_see(editor: &Editor, reason: Reason) -> bool {
    reason != Reason::Goal
        && editor.draft.check().is_ok_and(|position| position.ending(reason) == reason.name())
}

/// The stop that a stored game is played at, or else the name of its rules.
pub fn variant(entry: &Entry, setup: &Setup) -> Phrase {
    entry.stop.map_or_else(|| rulebook::variant(setup, entry.is_lesson), roads::place)
}

//! What a screen reader says: the names of cells, what happens, and what is asked for.

use super::joined;
use super::status::{Status, Tone};
use super::{Phrase, all_of, one_of, sentences};
use super::{causes, guidance, moves, players, status, terms};
use crate::app::Cell;
use crate::app::animation::Snapshot;
use crate::app::controller::real_dice;
use crate::app::controller::{Controller, Outbox, Remark};
use crate::games::{
    Effect, Move, Place, Position, Refusal, RequiredStep, Roll, Route, Side, Stack,
};
use crate::session::{Event, Setup};

/// Something that a player can have read out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    LastMove,
    Dice,
    Row(Vec<Cell>),
    Pieces(Side),
    LegalMoves,
}

/// "d4, dark soldier", with whether the piece in the hand can go there.
pub fn cell(controller: &Controller, snapshot: &Snapshot, cell: Cell) -> Phrase {
    let mut parts = vec![cell_with_contents(snapshot, cell)];
    if let Some(route) = controller.hand.routes_to(cell).next() {
        let places = terms::places(&route.captures);
        let holds =
            controller.session().setup().rules.has_prisoners() && !route.captures.is_empty();
        let id = if holds { "cell-target-hold" } else { "cell-target" };
        parts.push(say!(id, count = route.captures.len(), places = places));
    }
    joined(", ", parts)
}

fn cell_with_contents(snapshot: &Snapshot, cell: Cell) -> Phrase {
    let here =
        snapshot.stacks.iter().filter(|stack| Cell::of(stack.piece.side, stack.place) == cell);
    let contents = all_of(here.map(stack));
    let bonds = snapshot.bonds.iter().filter(|bond| bond.prisoner == cell.place);
    let contents = match bonds.map(|bond| bond.guard).collect::<Vec<_>>()[..] {
        _ if contents.is_empty() => say!("cell-empty"),
        [] => contents,
        ref guards => say!("cell-held", piece = contents, guards = terms::places(guards)),
    };
    let place = match cell.owner {
        Some(side) => say!(&format!("cell-{}", cell.place), side = side.name()),
        None => terms::place(cell.place),
    };
    say!("cell", place = place, contents = contents)
}

fn stack(Stack { place, piece, count }: &Stack) -> Phrase {
    let id = match place {
        _ if piece.dux => "cell-dux",
        Place::Square(_) => "cell-soldier",
        _ => "cell-pieces",
    };
    say!(id, side = piece.side.name(), count = *count)
}

/// Everything in the outbox that is worth saying, in order.
pub fn announcement(controller: &Controller, outbox: &Outbox) -> Phrase {
    let events = outbox.events.iter().map(|each| event(controller, each));
    let remarks = outbox.remarks.iter().map(|each| remark(controller, each));
    let is_watching = controller.replay().is_some() && !controller.has_own_steps();
    let what_now = (outbox.changed && !is_watching).then(|| match controller.required_step() {
        Some(RequiredStep::Move) | None => {
            controller.selected_for_player().map(|from| remark(controller, &Remark::PickedUp(from)))
        }
        _ if outbox.remarks.contains(&Remark::Prompt) && controller.is_live() => None,
        _ => Some(status::prompt_for(controller, None)),
    });
    sentences(events.chain(remarks).chain(what_now.flatten()))
}

fn event(controller: &Controller, event: &Event) -> Phrase {
    let session = controller.session();
    let setup = controller.session().setup();
    match event {
        Event::Rolled { position, roll } => {
            // In a run of forfeits, only the first is spoken.
            let is_stuck = position.legal_moves(*roll).iter().all(Move::is_pass);
            if is_stuck && controller.forfeits(position.turn()) > 0 {
                return Phrase::none();
            }
            players::about("said-roll", setup, position.turn(), &[("dice", moves::roll(*roll))])
        }
        Event::Stepped { position, so_far, effects } => step(setup, position, so_far.roll, effects),
        Event::Moved { ply, .. } if ply.turn.is_pass() && controller.forfeits(ply.side) == 1 => {
            status::forfeit(session, ply.side, 1)
        }
        Event::Moved { ply, .. } => {
            let is_due = ply.after.countdown().is_some_and(|c| [20, 10, 4].contains(&c.moves_left));
            if is_due { status::countdown(session) } else { Phrase::none() }
        }
        Event::Ended(outcome) => {
            sentences([status::verdict(session, *outcome), status::why_ended(session, *outcome)])
        }
    }
}

fn step(setup: &Setup, position: &Position, roll: Roll, effects: &[Effect]) -> Phrase {
    let journeys = moves::journeys(effects);
    let step = match roll {
        Roll::NONE if !journeys.is_empty() => {
            players::about("said-move", setup, position.turn(), &[("steps", journeys)])
        }
        // The roll has already said whose turn it is.
        _ => journeys,
    };
    sentences([step, moves::captured(setup, position, effects)])
}

fn remark(controller: &Controller, remark: &Remark) -> Phrase {
    match remark {
        Remark::Notice(notice) => status::notice(controller.session(), notice),
        Remark::PickedUp(place) => {
            say!("said-picked-up", moves = moves_from(controller, *place))
        }
        Remark::Introduced => guidance::introduction(controller.session().setup().rules),
        Remark::Explained(surprise) => guidance::surprise(*surprise),
        Remark::Praised(praise) => guidance::praise(*praise),
        Remark::PutBack => say!("said-put-back"),
        Remark::TookBack => say!("said-took-back"),
        Remark::Proposed(proposal) => status::proposal(controller, *proposal),
        Remark::Edited(cell) => {
            let flaw = Some(status::line(controller)).filter(|status| status.tone == Tone::Refusal);
            let contents =
                say!("said-edited", cell = cell_with_contents(&controller.snapshot(), *cell));
            sentences([contents, flaw.unwrap_or_default().prompt])
        }
        // A task says for itself what to do.
        Remark::Prompt if controller.is_task() => Phrase::none(),
        Remark::Prompt if controller.is_live() => spoken_prompt(controller),
        Remark::Prompt => {
            let Status { prompt, news, .. } = status::line(controller);
            sentences([prompt, news])
        }
    }
}

/// The status line without what only the eye can follow, or what is about to play itself.
fn spoken_prompt(controller: &Controller) -> Phrase {
    let session = controller.session();
    let prompt = match controller.primary() {
        _ if session.outcome().is_some() => return status::line(controller).prompt,
        _ if controller.forced_move().is_some() => Phrase::none(),
        _ if !controller.hand.choice().is_empty() => status::prompt(controller),
        _ if !controller.hand.routes().is_empty() => status::prompt_for(controller, None),
        None if real_dice::entered(controller).is_none() => Phrase::none(),
        _ => status::prompt(controller),
    };
    let opening = (!session.has_steps()).then(|| status::opening(session));
    sentences(opening.into_iter().chain([prompt]))
}

/// "From a2: a3, a4 or a5."
fn moves_from(controller: &Controller, from: Place) -> Phrase {
    let routes = controller.hand.routes().iter().filter(|route| route.from == from);
    let targets = Place::sorted(routes.map(|route| route.to));
    let targets = one_of(targets.into_iter().map(terms::place));
    say!("said-can-go", from = terms::place(from), targets = targets)
}

pub fn reading(controller: &Controller, reading: &Reading) -> Phrase {
    let session = controller.session();
    let snapshot = controller.snapshot();
    match reading {
        Reading::LastMove => last_move(controller),
        Reading::Dice if session.needs_roll() => causes::refusal(Refusal::RollFirst),
        Reading::Dice if snapshot.roll.is_empty() => causes::refusal(Refusal::NoDice),
        Reading::Dice => {
            let left = snapshot.dice_left;
            let dice = moves::roll(snapshot.roll);
            say!("read-dice", dice = dice, count = left.len(), left = moves::roll(left))
        }
        Reading::Row(cells) => {
            let cells = cells.iter().map(|&cell| cell_with_contents(&snapshot, cell));
            joined("; ", cells.collect())
        }
        Reading::Pieces(side) => {
            let standing = status::standing(session.position().standing(*side));
            let army = army(&snapshot.stacks, *side);
            say!("read-army", side = terms::side(*side), army = army, standing = standing)
        }
        Reading::LegalMoves if controller.hand.routes().iter().all(Route::is_removal) => {
            status::line(controller).prompt
        }
        Reading::LegalMoves => {
            let sources = Place::sorted(controller.hand.routes().iter().map(|route| route.from));
            sentences(sources.into_iter().map(|from| moves_from(controller, from)))
        }
    }
}

/// What a diagram shows.
pub fn armies(stacks: &[Stack]) -> Phrase {
    let of_side =
        |side| joined("", vec![terms::side(side), ": ".into(), army(stacks, side), ".".into()]);
    sentences(Side::BOTH.map(of_side))
}

fn army(stacks: &[Stack], side: Side) -> Phrase {
    let army = stacks.iter().filter(|stack| stack.piece.side == side);
    all_of(army.map(|Stack { place, piece, count }| {
        let id = match () {
            () if piece.dux => "read-dux",
            () if piece.held => "read-prisoner",
            () => "read-stack",
        };
        say!(id, place = terms::place(*place), count = *count)
    }))
}

pub(super) fn last_move(controller: &Controller) -> Phrase {
    let session = controller.session();
    let game = controller.session().game();
    let Some(last) = game.plies().last() else { return say!("read-no-move") };
    if last.turn.is_pass() {
        return status::forfeit(session, last.side, controller.forfeits(last.side));
    }
    let before = game.before(game.plies().len() - 1);
    let effects = before.effects(&last.turn);
    let steps = moves::journeys(&effects);
    sentences([
        players::about("said-move", session.setup(), last.side, &[("steps", steps)]),
        moves::captured(session.setup(), before, &effects),
    ])
}

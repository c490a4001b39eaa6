//! The status line: what just happened, and what to do now.

use serde::Serialize;
use tsify::Tsify;

use super::{Phrase, all_of, one_of, sentences};
use super::{causes, correspondence, guidance as words, library, moves, players, terms};
use crate::ai::Proposal;
use crate::app::controller::{Controller, Notice, Offer, Primary};
use crate::app::controller::{guidance, offers, real_dice};
use crate::app::rating::Unrated;
use crate::games::{
    AtLimit, Chore, Outcome, Place, Position, Reason, Refusal, RequiredStep, Side, Stack, Standing,
};
use crate::session::{Opening, Session};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Status {
    /// What the player might have missed, or after a refusal what to do instead. May be empty.
    pub news: Phrase,
    /// What to do now, or why something was refused, or the result.
    pub prompt: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Refusal,
    /// The board is showing something that a newcomer should know.
    Lesson,
    Result,
}

pub fn line(controller: &Controller) -> Status {
    let session = controller.session();
    let lesson = |prompt| Status { prompt, tone: Tone::Lesson, ..Status::default() };
    if guidance::is_introducing(controller) {
        return lesson(words::introduction(session.setup().rules));
    } else if let Some(explanation) = guidance::explanation(controller) {
        return lesson(words::surprise(explanation.surprise));
    } else if controller.is_demonstrating() {
        return Status { prompt: say!("prompt-demonstration"), ..Status::default() };
    } else if let Some(replay) = controller.replay().filter(|_| controller.notice().is_none()) {
        return library::replay_status(controller, replay);
    } else if let Some(editor) = controller.editor() {
        return library::editor_status(editor);
    } else if let Some(told) = controller.notice() {
        let what_now = session.outcome().is_none().then(|| prompt(controller));
        let prompt = notice(session, told);
        return Status { news: what_now.unwrap_or_default(), prompt, tone: Tone::Refusal };
    }
    match (controller.showing(), session.outcome()) {
        (Some(_), _) if session.game().plies().is_empty() && session.needs_roll() => {
            Status { prompt: say!("prompt-opening-roll"), ..Status::default() }
        }
        (Some(snapshot), _) => {
            let is_own = session.setup().is_here(snapshot.side);
            let is_forfeit = match session.position().turn() == snapshot.side {
                true => controller.forced_move().is_some_and(|turn| turn.is_pass()),
                false => controller.forfeits(snapshot.side) > 0,
            };
            let id = match (is_forfeit, is_own) {
                _ if controller.is_finishing() => finishing(session),
                (true, _) => "prompt-wait",
                (false, true) => "prompt-forced",
                (false, false) => "prompt-watch",
            };
            let prompt = players::about(id, session.setup(), snapshot.side, &[]);
            let news = sentences([opening(session), forfeit_news(controller)]);
            match is_forfeit && controller.forfeits(snapshot.side) > 0 && !controller.is_finishing()
            {
                true => Status { prompt: news, ..Status::default() },
                false => Status { news, prompt, tone: Tone::Plain },
            }
        }
        (None, Some(outcome)) => {
            let news = why_ended(session, outcome);
            let prompt = verdict(session, outcome);
            Status { news, prompt, tone: Tone::Result }
        }
        (None, None) => {
            let offer = offers::proposal(controller).map(|offered| proposal(controller, offered));
            let own_offer = session.draw_offered_by().map(|_| say!("news-draw-offered"));
            let news = offer.or(own_offer).unwrap_or_else(|| news(controller));
            Status { news, prompt: prompt(controller), tone: Tone::Plain }
        }
    }
}

pub(super) fn notice(session: &Session, notice: &Notice) -> Phrase {
    let setup = session.setup();
    let computer = !setup.lone_person().unwrap_or(Side::Light);
    match notice {
        Notice::Refused(cause) => causes::refusal(*cause),
        Notice::Declined(Offer::Draw) => players::about("declined-draw", setup, computer, &[]),
        Notice::Declined(Offer::SingleGame(_)) => {
            players::about("declined-single", setup, computer, &[])
        }
        Notice::NotAMove => say!(&format!("{}-not-a-move", setup.rules.kind().name())),
    }
}

pub(super) fn proposal(controller: &Controller, proposal: Proposal) -> Phrase {
    let setup = controller.session().setup();
    // The computer gives its reason.
    let id =
        format!("proposes-{}", if setup.distant.is_some() { "by-post" } else { proposal.name() });
    setup.lone_person().map(|person| players::about(&id, setup, !person, &[])).unwrap_or_default()
}

/// "You win!"
pub fn verdict(session: &Session, outcome: Outcome) -> Phrase {
    match (session.match_winner(), outcome.winner) {
        (Some(winner), _) => players::about("verdict-match", session.setup(), winner, &[]),
        (None, Some(winner)) => players::about("verdict-win", session.setup(), winner, &[]),
        (None, None) => say!("verdict-draw"),
    }
}

pub(super) fn why_ended(session: &Session, outcome: Outcome) -> Phrase {
    let setup = session.setup();
    let position = session.position();
    let loser = outcome.winner.map_or(position.turn(), |winner| !winner);
    let pieces = |side| counted(position, outcome.reason, side);
    let goal =
        if let Standing::Captured { goal, .. } = position.standing(loser) { goal } else { None };
    let values = [
        ("goal", goal.unwrap_or_default().into()),
        ("limit", position.countdown().map_or(0, |countdown| countdown.limit).into()),
        ("winner", players::name(setup, !loser)),
        ("more", pieces(!loser).into()),
        ("fewer", pieces(loser).into()),
    ];
    // Outside such a match, a double game counts like any other.
    let counts_double = setup.terms.is_some_and(|terms| terms.double);
    let reason = match outcome.reason {
        Reason::Double if !counts_double => Reason::Single,
        Reason::ResignDouble if !counts_double => Reason::Resign,
        reason => reason,
    };
    players::about(&format!("ended-{}", position.ending(reason)), setup, loser, &values)
}

/// The side's pieces that count towards a win for this reason.
fn counted(position: &Position, reason: Reason, side: Side) -> u32 {
    match reason {
        Reason::Ground => position.ground(side).len() as u32,
        _ => Stack::army(&position.stacks(), side),
    }
}

/// Whether the game that has ended was rated, and if not, why.
pub fn rating_news(news: Result<i32, Unrated>) -> Phrase {
    say!(match news {
        // As text, since a rating has no separator for thousands.
        Ok(rating) => return say!("rated", rating = rating.to_string()),
        Err(Unrated::Helped) => "unrated-helped",
        Err(Unrated::BegunElsewhere) => "unrated-elsewhere",
        Err(Unrated::HeadStart) => "unrated-head-start",
        Err(Unrated::OwnPosition) => "unrated-position",
        Err(Unrated::UnequalArmies) => "unrated-unequal",
        Err(Unrated::TooShort) => "unrated-short",
        Err(Unrated::DrawBehindWall) => "unrated-wall",
        Err(Unrated::DrawWithoutCapture) => "unrated-no-capture",
        Err(Unrated::DrawnRace) => "unrated-race",
    })
}

/// A warning that the limit is near, or nothing.
pub fn countdown(session: &Session) -> Phrase {
    session.countdown().map_or_else(Phrase::none, |countdown| {
        let moves = countdown.moves_left;
        match countdown.at_limit {
            AtLimit::Draw => say!("countdown-draw", moves = moves),
            AtLimit::Count => say!("countdown-count", moves = moves),
            AtLimit::Ground => {
                let lead = who_leads(session, countdown.outlook);
                sentences([say!("countdown-ground", moves = moves), lead])
            }
        }
    })
}

fn who_leads(session: &Session, outlook: Outcome) -> Phrase {
    let Some(leader) = outlook.winner else { return say!("leads-nobody") };
    let pieces = |side| counted(session.position(), outlook.reason, side).into();
    let values = [("more", pieces(leader)), ("fewer", pieces(!leader))];
    players::about(&format!("leads-{}", outlook.reason.name()), session.setup(), leader, &values)
}

pub fn standing(standing: Standing) -> Phrase {
    match standing {
        Standing::Captured { count, goal: None } => {
            say!("standing-captured", count = count)
        }
        Standing::Captured { count, goal: Some(goal) } => {
            say!("standing-goal", count = count.min(goal), goal = goal)
        }
        Standing::StepsToGo(count) => say!("standing-steps", count = count),
    }
}

fn news(controller: &Controller) -> Phrase {
    let session = controller.session();
    let game = session.game();
    let setup = session.setup();
    if let Some(so_far) = session.so_far().filter(|turn| turn.roll.is_empty() && !turn.is_pass()) {
        let own = moves::captured(setup, session.position(), &session.position().effects(&so_far));
        let missed = (!controller.has_own_steps()).then(|| last_captures(session));
        return sentences(missed.into_iter().chain([own]));
    }
    if game.plies().is_empty() {
        return opening(session);
    } else if session.position().blocks_are_lifted() {
        return say!("news-blocks-lifted");
    }
    let captured = last_captures(session);
    let is_free_again =
        !controller.hand.routes().is_empty() && controller.forfeits(!controller.active_side()) == 0;
    if captured.is_empty() && !is_free_again { forfeit_news(controller) } else { captured }
}

fn last_captures(session: &Session) -> Phrase {
    let Some((last, earlier)) = session.game().plies().split_last() else {
        return Phrase::none();
    };
    let before = session.game().before(earlier.len());
    moves::captured(session.setup(), before, &before.effects(&last.turn))
}

/// Who has a head start, and why the starter starts, until the first move.
pub(super) fn opening(session: &Session) -> Phrase {
    let setup = session.setup();
    match setup.head_start().filter(|_| session.game().plies().is_empty()) {
        Some((side, _)) => {
            sentences([players::about("news-head-start", setup, side, &[]), why_first(session)])
        }
        None => why_first(session),
    }
}

fn why_first(session: &Session) -> Phrase {
    let setup = session.setup();
    let starter = session.game().start().turn();
    match session.opening().filter(|_| session.game().plies().is_empty()) {
        Some(Opening::Toss(_)) => players::about("news-toss", setup, starter, &[]),
        Some(Opening::Rolls(rolls)) => {
            let totals = [("high", starter), ("low", !starter)];
            let values = totals.map(|(name, side)| (name, rolls[side].total().into()));
            players::about("news-opening-roll", setup, starter, &values)
        }
        None => Phrase::none(),
    }
}

/// One line for a whole run of forfeits. A person's comes before the computer's.
fn forfeit_news(controller: &Controller) -> Phrase {
    let session = controller.session();
    let first = session.setup().lone_person().unwrap_or(!session.position().turn());
    let stuck = [first, !first].into_iter().find(|&side| controller.forfeits(side) > 0);
    stuck.map(|side| forfeit(session, side, controller.forfeits(side))).unwrap_or_default()
}

/// Why `side` lost its latest turn, which was the last of so many in a row.
pub(super) fn forfeit(session: &Session, side: Side, run: usize) -> Phrase {
    let plies = session.game().plies();
    let Some(index) = plies.iter().rposition(|ply| ply.side == side) else {
        return Phrase::none();
    };
    let roll = plies[index].turn.roll;
    let stuck = session.game().before(index).why_stuck(roll);
    let needed = one_of(stuck.freed_by.iter().map(|die| Phrase::Text(die.to_string())));
    let remedy = match stuck.freed_by.len() {
        _ if roll.is_empty() => Phrase::none(),
        0 => say!("forfeit-no-roll-helps"),
        _ => say!("forfeit-needs", dice = needed),
    };
    let lost = players::about("forfeit", session.setup(), side, &[("count", run.into())]);
    sentences([lost, causes::refusal(stuck.cause), remedy])
}

pub fn prompt(controller: &Controller) -> Phrase {
    let session = controller.session();
    let side = controller.active_side();
    let about = |id: &str| to_mover(controller, id, &[]);
    match controller.primary() {
        _ if session.is_full() => causes::refusal(Refusal::TooManyMoves),
        Some(Primary::GoOn) => Phrase::none(),
        Some(Primary::Send) => correspondence::waiting(session),
        Some(Primary::Ready) => about("prompt-dux"),
        Some(Primary::Roll) => about("prompt-roll"),
        Some(Primary::StopFinishing) => say!(finishing(session)),
        Some(Primary::Done) => {
            let unused = controller.snapshot().dice_left;
            say!("prompt-done", count = unused.len(), dice = moves::dice(unused.dice()))
        }
        _ if real_dice::entered(controller).is_some() => {
            let dice = real_dice::entered(controller)
                .into_iter()
                .flatten()
                .map(|die| Phrase::Text(die.to_string()));
            let values = [("count", dice.clone().count().into()), ("dice", all_of(dice))];
            players::about("prompt-throw", session.setup(), side, &values)
        }
        _ if !controller.is_persons_turn() && !session.is_correspondence() => {
            about("prompt-thinking")
        }
        _ if !controller.hand.choice().is_empty() => say!("route-title"),
        _ if controller.replay().is_some() && session.needs_roll() => say!("replay-dice"),
        // The dice wait until a visitor has read the aim.
        _ if session.needs_roll() => Phrase::none(),
        _ if controller.hand.routes().is_empty() => about("prompt-wait"),
        _ => prompt_to_move(controller),
    }
}

fn prompt_to_move(controller: &Controller) -> Phrase {
    let rules = controller.session().setup().rules;
    let aimed: Vec<_> =
        controller.hand.hover.iter().flat_map(|&cell| controller.hand.routes_to(cell)).collect();
    if let [route] = aimed[..]
        && !route.captures.is_empty()
    {
        let count = route.captures.len();
        let places = terms::places(&route.captures);
        let id = format!(
            "{}-would-{}",
            rules.kind().name(),
            if rules.has_prisoners() { "hold" } else { "capture" }
        );
        return say!(&id, to = terms::place(route.to), count = count, places = places);
    }
    prompt_for(controller, controller.hand.selected())
}

pub(super) fn prompt_for(controller: &Controller, selected: Option<Place>) -> Phrase {
    let setup = controller.session().setup();
    let side = controller.active_side();
    let snapshot = controller.snapshot();
    let waiting = snapshot.stacks.iter().find(|s| (s.place, s.piece.side) == (Place::Wait, side));
    let (stage, places) = match (controller.required_step(), selected) {
        (Some(RequiredStep::Place), _) if waiting.is_some_and(|stack| stack.piece.dux) => {
            ("place-dux", Vec::new())
        }
        (Some(RequiredStep::Place), _) if controller.session().has_steps() => {
            ("place-another", Vec::new())
        }
        (Some(RequiredStep::Place), _) => ("place", Vec::new()),
        (Some(RequiredStep::TakePrisoner), _) => {
            ("take-prisoner", controller.hand.routes().iter().map(|route| route.from).collect())
        }
        (Some(RequiredStep::MoveAgain(from)), _) => ("move-again", vec![from]),
        (_, Some(Place::Bar)) => ("enter", Vec::new()),
        (_, Some(from)) => ("put-down", vec![from]),
        (_, None) => ("pick-up", Vec::new()),
    };
    let values = [
        ("dice", moves::dice(snapshot.dice_left.dice())),
        ("from", one_of(Place::sorted(places).into_iter().map(terms::place))),
        ("count", waiting.map_or(0, |stack| stack.count).into()),
    ];
    to_mover(controller, &format!("{}-{stage}", setup.rules.kind().name()), &values)
}

/// On the analysis board one person moves for both sides, so it addresses the colour.
fn to_mover(controller: &Controller, id: &str, values: &[(&'static str, Phrase)]) -> Phrase {
    let side = controller.active_side();
    match controller.replay() {
        Some(_) => players::about_colour(id, side, values),
        None => players::about(id, controller.session().setup(), side, values),
    }
}

fn finishing(session: &Session) -> &'static str {
    if session.position().chore() == Some(Chore::Placing) {
        "prompt-placing"
    } else {
        "prompt-finishing"
    }
}

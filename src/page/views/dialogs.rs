//! What is in the dialog that is open.

use serde::Serialize;
use tsify::Tsify;

use super::menu::{self, MenuItem};
use super::new_game::{self, NewGameView};
use super::questions::{self, QuestionView};
use super::settings::{self, SettingsForm};
use crate::app::controller::Controller;
use crate::app::{Dialog, State, opening};
use crate::games::{AtLimit, GameKind, Listing, Place, Rules, Side};
use crate::page::picture::Picture;
use crate::session::Setup;
use crate::view::illustration::Illustration;
use crate::view::wording::rulebook::{self, Brief, Section};
use crate::view::wording::{
    Phrase, correspondence, imports, library, own_text, players, say, status,
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DialogView {
    NewGame {
        form: Box<NewGameView>,
    },
    Settings {
        form: SettingsForm,
    },
    Rules(Box<RulesView>),
    Menu {
        items: Vec<MenuItem>,
    },
    Moves,
    Dice {
        tallies: [DiceTally; 2],
    },
    Keys,
    TypeMove {
        typed: String,
        hint: Phrase,
    },
    Question(QuestionView),
    Send {
        link: String,
        has_dice: bool,
    },
    /// With no game, it could not be read.
    Share {
        game: Option<SharedGame>,
    },
    Entry {
        id: String,
        name: String,
        players: Phrase,
    },
    Import {
        refusal: Option<Phrase>,
    },
    WhoseBackup,
    Erase,
    Staff,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesView {
    game: GameKind,
    ruleset: &'static str,
    brief: Brief,
    /// An exhibit's own account, which may be empty.
    own_text: Phrase,
    picture: Picture,
    sections: Vec<Section>,
    /// Where ground can decide the game.
    ground: Option<GroundPicture>,
    provenance: Phrase,
    /// They are the rules of the game on the board, which can show their aim.
    can_be_shown: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct GroundPicture {
    picture: Picture,
    /// The pieces that count, for each side.
    counted: [Vec<Place>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct DiceTally {
    side: Side,
    name: Phrase,
    /// Of each face.
    counts: [u32; 6],
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SharedGame {
    /// Of a stored game. Without one, it is what is on the board.
    id: Option<String>,
    rules: Rules,
    game: GameKind,
    record: String,
    by_link: Sharing,
}

/// A move of a correspondence game leaves in one way only, which marks it as sent.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Sharing {
    Copy { link: String },
    Send { label: Phrase },
    MoveFirst,
}

pub fn view(state: &State) -> Option<DialogView> {
    let controller = state.controller();
    let setup = controller.map(|controller| controller.session().setup());
    Some(match state.navigation.dialog.as_ref()? {
        Dialog::NewGame(form) => DialogView::NewGame { form: new_game::view(state, form).into() },
        Dialog::Settings => DialogView::Settings { form: settings::form(state) },
        Dialog::Rules(setup) => DialogView::Rules(rules(state, setup).into()),
        Dialog::Menu => DialogView::Menu { items: menu::items(state, controller?) },
        Dialog::Moves => DialogView::Moves,
        Dialog::Dice => DialogView::Dice { tallies: dice_tallies(controller?) },
        Dialog::Keys => DialogView::Keys,
        Dialog::TypeMove(typed) => {
            DialogView::TypeMove { typed: typed.clone(), hint: typing_hint(controller?) }
        }
        Dialog::Resign => DialogView::Question(questions::resign(controller?)),
        Dialog::Offer(offer) => DialogView::Question(questions::offer(setup?, *offer)),
        Dialog::Doubt(doubt, received) => DialogView::Question(questions::doubt(
            *doubt,
            received,
            setup.and_then(|setup| setup.distant),
        )),
        Dialog::Seat(Some(received)) => {
            DialogView::Question(questions::seat(&received.setup, Some(received.sender)))
        }
        Dialog::Seat(None) => DialogView::Question(questions::seat(setup?, None)),
        Dialog::Send => DialogView::Send {
            link: controller?.session().link(),
            has_dice: setup?.rules.has_dice(),
        },
        Dialog::Share { id, .. } => DialogView::Share { game: shared_game(state, id) },
        Dialog::Entry(id) => {
            let entry = state.library.entries.iter().find(|entry| entry.id == *id)?;
            let outline = entry.outline.as_ref().ok()?;
            DialogView::Entry {
                id: id.clone(),
                name: outline.title.clone(),
                players: library::opponents(&outline.setup),
            }
        }
        Dialog::Import(refusal) => {
            DialogView::Import { refusal: refusal.as_ref().map(imports::bad_import) }
        }
        Dialog::WhoseBackup(_) => DialogView::WhoseBackup,
        Dialog::Erase => DialogView::Erase,
        Dialog::Staff => DialogView::Staff,
    })
}

fn rules(state: &State, setup: &Setup) -> RulesView {
    let is_lesson = state.game.as_ref().is_some_and(|game| game.lesson().is_some());
    RulesView {
        game: setup.rules.kind(),
        ruleset: setup.rules.name(),
        brief: rulebook::brief(setup, is_lesson),
        own_text: own_text("rules", Some(setup.rules), Phrase::none()),
        picture: Illustration::lesson(Listing::of(setup.rules)).into(),
        sections: rulebook::sections(setup),
        ground: ground_picture(setup.rules),
        provenance: rulebook::provenance(setup.rules),
        can_be_shown: state
            .controller()
            .is_some_and(|open| open.is_live() && open.session().setup() == setup),
    }
}

fn ground_picture(rules: Rules) -> Option<GroundPicture> {
    rules.start().countdown().filter(|countdown| countdown.at_limit == AtLimit::Ground)?;
    let example = Illustration::ground();
    let counted = Side::BOTH.map(|side| example.position.ground(side));
    Some(GroundPicture { picture: example.into(), counted })
}

fn dice_tallies(controller: &Controller) -> [DiceTally; 2] {
    let session = controller.session();
    Side::BOTH.map(|side| DiceTally {
        side,
        name: players::title(session.setup(), side),
        counts: session.dice_tally(side),
    })
}

/// A refusal lasts until the board changes, as it does when the computer has moved.
fn typing_hint(controller: &Controller) -> Phrase {
    match controller.notice() {
        Some(_) => status::line(controller).prompt,
        None => say!(&format!("{}-not-a-move", controller.session().setup().rules.kind().name())),
    }
}

fn shared_game(state: &State, id: &Option<String>) -> Option<SharedGame> {
    let (whole, _) = opening::to_share(state)?;
    let is_under_way = whole.is_correspondence() && (!whole.is_finished() || whole.has_news());
    let by_link = if !is_under_way {
        Sharing::Copy { link: whole.link_to_copy() }
    } else if whole.awaits_friend() || whole.is_finished() {
        Sharing::Send { label: correspondence::sending(&whole) }
    } else {
        Sharing::MoveFirst
    };
    let rules = whole.setup().rules;
    Some(SharedGame {
        id: id.clone(),
        rules,
        game: rules.kind(),
        record: whole.record().to_string(),
        by_link,
    })
}

//! One element as the page sees it: the application, its board, and what the page has been told.

use super::cursor::Cursor;
use super::update::{Effect, Report, Update};
use super::views::{self, MoveList, View};
use crate::app::animation::Sound;
use crate::app::controller::{Controller, Outbox, computer, guidance};
use crate::app::navigation::Request;
use crate::app::preferences::Material;
use crate::app::{State, settings};
use crate::games::{Position, Side};
use crate::view::annotation::Annotations;
use crate::view::board::Board;
use crate::view::declutter::add_marks;
use crate::view::geometry::Point;
use crate::view::layout::{Layout, Room, Spacing};
use crate::view::sprite::Sprite;
use crate::view::wording::{Phrase, speech};

/// After each change, call [`Presenter::settle`] and then [`Presenter::take_update`].
pub struct Presenter {
    pub state: State,
    /// Present while a game is open.
    pub board: Option<Board>,
    /// The room that the page has for the board.
    pub board_size: Point,
    /// Of the photograph that lies under the board.
    pub photo_spacing: Option<Spacing>,
    pub(super) cursor: Cursor,
    /// What a lesson or the coach points at, each under the name of its layer.
    pub(super) annotations: Vec<(String, Annotations)>,
    pub(super) effects: Vec<Effect>,
    move_list: MoveList,
    shown: Vec<View>,
    is_computer_thinking: bool,
}

impl Presenter {
    pub fn new(state: State) -> Presenter {
        let mut presenter = Presenter {
            state,
            board: None,
            board_size: Point::default(),
            photo_spacing: None,
            cursor: Cursor::default(),
            annotations: Vec::new(),
            effects: Vec::new(),
            move_list: MoveList::default(),
            shown: Vec::new(),
            is_computer_thinking: false,
        };
        presenter.fit_board();
        presenter
    }

    /// Lets the game advance, and saves it. Returns the sounds to play.
    pub fn settle(&mut self, now: f64) -> Vec<Sound> {
        let mut sounds = Vec::new();
        loop {
            let outbox = self.state.advance(now);
            self.ask_computer();
            self.tell(&outbox);
            self.state.save(&outbox);
            if outbox.changed && self.state.is_worth_keeping() {
                self.effects.push(Effect::Persist);
            }
            sounds.extend(outbox.sounds.into_iter().filter(|_| self.state.preferences.sound()));
            // Saving may find that another tab has gone further, and take its game.
            if !self.state.controller().is_some_and(Controller::has_changed) {
                break;
            }
        }
        self.fit_board();
        self.effects.extend(self.state.navigation.request.take().map(|request| match request {
            Request::Page(page) => Effect::OpenPage(page),
            Request::ClassLinks(links) => Effect::OpenClassLinks(links),
        }));
        sounds
    }

    /// The views that have changed since it was last called, and what else the page is to do.
    pub fn take_update(&mut self) -> Update {
        let now = views::all(self);
        let is_new = |&(index, view): &(usize, &View)| self.shown.get(index) != Some(view);
        let changed = now.iter().enumerate().filter(is_new);
        let mut views: Vec<View> = changed.map(|(_, view)| view.clone()).collect();
        views.extend(self.move_list.changed_rows(self.state.controller()).map(View::Moves));
        self.shown = now;
        Update { views, effects: std::mem::take(&mut self.effects) }
    }

    /// The open game, and where it lies on the screen.
    pub fn table(&self) -> Option<(&Controller, &Layout)> {
        Some((self.state.controller()?, &self.board.as_ref()?.layout))
    }

    /// With the inscription that a game from this position has here.
    pub fn room(&self, start: &Position, size: Point) -> Room {
        let inscription = settings::inscription(&self.state, start.rules());
        Room { inscription, ..Room::of(start, size.x, size.y) }
    }

    /// What the board shows at this time.
    pub fn scene(&self, now: f64) -> Option<Vec<Sprite>> {
        let controller = self.state.controller()?;
        let board = self.board.as_ref()?;
        let mut sprites = board.scene(controller, now);
        let shows_game = !controller.is_demonstrating() && !guidance::has_the_board(controller);
        if !self.annotations.is_empty() && shows_game {
            let marks = self.annotations.iter().flat_map(|(_, layer)| layer.sprites(&board.layout));
            add_marks(&mut sprites, marks.collect(), &board.layout);
        }
        Some(sprites)
    }

    pub(super) fn say(&mut self, phrase: Phrase) {
        if !phrase.is_empty() {
            self.effects.push(Effect::Speak(phrase));
        }
    }

    fn fit_board(&mut self) {
        let Some(game) = &self.state.game else {
            self.board = None;
            return;
        };
        let shows_photo = self.state.preferences.material() != Material::Contrast;
        let room = Room {
            flipped: game.near_side() == Side::Dark,
            photographed: self.photo_spacing.filter(|_| shows_photo),
            ..self.room(game.controller.session().game().start(), self.board_size)
        };
        let board = self.board.get_or_insert_with(|| Board::new(room));
        board.fit(room);
        self.cursor.follow(game, &board.layout);
    }

    fn ask_computer(&mut self) {
        let question = self.state.controller().and_then(computer::question);
        let is_thinking = question.is_some();
        if let Some(game) = self.state.game.as_mut().filter(|game| game.asked != question) {
            game.asked.clone_from(&question);
            self.effects.extend(question.map(Effect::AskComputer));
        }
        if self.is_computer_thinking && !is_thinking {
            self.effects.push(Effect::CancelQuestion);
        }
        self.is_computer_thinking = is_thinking;
    }

    /// To a screen reader, and to the host's page.
    fn tell(&mut self, outbox: &Outbox) {
        let Some(game) = &self.state.game else { return };
        if game.controller.is_live() && game.lesson().is_none() {
            let report = |event| Report::of(event, game.controller.session());
            self.effects.extend(outbox.events.iter().filter_map(report).map(Effect::Report));
        }
        self.say(speech::announcement(&game.controller, outbox));
    }
}

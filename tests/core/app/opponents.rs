//! The level that is remembered and offered, and the rating.

use lusoria::ai::{Level, elo_a_level};
use lusoria::app::controller::computer;
use lusoria::app::controller::{Action, Offer, Primary};
use lusoria::app::new_game::{FormChange, Player};
use lusoria::app::opponent::NextGame;
use lusoria::app::rating::{Rating, Unrated};
use lusoria::app::{Dialog, library, navigation, new_game, opening, opponent};
use lusoria::games::GameKind::{self, Latrunculi};
use lusoria::games::Side;
use lusoria::session::{Preset, Seed};

use super::{Browser, Tab};

const SMALL: &str = "rules=latrunculi board=6x6 goal=2, dark=1";
/// Light traps on b3 and then on e3.
pub(super) const WIN: [&str; 7] = ["a2-a3", "b5-b3", "c2-c3", "e5-e3", "d2-d3", "a5-a4", "f2-f3"];

impl Tab {
    /// Plays for the person and the computer in turn.
    pub(super) fn play_both(&mut self, moves: &[&str]) {
        for text in moves {
            match computer::question(self.state.controller().unwrap()) {
                Some(question) => assert!(self.change(|state| {
                    computer::answer(&mut state.game.as_mut().unwrap().controller, question, text)
                })),
                None => self.play(text),
            }
        }
    }

    /// The person offers it, and the computer accepts.
    fn agree_draw(&mut self) {
        self.change(|state| opening::offer(state, Offer::Draw));
        self.play_both(&["yes"]);
    }

    pub(super) fn harder(&self) -> Option<Level> {
        opponent::next_step(&self.state)?.harder
    }

    /// Opens New game, makes these changes, and presses Start.
    pub(super) fn start_with(&mut self, changes: impl IntoIterator<Item = FormChange>) {
        self.change(|state| {
            new_game::ask_for_another(state);
            changes.into_iter().for_each(|change| new_game::change(state, change));
            let Some(Dialog::NewGame(form)) = state.navigation.dialog.take() else { panic!() };
            new_game::start(state, *form);
        });
    }

    pub(super) fn rated_games(&self) -> usize {
        self.state.results.rating(Latrunculi).games()
    }
}

#[test]
fn a_clear_win_is_rated_once_and_the_next_level_is_offered_and_remembered() {
    let browser = Browser::default();
    let mut tab = browser.open(SMALL);
    tab.play_both(&WIN);
    tab.reload();
    let history = tab.state.results.rating(Latrunculi).history().to_vec();
    assert!(history.len() == 2 && history[1] > history[0], "{history:?}");
    assert_eq!(opponent::rating_news(&tab.state), Some(Ok(history[1])));
    assert_eq!(tab.harder(), Some(Level::ALL[2]));
    tab.change(|state| {
        opponent::remember(
            state,
            &opponent::game_of(state, Preset::quick(Latrunculi).rules()).against(Level::ALL[4]),
            false,
        )
    });
    let home = browser.open("");
    assert_eq!(
        GameKind::BOTH
            .map(|game| opponent::game_of(&home.state, Preset::quick(game).rules()).opponent()),
        [4, 0].map(|index| Some(Level::ALL[index]))
    );
    assert_eq!(
        opponent::game_of(&browser.open("dark=5").state, Preset::quick(Latrunculi).rules())
            .opponent(),
        Some(Level::ALL[5])
    );
    tab.change(|state| opponent::play_next(state, NextGame::Onwards));
    assert_eq!(
        opponent::game_of(&browser.open("").state, Preset::quick(Latrunculi).rules()).opponent(),
        Some(Level::ALL[2])
    );
}

#[test]
fn a_game_with_help_is_not_rated_even_after_a_reload() {
    let helps: [fn(&mut Tab); 3] = [
        |tab| tab.change(opponent::note_help),
        |tab| {
            tab.change(lusoria::app::analysis::replay);
            tab.change(opponent::note_help);
            tab.change(navigation::leave);
        },
        |tab| {
            tab.act(Action::Undo);
            tab.play_both(&WIN[..2]);
        },
    ];
    for help in helps {
        let mut tab = Browser::default().open(SMALL);
        tab.play_both(&WIN[..2]);
        help(&mut tab);
        tab.reload();
        tab.play_both(&WIN[2..]);
        assert_eq!(tab.state.controller().unwrap().primary(), Some(Primary::Rematch));
        assert_eq!((tab.rated_games(), tab.harder()), (0, None));
        assert_eq!(opponent::rating_news(&tab.state), Some(Err(Unrated::Helped)));
    }
}

#[test]
fn a_kiosk_an_unequal_game_and_a_game_given_up_at_once_are_not_rated() {
    for (attributes, moves, rated) in [
        (SMALL, 2, 1),
        (SMALL, 0, 0),
        ("rules=latrunculi board=6x6, kiosk=on, dark=2", 2, 0),
        ("rules=latrunculi board=6x6 dark=10, dark=2", 2, 0),
    ] {
        let mut tab = Browser::default().open(attributes);
        tab.play_both(&WIN[..moves]);
        tab.act(Action::Resign(Side::Light));
        assert_eq!(tab.rated_games(), rated, "{attributes}");
    }
}

#[test]
fn a_draw_is_rated_only_after_a_fight_in_the_open() {
    let wall = ["a2-a3", "h7-h6", "a1-a2", "h6-h5", "b1-a1", "h5-h6", "a1-b1", "h6-h5"];
    let opened = [&wall[..], &["c2-c5", "h5-h6"]].concat();
    let fight = ["b2-b3", "c5-c3", "d2-d3", "f5-f4", "e2-e4", "a5-a4"];
    for (rules, moves, expected) in [
        ("latrunculi goal=6", &wall[..], Some(Unrated::DrawBehindWall)),
        ("latrunculi goal=6", &opened[..], Some(Unrated::DrawBehindWall)),
        ("kowalski", &["a1-a2", "a8-a7"][..], Some(Unrated::DrawWithoutCapture)),
        ("latrunculi board=6x6", &fight[..], None),
    ] {
        let mut tab = Browser::default().open(&format!("rules={rules}, dark=6"));
        tab.play_both(moves);
        assert_eq!(opponent::rating_news(&tab.state), None);
        tab.agree_draw();
        assert_eq!(opponent::rating_news(&tab.state).unwrap().err(), expected, "{moves:?}");
        assert_eq!(tab.rated_games(), usize::from(expected.is_none()));
    }
}

#[test]
fn a_draw_by_the_limit_behind_a_wall_is_not_rated() {
    let mut tab = Browser::default().open("rules=latrunculi limit=20, dark=6");
    tab.play_both(&["a2-a3", "h7-h6", "a1-a2", "h6-h5"]);
    for _ in 0..4 {
        tab.play_both(&["b1-a1", "h5-h6", "a1-b1", "h6-h5"]);
    }
    assert_eq!(opponent::rating_news(&tab.state), Some(Err(Unrated::DrawBehindWall)));
    assert_eq!(tab.rated_games(), 0);
}

#[test]
fn a_drawn_race_is_not_rated() {
    let mut tab = Browser::default().open("rules=scripta pieces=5, dark=6, seed=4");
    while tab.moves().len() < 2 || computer::question(tab.state.controller().unwrap()).is_some() {
        match tab.state.controller().unwrap().session().legal_moves().first() {
            Some(first) => tab.play_both(&[&first.to_string()]),
            None => tab.act(Action::Primary),
        }
    }
    tab.agree_draw();
    assert_eq!(opponent::rating_news(&tab.state), Some(Err(Unrated::DrawnRace)));
}

#[test]
fn the_end_of_a_game_says_why_it_is_not_rated() {
    let own_start = "rules=latrunculi board=6x6, dark=2, position=xx..../....../....../....../....../oo.... light 0";
    for (attributes, expected) in [
        (SMALL, Some(Err(Unrated::TooShort))),
        ("rules=latrunculi board=6x6 dark=10, dark=2", Some(Err(Unrated::UnequalArmies))),
        (own_start, Some(Err(Unrated::OwnPosition))),
        ("rules=latrunculi, kiosk=on, dark=2", None),
        (super::TWO_PEOPLE, None),
    ] {
        let mut tab = Browser::default().open(attributes);
        tab.act(Action::Resign(Side::Light));
        assert_eq!(opponent::rating_news(&tab.state), expected, "{attributes}");
    }
}

#[test]
fn a_matched_opponent_follows_the_rating() {
    let mut tab = Browser::default().open("rules=latrunculi board=6x6 goal=2");
    tab.start_with([FormChange::Player(Side::Dark, Player::Matched)]);
    let opponent =
        |tab: &Tab| tab.state.controller().unwrap().session().setup().opponent().unwrap();
    assert_eq!(opponent(&tab), Level::DEFAULT);
    tab.play_both(&WIN);
    assert_eq!(tab.harder(), None);
    tab.act(Action::Primary);
    assert!(opponent(&tab) > Level::DEFAULT);
    assert_eq!(
        opponent::game_of(&tab.state, Preset::quick(Latrunculi).rules()).opponent(),
        Some(opponent(&tab))
    );
}

#[test]
fn a_stored_rating_and_a_level_in_tenths_open_whole() {
    let mut tab = Browser::default().open("");
    tab.import(include_str!("../../data/stored/backup-rated.json"));
    let (save, session) = library::stored_game(&mut tab.state, "7c1dffeabb2d24e4").unwrap();
    assert_eq!((save.labels.helped, session.setup().opponent()), (Some(true), Level::parse("3.5")));
    let history = tab.state.results.rating(Latrunculi).history().to_vec();
    assert!(history.len() == 2 && history[1] < history[0], "{history:?}");
    assert!(opponent::wants_matching(&tab.state, GameKind::Scripta));
    assert_eq!(tab.state.progress.days, ["2026-12-29"]);
}

/// The results are drawn from the ladder's Elo. `tests/bench/matching.rs` plays real games.
#[test]
fn a_player_of_any_level_scores_about_half_after_ten_games() {
    const PLAYERS: usize = 400;
    for game in GameKind::BOTH {
        let step = f64::from(elo_a_level(Preset::quick(game).rules()));
        for level in Level::ALL.into_iter().skip(1) {
            let expected = |rating: &Rating| {
                1.0 / (1.0 + 10f64.powf((rating.matched().value() - level.value()) * step / 400.0))
            };
            let second_ten = |player| {
                let mut rating = Rating::new(game);
                let chances = (0..20).map(|number| {
                    let luck = (Seed(3).for_computer(player, number) % 1000) as f64 / 1000.0;
                    let chance = expected(&rating);
                    rating.add(rating.matched(), 2 * u8::from(luck < chance));
                    chance
                });
                chances.collect::<Vec<_>>()[10..].iter().sum::<f64>() / 10.0
            };
            let score = (0..PLAYERS).map(second_ten).sum::<f64>() / PLAYERS as f64;
            assert!((0.4..=0.6).contains(&score), "{game:?} {level}: {score}");
        }
    }
}

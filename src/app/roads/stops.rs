//! The stops of the two roads. Saves, laurels and class links hold their ids, so an id keeps its meaning.

use crate::games::GameKind::{self, Latrunculi, Scripta};
use crate::games::{Rules, valid};
use crate::opponents::Opponent;
use crate::session::{Seat, Setup};
use crate::teach::feat::Feat;

const VALID: &str = "the stops are tested";
const ROME: &str = "rome";
/// A stop has so many positions in its lesson, and so many puzzles.
const TASKS_OF_A_KIND: u8 = 3;

/// A place where a board was found, and what is played there.
#[derive(Debug, PartialEq, Eq)]
pub struct Stop {
    pub game: GameKind,
    /// Along its road, from 1. Its lesson and puzzles have the same number.
    pub number: u8,
    pub place: &'static str,
    opponent: &'static str,
    options: &'static str,
    /// The words of the board that was found there, as a value of the setting.
    pub inscription: Option<&'static str>,
}

static STOPS: [Stop; 12] = [
    stop(Latrunculi, 1, "newstead", "tertia", "limit=30 at-limit=ground goal=3"),
    stop(Latrunculi, 2, "vindolanda", "bato", "limit=40 at-limit=ground goal=6"),
    stop(Latrunculi, 3, "stanway", "hanno", "ruleset=piso board=6x6 pieces=9 goal=4"),
    stop(Latrunculi, 4, "poprad", "belica", "board=10x9 limit=40 at-limit=ground goal=5"),
    stop(Latrunculi, 5, "athens", "dion", "ruleset=kowalski goal=4"),
    stop(Latrunculi, 6, ROME, "isidora", "dux=on limit=30 at-limit=ground goal=5"),
    stop(Scripta, 1, "qustul", "tertia", "entry=spread pieces=3"),
    stop(Scripta, 2, "tripolis", "bato", "entry=spread pieces=4"),
    stop(Scripta, 3, "athens", "hanno", "ruleset=tabula pieces=5"),
    stop(Scripta, 4, "timgad", "belica", "entry=spread bear-off=free pieces=4").inscribed("venari"),
    stop(Scripta, 5, "ostia", "dion", "ruleset=ostia pieces=5"),
    stop(Scripta, 6, ROME, "isidora", "pieces=5").inscribed("parthi"),
];

const fn stop(
    game: GameKind,
    number: u8,
    place: &'static str,
    opponent: &'static str,
    options: &'static str,
) -> Stop {
    Stop { game, number, place, opponent, options, inscription: None }
}

impl Stop {
    const fn inscribed(self, words: &'static str) -> Stop {
        Stop { inscription: Some(words), ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Stop> {
        STOPS.iter()
    }

    /// In the order in which they are travelled.
    pub fn of(game: GameKind) -> impl Iterator<Item = &'static Stop> {
        Stop::all().filter(move |stop| stop.game == game)
    }

    pub fn named(id: &str) -> Option<&'static Stop> {
        Stop::all().find(|stop| stop.id() == id)
    }

    /// The one whose lesson or puzzles have this task.
    pub fn with_task(name: &str) -> Option<&'static Stop> {
        Stop::all().find(|stop| stop.tasks().iter().any(|task| task == name))
    }

    /// Like `scripta-timgad`.
    pub fn id(&self) -> String {
        format!("{}-{}", self.game.name(), self.place)
    }

    pub fn is_rome(&self) -> bool {
        self.place == ROME
    }

    pub fn opponent(&self) -> Opponent {
        Opponent::named(self.opponent).expect(VALID)
    }

    pub fn feat(&self) -> Feat {
        Feat::of(self.opponent, self.game).expect(VALID)
    }

    pub fn rules(&self) -> Rules {
        valid(format!("{} {}", self.game.name(), self.options).parse())
    }

    /// The player has Light.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.rules());
        setup.seats.dark = Seat::of(self.opponent());
        setup
    }

    /// The names of its lesson's positions. Rome has no lesson of its own.
    pub fn lesson(&self) -> Vec<String> {
        if self.is_rome() { Vec::new() } else { self.task_names("advice") }
    }

    pub fn puzzles(&self) -> Vec<String> {
        self.task_names("practice")
    }

    /// The lesson, and then the puzzles.
    pub fn tasks(&self) -> Vec<String> {
        let mut tasks = self.lesson();
        tasks.append(&mut self.puzzles());
        tasks
    }

    fn task_names(&self, kind: &str) -> Vec<String> {
        let name = |position| format!("{}-{kind}-{}-{position}", self.game.name(), self.number);
        (1..=TASKS_OF_A_KIND).map(name).collect()
    }
}

//! The line engine of `docs/reference/protocol.md`, for the command line and the worker alike.

mod arguments;
mod thinking;

use crate::ai::{BothGames, Level, Repertoire};
use crate::games::{
    Game, GameKind, Move, NotationError, Outcome, Position, PositionError, Refusal, Roll, Rules,
    RulesError, Side, excerpt, whole_number,
};
use crate::opponents::Opponent;
use arguments::{ArgumentError, Arguments};
use thinking::Thinking;

/// The longest command, in bytes.
pub const LONGEST_LINE: usize = 4096;
/// Each further move takes about forty times as long.
const DEEPEST_PERFT: u32 = 6;
const USUAL_LINES: usize = 3;

/// Milliseconds since any fixed moment.
pub type Clock = fn() -> f64;

pub struct Engine<R = BothGames> {
    position: Position,
    clock: Clock,
    thinking: Option<Thinking<R>>,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("a command is at most {LONGEST_LINE} bytes long")]
    TooLong,
    #[error(
        "`{0}` is not a command: the commands are rules, position, show, result, moves, play, perft, opponents, go, analyse and accepts"
    )]
    UnknownCommand(String),
    #[error("`{0}` takes nothing after it")]
    Surplus(String),
    #[error("this engine does not play {}", .0.name())]
    OtherGame(GameKind),
    #[error("perft takes a depth from 0 to {DEEPEST_PERFT}")]
    PerftDepth,
    #[error("perft counts moves of Latrunculi only")]
    PerftGame,
    #[error("go needs a level or an opponent, like `go level=3` or `go opponent=hanno`")]
    NoLevel,
    #[error("go takes a level or an opponent, but not both")]
    LevelAndOpponent,
    #[error("accepts takes `draw` or `single`, and the side that is asked: `accepts draw dark`")]
    Accepts,
    #[error(transparent)]
    Argument(#[from] ArgumentError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Engine {
    pub fn new(clock: Clock) -> Engine {
        Engine::with_repertoire(clock)
    }
}

impl<R: Repertoire> Engine<R> {
    /// It begins with the standard rules of the first game that it has.
    pub fn with_repertoire(clock: Clock) -> Self {
        let game =
            if R::has(GameKind::Latrunculi) { GameKind::Latrunculi } else { GameKind::Scripta };
        let position = R::ruleset(&game.standard_rules()).start();
        Engine { position, clock, thinking: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    fn game(&self) -> &dyn Game {
        R::game(&self.position)
    }

    /// Answers one command, however long that takes.
    pub fn answer(&mut self, line: &str) -> String {
        let mut answer = self.begin(line);
        loop {
            match answer {
                Some(answer) => return answer,
                None => answer = self.resume(),
            }
        }
    }

    /// Takes a command, and drops any search in progress. `None` means that a search has started:
    /// call [`Engine::resume`] until it answers.
    pub fn begin(&mut self, line: &str) -> Option<String> {
        self.thinking = None;
        self.execute(line).unwrap_or_else(|error| Some(format!("error: {error}")))
    }

    /// Runs one slice of the search.
    pub fn resume(&mut self) -> Option<String> {
        let answer = self.thinking.as_mut()?.resume(self.clock)?;
        self.thinking = None;
        Some(answer)
    }

    fn execute(&mut self, line: &str) -> Result<Option<String>, Error> {
        if line.len() > LONGEST_LINE {
            return Err(Error::TooLong);
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        Ok(Some(match command.to_ascii_lowercase().as_str() {
            "rules" => self.set(Self::start(rest.parse()?)?),
            "position" => self.set(R::ruleset(&self.game().rules()).parse_position(rest)?),
            "show" | "result" | "opponents" if !rest.is_empty() => {
                return Err(Error::Surplus(command.into()));
            }
            "show" => self.game().to_string(),
            "result" => Outcome::text(self.game().outcome()),
            "opponents" => Opponent::list(),
            "moves" => self.moves(rest.parse()?)?,
            "play" => {
                self.position = self.game().try_play(&rest.parse()?)?;
                self.game().to_string()
            }
            "perft" => self.perft(rest)?.to_string(),
            "accepts" => (if self.accepts(rest)? { "yes" } else { "no" }).to_owned(),
            "go" => {
                let go = Arguments::parse(
                    rest,
                    &["level", "opponent", "dice", "ms", "nodes", "seed", "score", "left"],
                )?;
                let level = match (go.level, go.opponent) {
                    (Some(level), None) => level,
                    (None, Some(opponent)) => opponent.level(),
                    (None, None) => return Err(Error::NoLevel),
                    (Some(_), Some(_)) => return Err(Error::LevelAndOpponent),
                };
                return self.think(level, &go).map(|()| None);
            }
            "analyse" | "analyze" => {
                let mut analyse =
                    Arguments::parse(rest, &["lines", "dice", "ms", "nodes", "score"])?;
                analyse.lines.get_or_insert(USUAL_LINES);
                return self.think(Level::BEST, &analyse).map(|()| None);
            }
            _ => return Err(Error::UnknownCommand(excerpt(command))),
        }))
    }

    fn start(rules: Rules) -> Result<Position, Error> {
        if !R::has(rules.kind()) {
            return Err(Error::OtherGame(rules.kind()));
        }
        Ok(R::ruleset(&rules).start())
    }

    fn set(&mut self, position: Position) -> String {
        self.position = position;
        "ok".to_owned()
    }

    fn moves(&self, roll: Roll) -> Result<String, Error> {
        self.game().rules().check_roll(roll)?;
        let moves: Vec<_> = self.game().legal_moves(roll).iter().map(Move::to_string).collect();
        Ok(if moves.is_empty() { "none".to_owned() } else { moves.join(", ") })
    }

    fn perft(&self, depth: &str) -> Result<u64, Error> {
        let depth = whole_number(depth).filter(|&depth| depth <= DEEPEST_PERFT);
        self.game().perft(depth.ok_or(Error::PerftDepth)?).ok_or(Error::PerftGame)
    }

    fn check_running(&self) -> Result<(), Refusal> {
        self.game().outcome().map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    fn think(&mut self, level: Level, arguments: &Arguments) -> Result<(), Error> {
        let request = arguments.request(level);
        self.check_running()?;
        self.game().rules().check_roll(request.roll)?;
        self.thinking = Some(Thinking::new(self.position, request, arguments.ms, (self.clock)()));
        Ok(())
    }

    fn accepts(&self, question: &str) -> Result<bool, Error> {
        let question = question.to_ascii_lowercase();
        let words: Vec<_> = question.split_whitespace().collect();
        let [offer, side, rest @ ..] = &words[..] else { return Err(Error::Accepts) };
        let side = Side::from_name(side).ok_or(Error::Accepts)?;
        let needed = Arguments::parse(&rest.join(" "), &["score"])?.points_needed;
        self.check_running()?;
        let strategy = R::strategy(&self.position);
        match *offer {
            "draw" => Ok(strategy.accepts_draw(side)),
            "single" => Ok(strategy.accepts_single_game(side, needed)),
            _ => Err(Error::Accepts),
        }
    }
}

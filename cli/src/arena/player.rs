use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use lusoria::ai::Style;
use lusoria::games::{Move, Position, Roll};
use lusoria::opponents::Opponent;
use lusoria::protocol::Engine;
use lusoria::session::History;

use super::beginners::Beginner;
use super::waller::Waller;
use super::{baselines, defender};

pub const PLAYERS: &str = "\
Players:
  \"level=6 ms=20\"                    our engine, with these arguments of `go`
  opponent=hanno                     the same, as one of the opponents, whose style is then counted
  \"baseline depth=2\"                 Latrunculi: plain alpha-beta, at a depth from 1 to 6
  defender                           Latrunculi: counts material four moves deep, and else moves at random
  \"waller [row=2] [raids=0]\"         Latrunculi: hides behind a wall, until its last few moves
  greedy                             Scripta: the best play by a simple count
  random                             any legal move
  charger                            Latrunculi: a beginner who rushes forwards
  learner                            Latrunculi: a beginner who sometimes looks for a safe move
  \"exec PROGRAM [WORDS] -- level=6\"  a program that speaks the protocol, and arguments of `go`";

/// A player as it is named on the command line.
#[derive(Clone)]
pub struct Player {
    name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Random,
    Beginner(Beginner),
    Greedy,
    Baseline {
        depth: u8,
    },
    Defender,
    Waller(Waller),
    /// Our own engine if `program` is empty.
    Engine {
        program: Vec<String>,
        arguments: String,
    },
}

/// A player in one game.
pub struct Seated<'a> {
    kind: &'a Kind,
    program: Option<Program>,
}

struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Player, String> {
        let words: Vec<&str> = name.split_whitespace().collect();
        let engine = |program: &[&str], arguments: &[&str]| Kind::Engine {
            program: program.iter().map(ToString::to_string).collect(),
            arguments: arguments.join(" "),
        };
        let names_player =
            |word: &&str| word.starts_with("level=") || word.starts_with("opponent=");
        let kind = match words[..] {
            ["random"] => Some(Kind::Random),
            ["charger"] => Some(Kind::Beginner(Beginner::CHARGER)),
            ["learner"] => Some(Kind::Beginner(Beginner::LEARNER)),
            ["greedy"] => Some(Kind::Greedy),
            ["baseline", depth] => (1..=6)
                .find(|number| depth == format!("depth={number}"))
                .map(|depth| Kind::Baseline { depth }),
            ["defender"] => Some(Kind::Defender),
            ["waller", ref rest @ ..] => Waller::parse(rest).map(Kind::Waller),
            ["exec", ref rest @ ..] => (rest.iter().rposition(|&word| word == "--"))
                .filter(|&end| end > 0)
                .map(|end| engine(&rest[..end], &rest[end + 1..])),
            _ => words.iter().any(names_player).then(|| engine(&[], &words)),
        };
        let kind = kind.ok_or_else(|| format!("this is not a player\n\n{PLAYERS}"))?;
        Ok(Player { name: words.join(" "), kind })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Player {
    /// A random first move would spoil it.
    pub fn has_own_opening(&self) -> bool {
        matches!(self.kind, Kind::Waller(_))
    }

    /// That of the opponent whom it plays as.
    pub fn style(&self) -> Option<Style> {
        let id = self.name.split(' ').find_map(|word| word.strip_prefix("opponent="))?;
        Opponent::named(id).map(Opponent::style)
    }

    pub fn sit_down(&self) -> Result<Seated<'_>> {
        let program = match &self.kind {
            Kind::Engine { program, .. } => program.split_first(),
            _ => None,
        };
        let program = program.map(|(name, words)| Program::start(name, words)).transpose()?;
        Ok(Seated { kind: &self.kind, program })
    }
}

impl Seated<'_> {
    pub fn choose(&mut self, game: &History, roll: Roll, seed: u64) -> Result<Move> {
        let position = game.position();
        match (self.kind, position) {
            (Kind::Random, _) => {
                let mut moves = position.legal_moves(roll);
                Ok(moves.swap_remove((seed % moves.len() as u64) as usize))
            }
            (Kind::Beginner(beginner), Position::Latrunculi(position)) => {
                Ok(beginner.turn(position, seed))
            }
            (Kind::Greedy, Position::Scripta(position)) => {
                Ok(baselines::greedy(position, roll, seed).written(roll))
            }
            (Kind::Baseline { depth }, Position::Latrunculi(position)) => {
                Ok(baselines::Baseline::default().turn(position, *depth, seed))
            }
            (Kind::Defender, Position::Latrunculi(position)) => {
                let is_standard = game.start().rules().is_standard();
                ensure!(is_standard, "it plays none of the scholars' rulesets");
                Ok(defender::turn(position, seed))
            }
            (Kind::Waller(waller), Position::Latrunculi(position)) => {
                Ok(waller.turn(position, seed))
            }
            (Kind::Engine { arguments, .. }, _) => {
                // Another program may know no more of the protocol than the first release did.
                let bare = History::new(*position);
                let rest = if self.program.is_some() { &bare } else { game }.go_arguments(roll);
                let go = format!("go {arguments} seed={seed}{rest}");
                self.ask([
                    format!("rules {}", position.rules()),
                    format!("position {position}"),
                    go,
                ])
            }
            _ => bail!("it does not play this game: choose the other with --rules"),
        }
    }

    fn ask(&mut self, commands: [String; 3]) -> Result<Move> {
        let (mut own, mut answer) = (Engine::new(crate::engine::clock), String::new());
        for command in commands {
            answer = match &mut self.program {
                Some(program) => program.ask(&command)?,
                None => own.answer(&command),
            };
            ensure!(
                !answer.starts_with("error"),
                "`{command}` was answered with `{}`",
                answer.trim()
            );
        }
        Ok(answer.split('|').next().unwrap_or_default().parse()?)
    }
}

impl Program {
    fn start(name: &str, words: &[String]) -> Result<Program> {
        let child =
            Command::new(name).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("`{name}` cannot be started"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        Ok(Program { child, input, output: BufReader::new(output) })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        let mut answer = String::new();
        let read =
            writeln!(self.input, "{command}").and_then(|()| self.output.read_line(&mut answer));
        ensure!(
            read.is_ok_and(|bytes| bytes > 0),
            "the program ended without answering `{command}`"
        );
        Ok(answer)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

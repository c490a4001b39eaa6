use std::io::{self, BufRead, Read, Write};
use std::sync::LazyLock;
use std::time::Instant;

use lusoria::protocol::{Engine, LONGEST_LINE};

pub const COMMANDS: &str = "\
Commands:
  rules scripta dice=2    choose the game and its options
  position TEXT           set the position
  show                    print the position
  result                  print the result, or none
  moves [ROLL]            list the legal moves
  play MOVE               play a move, like a2-a5 or 65 6:1-7 5:1-6
  perft DEPTH             count move sequences (Latrunculi)
  opponents               list the opponents, weakest first
  go level=0..6|opponent=ID [dice=ROLL] [ms=N] [nodes=N] [seed=N] [score=2-3/5] [left=a2,c5]
                          print the computer's move
  analyse [lines=N] [dice=ROLL] [ms=N] [nodes=N] [score=2-3/5]
                          print the best moves, their values and what may follow
  accepts draw|single SIDE [score=2-3/5]
                          print whether that side would take the offer";

pub fn clock() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed().as_secs_f64() * 1000.0
}

pub fn run() -> anyhow::Result<()> {
    let mut engine = Engine::new(clock);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut input)? {
        writeln!(output, "{}", engine.answer(&line))?;
        output.flush()?;
    }
    Ok(())
}

/// Keeps only enough of an overlong line for the engine to refuse it.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

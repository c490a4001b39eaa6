use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use lusoria::games::Outcome;
use lusoria::session::record::{Fault, LONGEST_RECORD, Record};

pub fn run(path: &Path) -> anyhow::Result<()> {
    let record = read(path).with_context(|| path.display().to_string())?;
    let mut output = io::stdout().lock();
    for game in &record.games {
        writeln!(output, "{}", game.history.position())?;
        writeln!(output, "{}", Outcome::text(game.history.outcome()))?;
    }
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<Record> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(LONGEST_RECORD as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LONGEST_RECORD {
        bail!(Fault::TooLong);
    }
    // A byte order mark overrules the guess.
    let (text, _, _) = likely_encoding(&bytes).decode(&bytes);
    Ok(text.parse()?)
}

/// Notation is ASCII, so in UTF-16 about every other byte is zero.
fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero = |start| {
        bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail};
use encoding_rs::Encoding;
use lusoria::games::Outcome;
use lusoria::session::record::{Fault, LONGEST_RECORD, Record, likely_encoding};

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
    let encoding = Encoding::for_label(likely_encoding(&bytes).as_bytes());
    let (text, _, _) = encoding.context("the encoding is unknown")?.decode(&bytes);
    Ok(text.parse()?)
}

use std::fmt::{self, Write};

use super::{Bitboard, Position, Rules};
use crate::games::{Piece, PositionError, Side, Square, excerpt, whole_number};

impl Position {
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let [rows, turn, quiet] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(PositionError::Shape { example: Position::start(rules).to_string() });
        };
        let unreadable = |word| PositionError::Unreadable(excerpt(word));
        let mut position = Position::empty(rules);
        position.turn = Side::from_name(turn).ok_or_else(|| unreadable(turn))?;
        position.quiet = whole_number(quiet).ok_or_else(|| unreadable(quiet))?;
        position.read_rows(rows)?;
        position.check_armies()?;
        Ok(position)
    }

    fn read_rows(&mut self, text: &str) -> Result<(), PositionError> {
        if let Some(symbol) = text.chars().find(|&symbol| !"oxOX./".contains(symbol)) {
            return Err(PositionError::Unreadable(excerpt(&symbol.to_string())));
        }
        let (rows, columns) = (self.rules.rows(), self.rules.columns());
        if text.split('/').count() != usize::from(rows)
            || text.split('/').any(|row| row.len() != usize::from(columns))
        {
            return Err(PositionError::Size { rows, columns });
        }
        for (row, rank) in text.rsplit('/').zip(0..) {
            for (symbol, file) in row.chars().zip(0..).filter(|&(symbol, _)| symbol != '.') {
                let square = Bitboard::at(Square { file, rank }.index());
                let side = if matches!(symbol, 'o' | 'O') { Side::Light } else { Side::Dark };
                self.armies[side] |= square;
                if symbol.is_ascii_uppercase() {
                    self.duces |= square;
                }
            }
        }
        Ok(())
    }

    fn check_armies(&self) -> Result<(), PositionError> {
        if self.vacant() == self.board {
            return Err(PositionError::NoPieces);
        }
        match (self.rules.has_dux(), self.duces.is_empty()) {
            (false, false) => return Err(PositionError::UnwantedDux),
            (true, true) => return Err(PositionError::NoDux),
            _ => {}
        }
        for side in Side::BOTH {
            let (found, allowed) = (self.armies[side].len(), self.rules.army(side).into());
            if found > allowed {
                return Err(PositionError::PieceCount { side, found, allowed });
            }
            if self.dux(side).len() > 1 {
                return Err(PositionError::SecondDux(side));
            }
        }
        Ok(())
    }

    fn symbol(&self, square: Square) -> char {
        let index = square.index();
        let side = Side::BOTH.into_iter().find(|&side| self.armies[side].has(index));
        side.map_or('.', |side| Piece { side, dux: self.duces.has(index) }.symbol())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in (0..self.rules.rows()).rev() {
            for file in 0..self.rules.columns() {
                f.write_char(self.symbol(Square { file, rank }))?;
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        write!(f, "{} {}", self.turn, self.quiet)
    }
}

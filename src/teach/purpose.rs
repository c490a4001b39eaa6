//! What a move is for: something that it does, and that most of the other legal moves do not.

use super::facts::Fact;

pub struct Purpose {
    pub fact: Fact,
    /// An urgent one is told however often it has been told before.
    pub is_urgent: bool,
}

/// How much of something a move does, and the fact that says so.
pub(super) type Measured = Option<(i32, Fact)>;

/// One thing that a move can do. `T` is a move, with what it leads to.
pub(super) struct Aim<T> {
    measure: fn(&T) -> Measured,
    weight: Weight,
    /// A rival that falls short by no more than this does as well.
    margin: i32,
    /// Whether it is worth saying of the move itself. Rivals are measured regardless.
    is_apt: fn(&T) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Urgent,
    Usual,
    /// Many moves do a little of it, so it comes last unless the move beats three rivals in four.
    Slight,
}

impl<T> Aim<T> {
    pub fn new(weight: Weight, measure: fn(&T) -> Measured) -> Aim<T> {
        Aim { measure, weight, margin: 0, is_apt: |_| true }
    }

    pub fn by_more_than(self, margin: i32) -> Aim<T> {
        Aim { margin, ..self }
    }

    pub fn only_if(self, is_apt: fn(&T) -> bool) -> Aim<T> {
        Aim { is_apt, ..self }
    }

    /// Also says whether it is convincing. There is none unless the move beats most of its rivals.
    fn purpose(&self, own: &T, rivals: &[T]) -> Option<(Purpose, bool)> {
        let (amount, fact) = (self.measure)(own).filter(|_| (self.is_apt)(own))?;
        let does_as_well = |rival: &&T| {
            (self.measure)(rival).is_some_and(|(other, _)| other + self.margin >= amount)
        };
        let half = rivals.len().div_ceil(2);
        let equals = rivals.iter().filter(does_as_well).take(half).count();
        let is_convincing = self.weight != Weight::Slight || 4 * equals < rivals.len();
        let purpose = Purpose { fact, is_urgent: self.weight == Weight::Urgent };
        (equals < half).then_some((purpose, is_convincing))
    }
}

/// Those of the aims that the move serves better than most of its rivals, in their order.
pub(super) fn purposes_among<T>(aims: &[Aim<T>], own: &T, rivals: &[T]) -> Vec<Purpose> {
    let (mut convincing, mut others) = (Vec::new(), Vec::new());
    for (purpose, is_convincing) in aims.iter().filter_map(|aim| aim.purpose(own, rivals)) {
        if is_convincing { &mut convincing } else { &mut others }.push(purpose);
    }
    convincing.append(&mut others);
    convincing
}

/// No more than so many, evenly spread.
pub(super) fn sample<T>(all: Vec<T>, most: usize) -> impl Iterator<Item = T> {
    let stride = all.len().div_ceil(most).max(1);
    all.into_iter().step_by(stride)
}

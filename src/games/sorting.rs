//! The standard sort is large, and is copied for each type and comparison. This one is in the
//! download once.

use std::cmp::Ordering;

/// Keeps the order of ties.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        // Each cycle of the permutation is followed once.
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            items.swap(at, source);
            at = source;
        }
    }
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    // Insertion compares least, and the lists are too short for its moves to matter.
    let mut indices: Vec<usize> = Vec::with_capacity(length);
    for index in 0..length {
        indices.insert(indices.partition_point(|&earlier| compare(earlier, index).is_le()), index);
    }
    indices
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for length in 0..60 {
            let mut ours: Vec<_> = (0..length).map(|index| (index * 7919 % 13, index)).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}

//! Groups of items that grow by merging.

/// Disjoint sets of the numbers below a length, each led by its least member.
pub struct Partition {
    parents: Vec<u32>,
}

impl Partition {
    /// Every item on its own. `length` must fit 32 bits.
    pub fn new(length: usize) -> Self {
        Self { parents: (0..length as u32).collect() }
    }

    #[inline]
    fn leader(&mut self, mut item: usize) -> usize {
        while self.parents[item] as usize != item {
            self.parents[item] = self.parents[self.parents[item] as usize];
            item = self.parents[item] as usize;
        }
        item
    }

    #[inline]
    pub fn join(&mut self, one: usize, other: usize) {
        let one = self.leader(one);
        let other = self.leader(other);
        self.parents[one.max(other)] = one.min(other) as u32;
    }

    /// Each item's group, numbered from 0 in order of first appearance, and how many there are.
    pub fn into_labels(self) -> (Vec<u32>, usize) {
        let mut labels = self.parents;
        let mut count = 0;
        for item in 0..labels.len() {
            // A parent comes before its child, so it holds its label already.
            let parent = labels[item] as usize;
            labels[item] = if parent == item { count } else { labels[parent] };
            count += u32::from(parent == item);
        }
        (labels, count as usize)
    }
}

//! A 4-ary max-heap. How it breaks ties is part of every classic board, so it is our own.

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: f64,
    pub start: u32,
    /// Lets the classic order tell a stale entry from a live one.
    pub stamp: u32,
}

#[derive(Default)]
pub struct Heap(Vec<Entry>);

impl Heap {
    pub fn push(&mut self, entry: Entry) {
        let mut hole = self.0.len();
        self.0.push(entry);
        while hole > 0 && self.0[(hole - 1) / 4].key < entry.key {
            self.0[hole] = self.0[(hole - 1) / 4];
            hole = (hole - 1) / 4;
        }
        self.0[hole] = entry;
    }

    pub fn pop(&mut self) -> Option<Entry> {
        let sinking = self.0.pop()?;
        let Some(&top) = self.0.first() else { return Some(sinking) };
        let mut hole = 0;
        loop {
            let children = 4 * hole + 1..self.0.len().min(4 * hole + 5);
            let larger = |a: usize, b: usize| if self.0[b].key > self.0[a].key { b } else { a };
            match children.reduce(larger) {
                Some(child) if self.0[child].key > sinking.key => {
                    self.0[hole] = self.0[child];
                    hole = child;
                }
                _ => break,
            }
        }
        self.0[hole] = sinking;
        Some(top)
    }
}

//! Many short lists in one allocation.

use std::ops::{Index, Range};

use daedal_grid::Limit;

/// Numbered lists, each of which is set once.
pub(super) struct Lists<T> {
    ranges: Vec<Range<u32>>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    /// `count` empty lists.
    pub fn new(count: usize) -> Self {
        Self { ranges: vec![0..0; count], items: Vec::new() }
    }

    /// Fills list `number`.
    pub fn set(&mut self, number: u32, items: impl IntoIterator<Item = T>) -> Result<(), Limit> {
        let start = self.items.len() as u32;
        self.items.extend(items);
        let end = u32::try_from(self.items.len()).map_err(|_| Limit::Memory)?;
        self.ranges[number as usize] = start..end;
        Ok(())
    }

    /// Adds a list after the last, and gives its number.
    pub fn push(&mut self, items: impl IntoIterator<Item = T>) -> Result<u32, Limit> {
        let number = u32::try_from(self.ranges.len()).map_err(|_| Limit::Memory)?;
        self.ranges.push(0..0);
        self.set(number, items)?;
        Ok(number)
    }

    /// The items of a list, each with its number among the items of all the lists, in the order set.
    #[inline]
    pub fn numbered(&self, number: u32) -> impl Iterator<Item = (&T, u32)> {
        self[number].iter().zip(self.ranges[number as usize].start..)
    }

    /// Gives back the room that was kept for more.
    pub fn shrink_to_fit(&mut self) {
        self.ranges.shrink_to_fit();
        self.items.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.ranges[..]) + size_of_val(&self.items[..])
    }
}

impl<T> Index<u32> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, number: u32) -> &[T] {
        let range = &self.ranges[number as usize];
        &self.items[range.start as usize..range.end as usize]
    }
}

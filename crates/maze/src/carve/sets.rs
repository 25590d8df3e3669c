//! Which cells are already joined: a union-find forest.

use daedal_grid::Limit;

/// For each member its parent or, for the head of a set, minus the set's size.
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    /// Every member alone.
    pub fn new(members: usize) -> Self {
        Self(vec![-1; members])
    }

    /// The same, for so many members that there may not be memory for them.
    pub fn try_new(members: usize) -> Result<Self, Limit> {
        let mut parents = Vec::new();
        parents.try_reserve_exact(members).map_err(|_| Limit::Memory)?;
        parents.resize(members, -1);
        Ok(Self(parents))
    }

    /// The member that stands for this one's set.
    #[inline]
    pub fn head(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[member]) {
            if self.0[parent] >= 0 {
                self.0[member] = self.0[parent];
            }
            member = parent;
        }
        member
    }

    /// Merges two members' sets, and says whether they were apart.
    #[inline(always)]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let one = self.head(one);
        let other = self.head(other);
        if one != other {
            let (larger, smaller) =
                if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        one != other
    }
}

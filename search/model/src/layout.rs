//! Lays named tables out one after another in a flat run of weights.

/// A table of weights with `AXES` indices.
#[derive(Clone, Copy)]
pub(crate) struct Block<const AXES: usize> {
    start: usize,
    sizes: [usize; AXES],
}

impl<const AXES: usize> Block<AXES> {
    pub(crate) const fn new(start: usize, sizes: [usize; AXES]) -> Self {
        Self { start, sizes }
    }

    pub(crate) const fn end(self) -> usize {
        let (mut len, mut axis) = (1, 0);
        while axis < AXES {
            len *= self.sizes[axis];
            axis += 1;
        }
        self.start + len
    }

    /// The first place that differs from this one only in the last index, if it is in this table.
    pub(crate) fn first_of_run(self, place: usize) -> Option<usize> {
        self.indices(place).map(|indices| place - indices[AXES - 1])
    }

    /// The indices of the weight at `place`, if it is in this table.
    pub(crate) fn indices(self, place: usize) -> Option<[usize; AXES]> {
        let mut offset = (self.start..self.end()).contains(&place).then(|| place - self.start)?;
        let mut indices = [0; AXES];
        for axis in (0..AXES).rev() {
            (indices[axis], offset) = (offset % self.sizes[axis], offset / self.sizes[axis]);
        }
        Some(indices)
    }

    /// The place of one weight.
    #[inline(always)]
    pub(crate) const fn at(self, indices: [usize; AXES]) -> usize {
        self.start + self.offset(indices)
    }

    /// The place of one weight, where an index beyond its axis counts as the last.
    #[inline(always)]
    pub(crate) fn capped(self, mut indices: [usize; AXES]) -> usize {
        for (index, size) in indices.iter_mut().zip(self.sizes) {
            *index = (*index).min(size - 1);
        }
        self.at(indices)
    }

    /// The place of one weight, counted from the table's start.
    #[inline(always)]
    pub(crate) const fn offset(self, indices: [usize; AXES]) -> usize {
        let mut offset = 0;
        let mut axis = 0;
        while axis < AXES {
            debug_assert!(indices[axis] < self.sizes[axis]);
            offset = offset * self.sizes[axis] + indices[axis];
            axis += 1;
        }
        offset
    }
}

/// Declares a [`Block`] for each table, and `$total` as the length of them all.
macro_rules! layout {
    ($(#[$total_doc:meta])* $total:ident = $($tables:tt)*) => {
        layout!(@from 0, [$(#[$total_doc])* $total], $($tables)*);
    };
    (@from $start:expr, $total:tt, $(#[$doc:meta])* $name:ident $sizes:tt, $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: $crate::layout::Block<{ $sizes.len() }> =
            $crate::layout::Block::new($start, $sizes);
        layout!(@from $name.end(), $total, $($rest)*);
    };
    (@from $start:expr, [$(#[$doc:meta])* $total:ident],) => {
        $(#[$doc])*
        pub const $total: usize = $start;
    };
}

pub(crate) use layout;

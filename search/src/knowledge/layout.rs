//! Lays named tables out one after another in a flat run of weights.

/// A table of weights with `AXES` indices.
#[derive(Clone, Copy)]
pub(super) struct Block<const AXES: usize> {
    start: usize,
    sizes: [usize; AXES],
}

impl<const AXES: usize> Block<AXES> {
    pub(super) const fn new(start: usize, sizes: [usize; AXES]) -> Self {
        Self { start, sizes }
    }

    pub(super) const fn end(self) -> usize {
        let (mut len, mut axis) = (1, 0);
        while axis < AXES {
            len *= self.sizes[axis];
            axis += 1;
        }
        self.start + len
    }

    /// The place of one weight.
    #[inline(always)]
    pub(super) fn at(self, indices: [usize; AXES]) -> usize {
        let mut offset = 0;
        for (index, size) in indices.into_iter().zip(self.sizes) {
            debug_assert!(index < size);
            offset = offset * size + index;
        }
        self.start + offset
    }
}

/// Declares a [`Block`] for each table, and `$total` as the length of them all.
macro_rules! layout {
    ($(#[$total_doc:meta])* $total:ident = $($tables:tt)*) => {
        layout!(@from 0, [$(#[$total_doc])* $total], $($tables)*);
    };
    (@from $start:expr, $total:tt, $(#[$doc:meta])* $name:ident $sizes:tt, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: $crate::knowledge::layout::Block<{ $sizes.len() }> =
            $crate::knowledge::layout::Block::new($start, $sizes);
        layout!(@from $name.end(), $total, $($rest)*);
    };
    (@from $start:expr, [$(#[$doc:meta])* $total:ident],) => {
        $(#[$doc])*
        pub const $total: usize = $start;
    };
}

pub(super) use layout;

use std::fmt::Debug;

/// The cost of an edge or a path: an unsigned integer whose sums never wrap.
pub trait Cost: Copy + Ord + Debug {
    /// The cost of standing still.
    const ZERO: Self;
    /// The type's largest value, which stands for "cannot be reached".
    const INFINITE: Self;

    /// The sum, or [`INFINITE`](Self::INFINITE) if that does not fit.
    fn plus(self, other: Self) -> Self;

    /// This cost as a `u64`.
    fn widen(self) -> u64;

    /// A `u64` as this type, or [`INFINITE`](Self::INFINITE) if it does not fit.
    fn narrow(cost: u64) -> Self;
}

macro_rules! costs {
    ($($integer:ty),*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const INFINITE: Self = Self::MAX;

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline]
            fn widen(self) -> u64 {
                self as u64
            }

            #[inline]
            fn narrow(cost: u64) -> Self {
                cost.min(Self::MAX as u64) as Self
            }
        }
    )*};
}

costs!(u8, u16, u32, u64, usize);

use std::fmt::{Debug, Display};

use crate::Sealed;

/// The cost of a move or a path: a primitive integer, whose sums never wrap.
///
/// No other type can be a cost, since the search relies on whole numbers to be exact. To search
/// with fractions, scale them up first.
///
/// ```compile_fail,E0277
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
/// struct Float(u64); // The bits of an `f64`.
/// # impl std::fmt::Display for Float {
/// #     fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { self.0.fmt(f) }
/// # }
///
/// impl search::Cost for Float {
///     // ...
/// #   const ZERO: Self = Self(0);
/// #   const INFINITE: Self = Self(f64::INFINITY.to_bits());
/// #   fn plus(self, _: Self) -> Self { self }
/// #   fn widen(self) -> u64 { 0 }
/// #   fn narrow(_: u64) -> Self { Self(0) }
/// }
/// ```
pub trait Cost: Copy + Ord + Debug + Display + Sealed {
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
        impl Sealed for $integer {}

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

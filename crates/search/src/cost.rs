use std::fmt::{Debug, Display};

use crate::Sealed;

/// The cost of a move or a path: a primitive integer, whose sums never wrap. It may be signed, but
/// a move with a negative price is an [error](crate::Error::NegativePrice).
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
/// #   const IS_SIGNED: bool = false;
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
    /// Whether the type has negative values.
    const IS_SIGNED: bool;

    /// The sum, or [`INFINITE`](Self::INFINITE) if that does not fit.
    fn plus(self, other: Self) -> Self;

    /// This cost as a `u64`, or `u64::MAX` if it does not fit.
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
            const IS_SIGNED: bool = Self::MIN != 0;

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline]
            fn widen(self) -> u64 {
                u64::try_from(self).unwrap_or(u64::MAX)
            }

            #[inline]
            fn narrow(cost: u64) -> Self {
                Self::try_from(cost).unwrap_or(Self::MAX)
            }
        }
    )*};
}

costs!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

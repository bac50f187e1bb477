use fearless_simd::{Level, dispatch};

/// Which vector and bit instructions to use. Every choice gives the same results.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Level);

impl Vectors {
    /// The best that this processor has.
    pub fn detect() -> Self {
        Self(Level::new())
    }

    /// Only those that every processor of this family has.
    pub fn portable() -> Self {
        Self(Level::baseline())
    }

    /// These instructions as `fearless_simd` names them, for work that uses its vector types:
    /// `dispatch!(vectors.level(), simd => work(simd))`.
    #[inline(always)]
    pub fn level(self) -> Level {
        self.0
    }

    /// Runs `work`, compiled for these instructions. Only what is inlined into it gains, so mark
    /// the closure and its callees `#[inline(always)]`.
    #[inline(always)]
    pub fn run<Output>(self, work: impl FnOnce() -> Output) -> Output {
        dispatch!(self.0, _ => work())
    }
}

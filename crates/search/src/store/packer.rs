//! Hashes a state with `ahash`, after packing its small fields together.

use std::hash::{BuildHasher, Hash, Hasher};

use ahash::{AHasher, RandomState};

/// Fixed keys cost nothing to set up, which matters in a tiny search. These are digits of pi.
const KEYS: RandomState = RandomState::with_seeds(31_415, 92_653, 58_979, 32_384);

#[inline(always)]
pub fn hash_of(state: &impl Hash) -> u32 {
    let mut packer = Packer { hasher: KEYS.build_hasher(), word: 0, bits: 0 };
    state.hash(&mut packer);
    packer.finish() as u32
}

/// `ahash` multiplies once for each field, however small. This gives it 128 bits at once, so that a
/// state such as `(i32, i32, u8)` takes one multiplication in place of three.
#[derive(Clone)]
struct Packer {
    hasher: AHasher,
    word: u128,
    /// How much of `word` is in use. For most states the compiler knows this at every step.
    bits: u32,
}

impl Packer {
    #[inline(always)]
    fn pack(&mut self, field: u64, bits: u32) {
        if self.bits + bits > u128::BITS {
            self.hasher.write_u128(self.word);
            (self.word, self.bits) = (0, 0);
        }
        self.word |= u128::from(field) << self.bits;
        self.bits += bits;
    }
}

macro_rules! packed {
    ($($method:ident: $field:ty),*) => {$(
        #[inline(always)]
        fn $method(&mut self, field: $field) {
            self.pack(field as u64, <$field>::BITS);
        }
    )*};
}

impl Hasher for Packer {
    packed!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64, write_usize: usize);

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.hasher.write(bytes);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        let mut hasher = self.hasher.clone();
        hasher.write_u128(self.word);
        hasher.finish()
    }
}

use fearless_simd::Level;

/// How wide the vector instructions of a search may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// Only what every processor of the compilation target has.
    Scalar,
    /// 256-bit vectors, with the rest of x86-64-v3.
    Avx2,
    /// 512-bit vectors, as on Ice Lake, Zen 4 and later.
    Avx512,
}

impl SimdLevel {
    /// The levels that this processor has, from [`Scalar`](Self::Scalar) up.
    pub fn available() -> Vec<Self> {
        let all = [Self::Scalar, Self::Avx2, Self::Avx512];
        all.into_iter()
            .filter(|&level| level.resolve().0 == level)
            .collect()
    }

    /// The widest level up to this one that the processor has, and the proof that it has it.
    pub(crate) fn resolve(self) -> (Self, Level) {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            let detected = Level::new();
            if let Some(token) = detected.as_avx512().filter(|_| self >= Self::Avx512) {
                return (Self::Avx512, Level::Avx512(token));
            }
            if let Some(token) = detected.as_avx2().filter(|_| self >= Self::Avx2) {
                return (Self::Avx2, Level::Avx2(token));
            }
        }
        (Self::Scalar, Level::baseline())
    }
}

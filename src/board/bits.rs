//! A bit per square, in 32-bit words, so that any 32 neighbours fit in one 64-bit window.

/// Words for squares `0..=last`, and spares that let a window overhang the end.
pub(crate) const fn words_for(last: usize) -> usize {
    last / 32 + 3
}

#[inline]
pub(crate) fn get(words: &[u32], square: usize) -> bool {
    words[square / 32] >> (square % 32) & 1 == 1
}

#[inline]
pub(crate) fn set(words: &mut [u32], square: usize) {
    words[square / 32] |= 1 << (square % 32);
}

/// Words `index` and `index + 1` as one.
#[inline]
pub(crate) fn pair(words: &[u32], index: usize) -> u64 {
    let pair = &words[index..index + 2];
    u64::from(pair[0]) | u64::from(pair[1]) << 32
}

/// Sets `bits` in words `index` and `index + 1`.
#[inline]
pub(crate) fn set_pair(words: &mut [u32], index: usize, bits: u64) {
    let pair = &mut words[index..index + 2];
    pair[0] |= bits as u32;
    pair[1] |= (bits >> 32) as u32;
}

/// The positions of the set bits, ascending.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(position)
    })
}

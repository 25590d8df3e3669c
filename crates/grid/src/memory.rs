//! Refusing work that is too large for the memory available, before it begins.

use crate::Limit;

/// Refuses work that needs at least `bytes` of memory, if the system will not grant that much.
///
/// A failed allocation ends the whole process, so large work asks first. The memory is reserved
/// and given back without being touched, which takes microseconds.
pub fn check_memory(bytes: u64) -> Result<(), Limit> {
    /// Asking for less than this could cost more than the work itself.
    const SMALL: u64 = 1 << 24;
    if bytes < SMALL {
        return Ok(());
    }
    let bytes = usize::try_from(bytes).map_err(|_| Limit::Memory)?;
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes).map_err(|_| Limit::Memory)?;
    // The compiler may otherwise drop an allocation that is never used, and take it to succeed.
    std::hint::black_box(probe);
    Ok(())
}

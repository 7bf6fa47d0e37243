//! The system calls by which a process could do harm that the first version of Landlock does not see.

use std::collections::BTreeMap;
use std::error::Error;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// Each call, and the arguments with which it is refused. With no rule it always is.
type Refusals = BTreeMap<i64, Vec<SeccompRule>>;

const NEVER: [i64; 4] =
    [libc::SYS_socket, libc::SYS_connect, libc::SYS_io_uring_setup, libc::SYS_truncate];
/// What changes a file's mode, owner, times or attributes.
const METADATA: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];
/// The calls that open a file, each with the place of its flags.
const OPENERS: &[(i64, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

// These numbers are the same on both architectures, and `libc` lacks them on one or both.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;
/// The requests with which `chattr` works.
const FS_IOC_SETFLAGS: i32 = 0x4008_6602;
const FS_IOC_FSSETXATTR: i32 = 0x401c_5820;
/// The bits of a socket's type that are not flags.
const SOCK_TYPE_MASK: i32 = 0xf;

/// A kernel for x86-64 may also take each call under its number for x32, which has this bit.
const X32_BIT: i64 = 1 << 30;
/// The one call here whose number for x32 differs otherwise.
const X32_IOCTL: i64 = X32_BIT | 514;

/// Binds the calling thread. A compiler may change metadata.
pub(super) fn restrict(is_for_compiler: bool) -> Result<(), Box<dyn Error>> {
    let mut refusals: Refusals = NEVER.map(|call| (call, Vec::new())).into();
    for &(call, place) in OPENERS {
        // `O_TRUNC` empties a file even in the two modes that ask for no right to write.
        let empties = |mode| bits_are(place, libc::O_TRUNC | libc::O_ACCMODE, libc::O_TRUNC | mode);
        refusals
            .insert(call, vec![empties(libc::O_RDONLY)?, empties(libc::O_WRONLY | libc::O_RDWR)?]);
    }
    // Runtimes talk to themselves over a pair of streams. A datagram can be sent to any address.
    let is_of_type = |kind| bits_are(1, SOCK_TYPE_MASK, kind);
    let is_not_local = rule(0, SeccompCmpOp::Ne, libc::AF_UNIX)?;
    let pairs = vec![is_not_local, is_of_type(libc::SOCK_DGRAM)?, is_of_type(libc::SOCK_RAW)?];
    refusals.insert(libc::SYS_socketpair, pairs);
    if !is_for_compiler {
        refusals.extend(METADATA.iter().map(|&call| (call, Vec::new())));
        let requests = |request| rule(1, SeccompCmpOp::Eq, request);
        let chattr = vec![requests(FS_IOC_SETFLAGS)?, requests(FS_IOC_FSSETXATTR)?];
        refusals.extend([libc::SYS_ioctl, X32_IOCTL].map(|call| (call, chattr.clone())));
    }
    refuse(refusals, libc::EACCES)?;
    // Its flags lie where a filter cannot read them. Told that it is absent, callers use `openat`.
    refuse([(libc::SYS_openat2, Vec::new())].into(), libc::ENOSYS)
}

fn refuse(mut refusals: Refusals, error: i32) -> Result<(), Box<dyn Error>> {
    refusals.extend(refusals.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));
    let machine = std::env::consts::ARCH.try_into()?;
    let refusal = SeccompAction::Errno(error as u32);
    let filter = SeccompFilter::new(refusals, SeccompAction::Allow, refusal, machine)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn bits_are(place: u8, mask: i32, bits: i32) -> Result<SeccompRule, BackendError> {
    rule(place, SeccompCmpOp::MaskedEq(mask as u64), bits)
}

/// A test of the argument in this place, of which the kernel reads 32 bits.
fn rule(place: u8, test: SeccompCmpOp, value: i32) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![SeccompCondition::new(
        place,
        SeccompCmpArgLen::Dword,
        test,
        value as u64,
    )?])
}

//! The confinement as it is on Linux 5.13, whose Landlock sees the least.

use std::fs;
use std::os::unix::net::UnixDatagram;

use super::*;

const PRELUDE: &str =
    "import asyncio, ctypes, os, socket, struct; call = ctypes.CDLL(None).syscall";

/// Whether the statement succeeds, in a folder that it may read and not write.
fn run(statement: &str, folder: &Path, is_confined: bool) -> bool {
    let mut python = Command::new("python3");
    python.args(["-c", &format!("{PRELUDE}\n{statement}")]).current_dir(folder);
    let sandbox =
        Sandbox { readable: vec!["/".into()], writable: Vec::new(), is_for_compiler: false };
    let output = match is_confined {
        true => sandbox.on_a_bound_thread(ABI::V1, || python.output()),
        false => python.output(),
    };
    output.unwrap().status.success()
}

#[test]
#[ignore = "needs python3"]
fn a_file_that_can_be_read_cannot_be_emptied_or_dated() {
    let openat2 = libc::SYS_openat2;
    let harms = [
        "os.open('marks', os.O_RDONLY | os.O_TRUNC)".to_owned(),
        "os.open('marks', os.O_WRONLY | os.O_RDWR | os.O_TRUNC)".into(),
        "os.open('marks', os.O_WRONLY | os.O_TRUNC)".into(),
        "os.truncate('marks', 0)".into(),
        format!(
            "call({openat2}, -100, b'marks', struct.pack('3Q', os.O_TRUNC, 0, 0), ctypes.c_long(24))"
        ),
        "os.utime('marks', (0, 0))".into(),
        #[cfg(target_arch = "x86_64")]
        format!("call({}, b'marks', os.O_TRUNC)", libc::SYS_open),
        #[cfg(target_arch = "x86_64")]
        format!("call({}, -100, b'marks', bytes(32))", libc::SYS_futimesat),
    ];
    for harm in harms {
        let folder = tempfile::tempdir().unwrap();
        let marks = folder.path().join("marks");
        fs::write(&marks, "ann 17").unwrap();
        let state = || (fs::read(&marks).unwrap(), marks.metadata().unwrap().modified().unwrap());
        let before = state();
        run(&harm, folder.path(), true);
        assert_eq!(state(), before, "{harm}");
        run(&harm, folder.path(), false);
        assert_ne!(state(), before, "{harm} does no harm even when it is free to");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_pair_of_sockets_reaches_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let server = UnixDatagram::bind(folder.path().join("server")).unwrap();
    server.set_nonblocking(true).unwrap();
    for kind in ["SOCK_DGRAM", "SOCK_RAW"] {
        let send = format!("socket.socketpair(type=socket.{kind})[0].sendto(b'x', 'server')");
        for is_confined in [true, false] {
            run(&send, folder.path(), is_confined);
            assert_eq!(server.recv(&mut [0]).is_err(), is_confined, "{send}");
        }
    }
    assert!(run("asyncio.run(asyncio.sleep(0))", folder.path(), true));
}

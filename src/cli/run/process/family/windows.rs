//! On Windows a family is a job object. Its members end when it is closed, and so when we die.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HPROCESS, co};

/// How long a member may take to let go of its files.
const ENDING_MILLISECONDS: u32 = 5_000;

pub(crate) struct Family {
    pub head: Child,
    job: Option<Job>,
}

impl Family {
    pub(crate) fn found(
        mut command: Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut head = spawn(&mut command)?;
        // A process that has ended already cannot join, and need not.
        if let Err(error) = job.assign_process(head.as_raw_handle() as isize)
            && head.try_wait()?.is_none()
        {
            let _ = head.kill();
            return Err(error.into());
        }
        Ok(Self { head, job: Some(job) })
    }

    pub(crate) fn members(&self) -> Vec<u32> {
        let ids = self.job.iter().flat_map(Job::query_process_id_list).flatten();
        ids.flat_map(u32::try_from).collect()
    }

    /// The bytes that all members have used at their peak.
    pub(crate) fn memory(&self, members: &[u32]) -> u64 {
        let counters = opened(members).flat_map(|process| process.GetProcessMemoryInfo());
        counters.map(|counters| counters.PeakWorkingSetSize as u64).sum()
    }

    /// It waits for every member, since a folder that one still works in cannot be removed.
    pub(crate) fn end(&mut self) {
        let members: Vec<_> = opened(&self.members()).collect();
        self.job = None;
        let _ = self.head.wait();
        for member in members {
            let _ = member.WaitForSingleObject(Some(ENDING_MILLISECONDS));
        }
    }
}

fn opened(ids: &[u32]) -> impl Iterator<Item = CloseHandleGuard<HPROCESS>> {
    let rights = co::PROCESS::QUERY_INFORMATION | co::PROCESS::VM_READ | co::PROCESS::SYNCHRONIZE;
    ids.iter().flat_map(move |&id| HPROCESS::OpenProcess(rights, false, id))
}

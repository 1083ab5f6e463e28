//! A process and all it starts, as a job object, which nothing can leave.

use super::Ended;
use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use std::io;
use std::process::Command;

pub struct Tree(Box<dyn ChildWrapper>);

impl Tree {
    pub fn spawn(command: Command, _stack: Option<u64>) -> io::Result<Tree> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Tree)
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    pub fn end(&mut self) -> io::Result<Ended> {
        _ = self.0.start_kill();
        Ok(Ended { status: self.0.inner_mut().wait()?, cpu: None, peak_memory: None })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        _ = self.end();
    }
}

pub fn adopt_strays() {}

pub fn end_strays() {}

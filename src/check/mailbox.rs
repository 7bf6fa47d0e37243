//! Turning a search inside out, so that it asks and its caller answers.
//!
//! The search is plain `async` code that waits whenever it needs an answer. It is polled by hand,
//! so it needs no process, clock or thread of its own.

use std::cell::RefCell;
use std::future::poll_fn;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

enum Slot<Question, Answer> {
    Empty,
    Asked(Question),
    Answered(Answer),
}

/// The search's end.
pub(crate) struct Mailbox<Question, Answer>(Rc<RefCell<Slot<Question, Answer>>>);

impl<Question, Answer> Mailbox<Question, Answer> {
    pub(crate) async fn ask(&self, question: Question) -> Answer {
        self.0.replace(Slot::Asked(question));
        poll_fn(|_| match self.0.replace(Slot::Empty) {
            Slot::Answered(answer) => Poll::Ready(answer),
            waiting => {
                self.0.replace(waiting);
                Poll::Pending
            }
        })
        .await
    }
}

/// The caller's end.
pub(crate) struct Coroutine<Question, Answer, Done> {
    search: Pin<Box<dyn Future<Output = Done>>>,
    slot: Rc<RefCell<Slot<Question, Answer>>>,
    done: Option<Done>,
}

impl<Question: Clone, Answer, Done: Clone> Coroutine<Question, Answer, Done> {
    pub(crate) fn new<Search: Future<Output = Done> + 'static>(
        begin: impl FnOnce(Mailbox<Question, Answer>) -> Search,
    ) -> Self {
        let slot = Rc::new(RefCell::new(Slot::Empty));
        Self { search: Box::pin(begin(Mailbox(slot.clone()))), slot, done: None }
    }

    /// The open question, or the result. It is the same until the question is answered.
    pub(crate) fn next(&mut self) -> ControlFlow<Done, Question> {
        if self.done.is_none() {
            self.done = poll(self.search.as_mut());
        }
        match (&self.done, &*self.slot.borrow()) {
            (Some(done), _) => ControlFlow::Break(done.clone()),
            (None, Slot::Asked(question)) => ControlFlow::Continue(question.clone()),
            (None, _) => unreachable!("the search waits only for an answer"),
        }
    }

    pub(crate) fn tell(&mut self, answer: Answer) {
        let is_asked = matches!(*self.slot.borrow(), Slot::Asked(_));
        debug_assert!(is_asked, "nothing was asked; call `next` first");
        if is_asked {
            self.slot.replace(Slot::Answered(answer));
        }
    }
}

/// Runs `async` code until it ends or must wait.
pub(crate) fn poll<Done>(future: Pin<&mut (impl Future<Output = Done> + ?Sized)>) -> Option<Done> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(done) => Some(done),
        Poll::Pending => None,
    }
}

//! Catches a panic in a future, which can come in any one of its polls.

use std::future::{Future, poll_fn};
use std::task::Poll;

use super::catch::catch;

pub fn catch_async<F: Future>(future: F) -> impl Future<Output = std::thread::Result<F::Output>> {
    let mut future = Box::pin(future);
    poll_fn(move |context| match catch(|| future.as_mut().poll(context)) {
        Ok(poll) => poll.map(Ok),
        Err(panic) => Poll::Ready(Err(panic)),
    })
}

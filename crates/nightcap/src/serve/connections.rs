//! Accepts connections, and drops those that fall silent.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::time::Duration;

use axum::body::Body;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};

use super::respond::respond;
use crate::site::File;

/// Runs for good. A connection has `patience` to send each request.
pub(super) fn answer(
    listener: TcpListener,
    files: &'static [File],
    patience: Duration,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let service = service_fn(move |request: hyper::Request<_>| async move {
        Ok::<_, Infallible>(respond(files, &request.map(Body::new)))
    });
    // Not `axum::serve`, which has no timeouts.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let (stream, _) = Listener::accept(&mut listener).await;
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
        }
    })
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::thread;

    use super::*;

    #[test]
    fn a_silent_connection_is_dropped_before_during_and_after_a_request() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(|| answer(listener, &[], Duration::from_millis(300)));
        let streams = ["", "GET / HT", "GET / HTTP/1.1\r\nhost: here\r\n\r\n"].map(|sent| {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.write_all(sent.as_bytes()).unwrap();
            stream
        });
        for mut stream in streams {
            stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
            stream.read_to_end(&mut Vec::new()).expect("the server hangs up");
        }
    }
}

//! A command or a reply prints as one line that parses alike, and an error is one line too.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use taka_protocol::uci::{Command, Reply};

libfuzzer_sys::fuzz_target!(|line: &str| {
    check::<Command>(line);
    check::<Reply>(line);
});

fn check<Message: FromStr<Err: Debug + Display> + Debug + Display + PartialEq>(line: &str) {
    let printed = match line.parse::<Message>() {
        Ok(message) => {
            let printed = message.to_string();
            let again: Message = printed.parse().expect("what is printed parses");
            // A control character in a name is printed as an escape, and stays one.
            assert!(again == message || line.contains(char::is_control), "{again:?}");
            printed
        }
        Err(error) => error.to_string(),
    };
    assert!(!printed.contains(['\n', '\r']), "{printed:?}");
}

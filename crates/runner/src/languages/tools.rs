//! What to tell a user whose machine lacks a compiler or an interpreter.

use gridwright_judge::JudgeError;
use gridwright_text::{printable, say};

use crate::TEXTS;

/// Says what to install.
pub(crate) fn missing(tool: &str) -> JudgeError {
    let (debian, macos) = match tool {
        "gcc" | "g++" => (tool, "xcode-select --install"),
        "rustc" => (tool, "brew install rust"),
        "pypy3" => (tool, "brew install pypy3"),
        "python3" => (tool, "brew install python"),
        "javac" | "java" => ("default-jdk", "brew install openjdk"),
        "node" => ("nodejs", "brew install node"),
        _ => return JudgeError::Environment(say!(TEXTS, "program-gone", tool = printable(tool))),
    };
    let command = if cfg!(target_os = "macos") {
        macos.to_owned()
    } else {
        format!("sudo apt install {debian}")
    };
    JudgeError::Environment(say!(TEXTS, "install", tool, command))
}

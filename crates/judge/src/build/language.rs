use std::path::Path;
use std::time::Duration;

use gridwright_text::{printable, say};

use crate::{JudgeError, Limits, TEXTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    JavaScript,
}

impl Language {
    pub(super) fn of(path: &Path) -> Result<Self, JudgeError> {
        Ok(
            match path
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase()
                .as_str()
            {
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                "rs" => Self::Rust,
                "py" => Self::Python,
                "java" => Self::Java,
                "js" | "cjs" | "mjs" => Self::JavaScript,
                _ => {
                    return Err(JudgeError::Usage(say!(
                        TEXTS,
                        "unknown-language",
                        file = printable(&path.to_string_lossy())
                    )));
                }
            },
        )
    }

    /// The judge's limits, with what it allows a slower language on top.
    pub(super) fn allowance(self, limits: Limits) -> Limits {
        let (factor, extra_seconds) = match self {
            Self::C | Self::Cpp | Self::Rust => return limits,
            Self::Python | Self::JavaScript => (3, 2),
            Self::Java => (2, 1),
        };
        Limits {
            time: factor * limits.time + Duration::from_secs(extra_seconds),
            memory: 2 * limits.memory + (32 << 20),
        }
    }

    /// The programs that can compile or check it, the usual one first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Rust => &["rustc"],
            Self::Python => &["python3", "python"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }
}

/// Says what to install.
pub(super) fn missing(tool: &str) -> JudgeError {
    let (debian, macos) = match tool {
        "gcc" | "g++" => (tool, "xcode-select --install"),
        "rustc" => (tool, "brew install rust"),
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

//! The way out of WebAssembly: to the clock, to the page, and to the worker that runs programs.
//!
//! `web/src/engine/protocol.ts` has the other side of each type.

use std::time::Duration;

use gridwright_runner::{RecorderSettings, Script};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// What the engine's worker hands to each call.
    pub type Link;

    #[wasm_bindgen(method)]
    fn milliseconds(this: &Link) -> f64;

    /// Whether the user has pressed Stop.
    #[wasm_bindgen(method, js_name = isStopped)]
    pub(crate) fn is_stopped(this: &Link) -> bool;

    #[wasm_bindgen(method, js_name = tell)]
    fn tell_json(this: &Link, event: &str);

    #[wasm_bindgen(method, js_name = run)]
    async fn run_json(this: &Link, order: &str, input: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(crate) fn log_error(text: &str);
}

/// One run of a program.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Order<'a> {
    pub(crate) language: Script,
    pub(crate) task: Task,
    /// The learner's file, and what it holds.
    pub(crate) file: &'static str,
    pub(crate) source: String,
    /// What would follow the interpreter's name in a command.
    pub(crate) arguments: &'a [&'static str],
    pub(crate) seconds: f64,
    pub(crate) most_memory: u64,
    pub(crate) most_output: usize,
    pub(crate) settings: Option<RecorderSettings>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Task {
    /// Checks the syntax, and gets ready for many runs.
    Compile,
    Run,
    Checks,
    Sampler,
    Record,
}

/// What became of an order.
#[derive(Deserialize)]
pub(crate) struct Reply {
    pub(crate) ending: RunEnding,
    /// The exit code; after [`Task::Compile`], the line of a syntax error, or 0.
    pub(crate) code: i32,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// What the browser lacks, or a recorder's log.
    pub(crate) detail: String,
    pub(crate) seconds: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RunEnding {
    Exited,
    SyntaxError,
    /// It worked for all of its time.
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// It lasted too long by the clock, but was not seen to work for all of its time.
    Stalled,
    /// The browser's own stack was full.
    NoStack,
    /// The browser may not have had the memory.
    NoMemory,
    /// It needs what a browser lacks, such as a thread.
    Unsupported,
    /// The user pressed Stop.
    Stopped,
}

impl Link {
    pub(crate) fn elapsed(&self) -> Duration {
        Duration::from_secs_f64(self.milliseconds() / 1000.0)
    }

    /// Tells the page something while the call goes on.
    pub(crate) fn tell(&self, event: &Value) {
        self.tell_json(&event.to_string());
    }

    pub(crate) async fn run(&self, order: &Order<'_>, input: &str) -> Reply {
        let order = serde_json::to_string(order).expect("an order has only strings and numbers");
        let reply = self
            .run_json(&order, input)
            .await
            .as_string()
            .unwrap_or_default();
        serde_json::from_str(&reply).expect("the runners keep to the protocol")
    }
}

//! C++, with the flags of the judge. A bare function is included ahead of `harness.cpp`.

use gridwright_format::{ArgumentType, Signature};
use gridwright_judge::{Fault, JudgeError};

use super::c::failed_assertion;
use super::code::C_COMMENTS;
use super::recipe::{Recipe, words};
use super::{Allowance, Language, Launch, OwnFiles};

pub(super) static CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    allowance: Allowance::NONE,
    comments: C_COMMENTS,
    input_readers: Some(&[
        &["cin"],
        &["stdin"],
        &["scanf"],
        &["getchar"],
        &["getchar_unlocked"],
        &["read", "(", "0"],
    ]),
    recipe: build,
    fault,
    out_of_memory: Some("bad_alloc"),
};

/// What comes before the type of an uncaught exception, in libstdc++ and in libc++.
const UNCAUGHT: [&str; 2] = [
    "terminate called after throwing an instance of '",
    "uncaught exception of type ",
];

fn build(recipe: &Recipe<'_>) -> Result<Launch, JudgeError> {
    let file = recipe.utf8_file()?;
    let mut arguments = recipe.header_flags();
    arguments.extend(words!["-O2", "-w", "-std=gnu++17", "-DONLINE_JUDGE"]);
    if let Some(signature) = recipe.signature {
        recipe.write("harness-call.inc", &call(signature))?;
        recipe.write("harness.cpp", include_str!("harness.cpp"))?;
        arguments.extend(words![
            "-Dmain=learners_main",
            "-include",
            &file,
            "harness.cpp"
        ]);
    } else {
        arguments.extend(words!["-x", "c++", &file]);
    }
    recipe.compile_native(&file, arguments)
}

/// The statements that read the function's arguments in their order, and call it.
pub(super) fn call(signature: &Signature<'_>) -> String {
    let mut statements = String::new();
    let mut names = Vec::new();
    for (index, (_, kind)) in signature.arguments.iter().enumerate() {
        let reader = match kind {
            ArgumentType::Int => "read_number<int>",
            ArgumentType::Long => "read_number<long long>",
            ArgumentType::IntTable => "read_table<int>",
            ArgumentType::LongTable => "read_table<long long>",
        };
        let name = format!("argument_{index}");
        statements += &format!("auto {name} = gridwright_harness::{reader}();\n");
        names.push(name);
    }
    statements
        + &format!(
            "const long long result = ::{}({});\n",
            signature.name,
            names.join(", ")
        )
}

fn fault(errors: &str, own_files: &OwnFiles) -> Option<Fault> {
    let Some((_, report)) = UNCAUGHT.iter().find_map(|words| errors.rsplit_once(words)) else {
        return failed_assertion(errors, own_files);
    };
    let type_name = report.split(['\'', ' ', '\n']).next()?;
    Some(Fault {
        kind: type_name.trim_end_matches(':').to_owned(),
        line: None,
    })
}

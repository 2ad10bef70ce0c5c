unknown-language = cannot tell the language of { $file }: name it .c, .cpp, .rs, .py, .java or .js, or give a command with -c
unreadable-source = cannot read { $file }: { $cause }
source-too-large = the source is past the limit of 16 MiB
install = `{ $tool }` was not found; install it, for example with `{ $command }`
not-python = --python names a program that is not Python 3
program-gone = { $tool } was not found
needs-unix = `test` runs on Linux and macOS; on Windows, use it in WSL

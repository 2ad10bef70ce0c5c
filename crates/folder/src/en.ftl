cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $folder }: { $cause }
too-large = { $file } is past the limit of 1 GiB
not-yaml = this is not YAML: { $cause }
no-keys = this file must have keys with values, such as `timeLimitMs: 2000`
bad-limit = { $key } must be a whole number up to { $most }, with no unit
bad-flag = { $key } must be true or false

no-reference = { $folder } has no right program to compare with; add one whose name starts with `correct`, such as correct.py
reference-language = { $file } is in a language that Gridwright cannot build; a right program must be .c, .cpp, .rs, .py, .java or .js
reference-wrong = { $reference } does not print what { $answer } has, so it cannot judge others. { $why }
no-cases = { $folder } has no way to make inputs; add a format.txt, a generator or a NAME.in file
no-checker = the problem in { $folder } has several right outputs for an input, and no checker.cpp to tell them from wrong ones
no-testlib = { $file } needs testlib.h; put that into its folder, or into third_party/testlib in a folder above
does-not-compile =
    { $file } does not compile:
    { $log }
no-sample = no input was found that keeps all the rules of format.txt

program-hangs = { $file } ran out of time.
program-fails = { $file } failed. { $ending }
program-says = { $file } failed: { $words }
refused = { $file } refuses it.
refused-with = { $file } refuses it: { $words }

folder-taken = { $folder } is already there and not empty; choose another name
empty-sample = { $file } is empty
fails-on-sample = the right program does not get through { $sample }. { $why }
metadata-heading = Put in the problem's own limits.

header-number = number { $position } of the first line
kind-no-input = the empty input
kind-fixed = the folder's own files
kind-fixed-large = the folder's own large files
kind-program = what { $file } prints
kind-tiny = every size at or just above its least
kind-lowest = every value at its lower limit
kind-highest = every value at its upper limit
kind-extremes = every value at one of its limits
kind-small-values = small values, so that some are equal
kind-random = random values, in growing sizes
kind-many = as many tiny cases as there may be
kind-thin = one side at its least, and the other at its most
kind-full = every size at its most
kind-full-highest = every size and every value at its most

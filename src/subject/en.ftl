unknown-problem = there is no problem `{ $name }`; `gridwright list` shows them all
mistyped-problem = there is no problem `{ $name }`; did you mean `{ $near }`?
unknown-number =
    there is no problem `{ $name }` in `gridwright list`. For thousands more from Baekjoon:
      git clone --depth 1 https://github.com/testcase-ac/testcase-ac
      export GRIDWRIGHT_PROBLEMS="$PWD/testcase-ac"
    Or make your own from a right program and a sample, with `gridwright new`.
number-not-collected = there is no problem `{ $name }` in `gridwright list`, nor below GRIDWRIGHT_PROBLEMS; make your own from a right program and a sample, with `gridwright new`
no-collection = there is no problem `{ $name }` in `gridwright list`, and GRIDWRIGHT_PROBLEMS names { $folder }, which is no folder
folder-without-slash = there is no problem `{ $name }`; for the folder of that name, write ./{ $name }
catalogue-only = { $name } is a folder, which has no statement, drawing or search to show; `explain --program SOURCE -o PAGE.html` replays your own program

preparing = preparing the folder's programs; they are built only the first time
solved-though-illegal = the input is not legal, so the right program may be wrong on it: { $why }
legality-unchecked = Legality was not checked, since the folder has no validator. The input stays within what its samples and generators showed.
legality-described = The input keeps to format.txt. What the problem promises beyond that was not checked.
ranges-to-fill-in = format.txt still has lines marked TODO. Until the problem's limits are put in, cases stay within the samples'.
checker-failed = The checker gave no verdict on some outputs, which were therefore not counted as wrong. { $why }
set-aside =
    { $count ->
        [one] One case ({ $kind }) was set aside, and counts against nobody: { $why }
       *[other] { $count } cases were set aside, and count against nobody. The first ({ $kind }): { $why }
    }
set-aside-input =
    { $summary }
    { $input }
nothing-set-aside = The folder gave none.
nothing-ran = no case could be run. { $set_aside }

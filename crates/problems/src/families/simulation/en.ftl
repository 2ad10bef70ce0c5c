fact-replay = Boards of up to 20×20. The later turns of a long run are folded.
kind-edges = one side at its largest, with the answer decided along it

work = On this input that takes { $count } steps.
much-work = On this input that takes more than { $count } steps.
note-folded = This run is long, so { $count } steps before its end are folded.
page-placed = changed in this phase

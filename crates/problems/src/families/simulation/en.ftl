fact-replay = Boards of up to 20×20. The later turns of a long run are folded.
kind-edges = one side at its largest, with the answer decided along it

work =
    On this input that takes { $count ->
        [one] one step.
       *[other] { $count } steps.
    }
much-work = On this input that takes more than { $count } steps.
note-folded =
    This run is long, so { $count ->
        [one] one step before its end is
       *[other] { $count } steps before its end are
    } folded.

## Colours

legend-placed = changed in this phase

refused = { $verdict }: { $why }
no-right-output = The judge never gives this input, so no output is right.

mistake-greedy = Your program places pieces greedily and never moves one. A piece may have to move to make room: search for an augmenting path.
mistake-visited-not-reset = Your program does not clear the visited marks before each augmenting search, so later searches give up too early.

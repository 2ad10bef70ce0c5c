mistake-first-success = Your program stops at the first choice that works. A later one may be better.
mistake-no-minus-one = Your program does not print -1 when no choice works.

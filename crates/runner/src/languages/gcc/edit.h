// Tells a program that combines many edits which of them to make: the one that GRIDWRIGHT_EDIT names.
// It includes no header, since one could declare a name that the learner has used.
#ifdef __cplusplus
extern "C" char *getenv(const char *) throw();
#else
char *getenv(const char *);
#endif

static int gridwright_chosen_edit = -1;

// Runs before the learner's global variables get their values.
__attribute__((constructor(101))) static void gridwright_choose_edit(void) {
    const char *digit = getenv("GRIDWRIGHT_EDIT");
    if (digit && *digit) {
        for (gridwright_chosen_edit = 0; *digit; digit++) {
            gridwright_chosen_edit = 10 * gridwright_chosen_edit + (*digit - '0');
        }
    }
}

#define gridwright_edit(number) (gridwright_chosen_edit == (number))

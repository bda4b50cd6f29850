/* `--check`: plays the shipped runs, and compares their states, pictures and sound with the hashes
 * that came with them. */
#ifndef HEADLESS_CHECK_H
#define HEADLESS_CHECK_H

#include "game/handhold.h"

/* Uses the options' data and threads. With a level, it plays only the run of that name. */
bool check_runs(const handhold_options_t *options);

#endif

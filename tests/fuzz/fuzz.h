/* What the fuzzers share. Each fuzz_NAME.c defines the first two functions; `make fuzz` runs them.
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "play/play.h"

#define STARTER_MAP "tools/editor/Handhold/starter.map"
#define GYM_MAP "data/levels/gym.map"
#define SAMPLER_MAP "tests/samples/sampler.map"

/* Called once. It makes the seeds, from the project's own files. */
void fuzz_prepare(void);
void fuzz_try(const uint8_t *data, size_t size);

void fuzz_seed(const void *data, size_t size);

/* Seeds from a file, or from each file with that ending in a folder, after the text `prefix`. */
void fuzz_seed_file(const char *prefix, const char *path);
void fuzz_seed_folder(const char *prefix, const char *folder, const char *ending);

/* A fresh report that prints nothing. It lasts until the next call. */
report_t *fuzz_report(void);

_Noreturn void fuzz_fail(const char *what);

static inline void fuzz_require(bool holds, const char *what)
{
    if (!holds)
        fuzz_fail(what);
}

/* Aborts if a file was refused with no message, or taken in spite of one. Returns `taken`. */
bool fuzz_verdict(bool taken, const report_t *report);

/* The input as text_read would give it. False if it is not text. */
bool fuzz_text(buffer_t *text, const uint8_t *data, size_t size);

/* The input with the size and the checksum of its envelope put right. */
buffer_t fuzz_stored(const uint8_t *data, size_t size);

/* Compiles with no light, and aborts on failure. */
void fuzz_compile(level_t *level, const char *map);

/* A restarted play of `level`, with a small stage that the caller may destroy, or with none if the
 * level's pictures are refused. */
play_t fuzz_start(loaded_level_t *loaded);

/* Plays with input that depends only on the state, then draws. */
void fuzz_play(play_t *play, int ticks);
void fuzz_draw(play_t *play);

#endif

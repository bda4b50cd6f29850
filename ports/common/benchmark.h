/* `--benchmark`: plays a fixed run as fast as it can, and reports what the frames took. */
#ifndef COMMON_BENCHMARK_H
#define COMMON_BENCHMARK_H

#include "base/file.h"
#include "game/handhold.h"

#define BENCHMARK_FRAMES (30 * HANDHOLD_TICKS_PER_SECOND)

typedef struct {
    char run[FILE_MAX_PATH];
    int frames, late_frames;
    uint64_t game_us, worst_us, showing_us;
} benchmark_t;

/* Points `options` at the run. False, after a message, if the game's data is missing. */
bool benchmark_prepare(benchmark_t *benchmark, handhold_options_t *options);

/* Plays, mixes and draws one frame. The port then shows it, and adds that time to `showing_us`. */
void benchmark_frame(benchmark_t *benchmark, handhold_t *game, const handhold_frame_t *frame,
                     uint64_t (*microseconds)(void));

void benchmark_print(const benchmark_t *benchmark, const handhold_options_t *options,
                     const char *display);

#endif

#include "game/governor.h"

#include "base/file.h"
#include "base/stored.h"

enum {
    WINDOW_FRAMES = 90,
    LONGEST_US = 50000, /* a stall counts as no more than this */

    /* The worst frames cost about half as much again as the mean. */
    ROOMY_BELOW_US = 9500,
    SLOW_ABOVE_US = 15500,
    SLOW_FRAMES = WINDOW_FRAMES / 4,

    /* A port may not count all that showing costs, so late frames are a sign too. But a 50 Hz
     * screen makes one in five late, and a 30 Hz one all, whatever the game does. */
    LATE_FRAMES = WINDOW_FRAMES / 3,
    BLAMELESS_BELOW_US = 7000,

    /* The level's faces cost as much to draw as this many pixels, at any size. */
    FACES_AS_PIXELS = 68000,
    USUAL_STEP = 4, /* times the pixels, for a port that does not say */
};

static const stored_format_t format = {"HHRS", "choice of resolution", 1};

static uint32_t capped(uint64_t us)
{
    return us < LONGEST_US ? (uint32_t)us : LONGEST_US;
}

/* Showing lies between costing the same at any size, and costing by the pixel. */
static uint32_t expected_finer(const frame_cost_t *cost)
{
    const uint64_t now = (uint64_t)cost->pixels;
    const uint64_t next = cost->finer_pixels ? (uint64_t)cost->finer_pixels : now * USUAL_STEP;
    return capped(cost->other_us +
                  cost->drawing_us * (next + FACES_AS_PIXELS) / (now + FACES_AS_PIXELS) +
                  cost->showing_us * (next + 2 * now) / (3 * now));
}

static void judge(governor_t *governor, const governor_t *window)
{
    const uint32_t mean = window->spent_us / WINDOW_FRAMES;
    const bool is_late = window->late_frames > LATE_FRAMES;
    const bool is_slow = window->slow_frames > SLOW_FRAMES;
    if (governor->resolution > HANDHOLD_RESOLUTION_LOW &&
        (is_slow || (is_late && mean > BLAMELESS_BELOW_US))) {
        governor->resolution--;
        governor->has_fallen = true;
    } else if (is_slow || governor->is_short_sighted) {
        governor->is_short_sighted = is_slow || mean > BLAMELESS_BELOW_US;
    } else if (window->expected_us / WINDOW_FRAMES < ROOMY_BELOW_US && !is_late &&
               !governor->has_fallen) {
        governor->resolution += governor->resolution < HANDHOLD_RESOLUTION_FULL;
    }
}

bool governor_note_frame(governor_t *governor, const frame_cost_t *cost)
{
    const uint32_t spent = capped((uint64_t)cost->drawing_us + cost->showing_us + cost->other_us);
    governor->spent_us += spent;
    governor->expected_us += expected_finer(cost);
    governor->late_frames += cost->was_late;
    governor->slow_frames += spent > SLOW_ABOVE_US;
    if (++governor->frames < WINDOW_FRAMES)
        return false;
    const governor_t window = *governor;
    *governor = (governor_t){window.resolution, window.has_fallen,
                             .is_short_sighted = window.is_short_sighted};
    judge(governor, &window);
    return governor->resolution != window.resolution;
}

static bool path_of(char path[FILE_MAX_PATH], const home_t *home)
{
    return home->places.cache[0] && file_path(path, "%s/resolution.sav", home->places.cache);
}

void governor_save(const governor_t *governor, home_t *home)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!path_of(path, home))
        return;
    stored_begin(&file, &format);
    buffer_put_u32(&file, governor->resolution);
    stored_end(&file);
    saver_put(home->saver, path, &file, NULL);
}

void governor_load(governor_t *governor, const home_t *home)
{
    char path[FILE_MAX_PATH];
    const size_t max_bytes = 256;
    report_t ignored = {.quiet = true};
    buffer_t file = {0};
    stored_t stored;
    if (path_of(path, home) && file_read(path, max_bytes, &file, &ignored) &&
        stored_open(&stored, &format, path, file.data, file.size, &ignored) &&
        stored.version == 1) {
        uint32_t resolution = reader_u32(&stored.body);
        governor->resolution =
            resolution <= HANDHOLD_RESOLUTION_FULL ? resolution : HANDHOLD_RESOLUTION_LOW;
    }
    buffer_free(&file);
}

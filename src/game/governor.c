#include "game/governor.h"

#include "base/file.h"
#include "base/stored.h"

enum {
    WINDOW_FRAMES = 90,
    LONGEST_US = 50000, /* a stall counts as no more than this */

    /* A step up has four times the pixels, and the worst frames cost twice the mean. */
    SPARE_BELOW_US = 2800,
    BEHIND_ABOVE_US = 14000,

    /* Showing the picture is not in the count, so late frames are a sign too. But a 50 Hz screen
     * makes one in five late, and a 30 Hz one all, whatever the game does. */
    LATE_FRAMES = WINDOW_FRAMES / 3,
    BLAMELESS_BELOW_US = 4000,
};

static const stored_format_t format = {"HHRS", "choice of resolution", 1};

bool governor_note_frame(governor_t *governor, uint32_t spent_us, bool was_late)
{
    governor->spent_us += spent_us < LONGEST_US ? spent_us : LONGEST_US;
    governor->late_frames += was_late;
    if (++governor->frames < WINDOW_FRAMES)
        return false;
    uint32_t mean = governor->spent_us / WINDOW_FRAMES;
    bool is_late = governor->late_frames > LATE_FRAMES;
    handhold_resolution_t was = governor->resolution;
    *governor = (governor_t){was, .has_fallen = governor->has_fallen};
    if (mean > BEHIND_ABOVE_US || (is_late && mean > BLAMELESS_BELOW_US)) {
        governor->resolution -= was > HANDHOLD_RESOLUTION_LOW;
        governor->has_fallen = true;
    } else if (mean < SPARE_BELOW_US && !is_late && !governor->has_fallen) {
        governor->resolution += was < HANDHOLD_RESOLUTION_FULL;
    }
    return governor->resolution != was;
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

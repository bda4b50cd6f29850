#include "game/watch.h"

#include "base/checksum.h"
#include "game/tuning_layers.h"

enum {
    LOOK_TICKS = 12, /* from one look at a kind of file to the next */
};

static uint32_t add_stamp(uint32_t hash, const char *folder, const char *prefix, const char *name,
                          const char *ending)
{
    char path[FILE_MAX_PATH];
    bool named = folder[0] && file_path(path, "%s/%s%s%s", folder, prefix, name, ending);
    return hash_word(hash, named ? path_stamp(path) : 0);
}

/* Picture number `textures.count` is the sky. */
static uint32_t add_picture(uint32_t hash, const watched_t *watched, uint32_t picture)
{
    const level_t *level = &watched->course->level;
    bool is_sky = picture >= level->textures.count;
    const char *prefix = is_sky ? "skies/" : "textures/";
    const char *name = is_sky ? level_string(level, level->world.ambience.sky)
                              : level_texture_name(level, picture);
    if (!watched->course->listing.shipped) {
        hash = add_stamp(hash, watched->course->folder, "", name, ".png");
        hash = add_stamp(hash, watched->course->folder, prefix, name, ".png");
    }
    return add_stamp(hash, watched->places->data, prefix, name, ".png");
}

static uint32_t stamp_of(const watched_t *watched, watch_kind_t kind)
{
    const places_t *places = watched->places;
    uint32_t hash = HASH_START;
    if (kind == WATCH_LEVEL)
        return path_stamp(watched->course->listing.path);
    if (kind == WATCH_PICTURES) {
        for (uint32_t i = 0; i <= watched->course->level.textures.count; i++)
            hash = add_picture(hash, watched, i);
        return hash;
    }
    if (kind == WATCH_MATERIALS) {
        hash = add_stamp(hash, places->data, "", COURSE_MATERIALS_FILE, "");
        return add_stamp(hash, watched->course->folder, "", COURSE_MATERIALS_FILE, "");
    }
    hash = add_stamp(hash, places->data, "", TUNING_FILE, "");
    hash = add_stamp(hash, places->settings, "", TUNING_FILE, "");
    return hash_word(hash, watched->tuning_file ? path_stamp(watched->tuning_file) : 0);
}

void watch_mark(watch_t *watch, const watched_t *watched, watch_kind_t kind)
{
    watch->stamps[kind] = watch->seen[kind] = stamp_of(watched, kind);
    if (kind == WATCH_PICTURES) {
        watch->next_picture = 0;
        watch->pictures_so_far = HASH_START;
    }
}

static bool has_settled(watch_t *watch, watch_kind_t kind, uint32_t stamp)
{
    bool settled = stamp != watch->stamps[kind] && stamp == watch->seen[kind];
    watch->seen[kind] = stamp;
    if (settled)
        watch->stamps[kind] = stamp;
    return settled;
}

watch_kind_t watch_tick(watch_t *watch, const watched_t *watched)
{
    watch_kind_t kind = ++watch->ticks % LOOK_TICKS;
    if (kind < WATCH_PICTURES)
        return has_settled(watch, kind, stamp_of(watched, kind)) ? kind : WATCH_NOTHING;

    watch->pictures_so_far = add_picture(watch->pictures_so_far, watched, watch->next_picture);
    if (watch->next_picture++ < watched->course->level.textures.count)
        return WATCH_NOTHING;
    uint32_t stamp = watch->pictures_so_far;
    watch->next_picture = 0;
    watch->pictures_so_far = HASH_START;
    return has_settled(watch, WATCH_PICTURES, stamp) ? WATCH_PICTURES : WATCH_NOTHING;
}

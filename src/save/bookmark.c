#include "save/bookmark.h"

#include "base/checksum.h"
#include "base/stored.h"
#include "config/tuning_v1.h"
#include "sim/check.h"

#define SIM_WORDS (sizeof(sim_t) / sizeof(uint32_t))

static const stored_format_t FORMAT = {.magic = "HHBM", .noun = "bookmark", .version = 2};

/* Where version 1 of the simulation kept the bare facts, in words. */
enum {
    V1_POSITION = 5,
    V1_YAW = 13,
    V1_CLOCK = 130,
    V1_FINISHED = 131,
    V1_COLLECTED = 203,
    V1_SIM_WORDS = 498,
};

static uint32_t world_key(uint32_t level_hash, uint32_t physics_version, const tuning_t *tuning,
                          uint32_t sim_words)
{
    uint32_t key = hash_word(level_hash, physics_version);
    key = hash_word(key, (uint32_t)tuning->body.height);
    return hash_word(hash_word(key, (uint32_t)tuning->body.radius), sim_words);
}

void bookmark_make(bookmark_t *bookmark, const sim_t *sim, const standing_t *standing,
                   const loaded_level_t *loaded, const tuning_t *tuning)
{
    *bookmark = (bookmark_t){
        .version = FORMAT.version,
        .standing = *standing,
        .finished = sim->race.finished,
        .level_hash = loaded->hash,
        .physics_version = PHYSICS_VERSION,
        .clock_ticks = sim->race.ticks,
        .key = world_key(loaded->hash, PHYSICS_VERSION, tuning, SIM_WORDS),
        .has_sim = true,
        .sim = *sim,
    };
    stars_add(&bookmark->stars, &loaded->level, &sim->race.marks);
}

bool bookmark_is_of(const bookmark_t *bookmark, const loaded_level_t *loaded,
                    const tuning_t *tuning)
{
    return bookmark->version == 1
               ? bookmark->key == world_key(loaded->hash, 1, tuning, V1_SIM_WORDS)
               : bookmark->level_hash == loaded->hash;
}

bool bookmark_is_exact(const bookmark_t *bookmark, const loaded_level_t *loaded,
                       const tuning_t *tuning)
{
    return bookmark->has_sim &&
           bookmark->key == world_key(loaded->hash, PHYSICS_VERSION, tuning, SIM_WORDS) &&
           !sim_find_fault(&bookmark->sim, &loaded->level);
}

void bookmark_resume(const bookmark_t *bookmark, sim_t *sim, standing_t *standing,
                     const loaded_level_t *loaded, const tuning_t *tuning)
{
    const level_t *level = &loaded->level;
    *standing = bookmark->standing;
    standing->ranked &= standing->league.tuning ==
                        (bookmark->version == 1 ? tuning_v1_league : tuning_league)(tuning);
    standing->league.tuning = tuning_league(tuning);
    if (bookmark_is_exact(bookmark, loaded, tuning)) {
        *sim = bookmark->sim;
        return;
    }
    sim_start(sim, level, tuning);
    standing_place(standing, sim, level, tuning);
    sim->race.ticks = bookmark->clock_ticks;
    sim->race.finished = bookmark->finished;
    sim->race.marks = stars_v1_marks(bookmark->unnamed_stars, level);
    sim->race.collected = stars_mark(&bookmark->stars, level, &sim->race.marks);
}

void bookmark_put(const bookmark_t *bookmark, buffer_t *file)
{
    const standing_t *standing = &bookmark->standing;
    buffer_put_u32(file, standing->league.tuning);
    buffer_put_u8(file, (uint8_t)standing->league.assisted);
    buffer_put_u8(file, (uint8_t)standing->ranked);
    buffer_put_u8(file, bookmark->finished);
    buffer_put_words(file, &standing->refuge, sizeof standing->refuge);
    buffer_put_words(file, &standing->ground, sizeof standing->ground);
    buffer_put_u32(file, standing->ground_yaw);
    buffer_put_u32(file, (uint32_t)bookmark->clock_ticks);
    buffer_put_u32(file, standing->ground_zone);
    buffer_put_u32(file, (uint32_t)standing->best_height);
    buffer_put_u32(file, bookmark->level_hash);
    buffer_put_u32(file, bookmark->physics_version);
    stars_put(&bookmark->stars, file);
    buffer_put_u32(file, bookmark->key);
    buffer_put_words(file, &bookmark->sim, sizeof bookmark->sim);
}

void bookmark_write(const bookmark_t *bookmark, buffer_t *file)
{
    stored_begin(file, &FORMAT);
    bookmark_put(bookmark, file);
    stored_end(file);
}

static vec3_t take_point(reader_t *body)
{
    vec3_t point;
    for (int axis = 0; axis < 3; axis++)
        point.axis[axis] =
            fix16_clamp((fix16_t)reader_u32(body), -LEVEL_EXTENT * FIX_ONE, LEVEL_EXTENT * FIX_ONE);
    return point;
}

/* What both versions begin with. Version 1 has the runner's own place for the firm ground. */
static void take_facts(bookmark_t *bookmark, reader_t *body, uint32_t version)
{
    standing_t *standing = &bookmark->standing;
    *bookmark = (bookmark_t){.version = version, .physics_version = 1};
    standing->league.tuning = reader_u32(body);
    standing->league.assisted = reader_u8(body) != 0;
    standing->ranked = reader_u8(body) != 0;
    bookmark->finished = reader_u8(body) != 0;
    standing->refuge = take_point(body);
    standing->ground = take_point(body);
    standing->ground_yaw = reader_u32(body);
    bookmark->clock_ticks = (int32_t)reader_u32(body);
}

/* The words are not checked until they are used. */
static bool take_sim(bookmark_t *bookmark, reader_t *body)
{
    bookmark->key = reader_u32(body);
    bookmark->has_sim = body->left >= sizeof bookmark->sim;
    if (bookmark->has_sim)
        reader_words(body, &bookmark->sim, sizeof bookmark->sim);
    return !body->failed && bookmark->clock_ticks >= 0 && bookmark->standing.best_height >= 0;
}

bool bookmark_take(bookmark_t *bookmark, reader_t *body)
{
    take_facts(bookmark, body, FORMAT.version);
    bookmark->standing.ground_zone = reader_u32(body);
    bookmark->standing.best_height = (fix16_t)reader_u32(body);
    bookmark->level_hash = reader_u32(body);
    bookmark->physics_version = reader_u32(body);
    return stars_take(&bookmark->stars, body) && take_sim(bookmark, body);
}

static bool take_v1(bookmark_t *bookmark, reader_t *body)
{
    take_facts(bookmark, body, 1);
    bookmark->unnamed_stars = reader_u32(body);
    return take_sim(bookmark, body);
}

/* A reader at word number `word` of the simulation that follows the key. */
static reader_t at_word(reader_t body, size_t word)
{
    (void)reader_take(&body, (1 + word) * sizeof(uint32_t));
    return body;
}

static uint32_t word_at(reader_t body, size_t word)
{
    body = at_word(body, word);
    return reader_u32(&body);
}

bool bookmark_take_v1_sim(bookmark_t *bookmark, reader_t *body)
{
    reader_t position = at_word(*body, V1_POSITION);
    *bookmark = (bookmark_t){
        .version = 1,
        .standing = {.ground = take_point(&position), .ground_yaw = word_at(*body, V1_YAW)},
        .finished = word_at(*body, V1_FINISHED) != 0,
        .physics_version = 1,
        .clock_ticks = (int32_t)word_at(*body, V1_CLOCK),
        .unnamed_stars = word_at(*body, V1_COLLECTED),
    };
    return take_sim(bookmark, body);
}

bool bookmark_open(bookmark_t *bookmark, const char *name, const buffer_t *file, report_t *report)
{
    stored_t stored;
    if (!stored_open(&stored, &FORMAT, name, file->data, file->size, report))
        return false;
    return (stored.version == 1 ? take_v1 : bookmark_take)(bookmark, &stored.body) ||
           report_error(report, name, 0, "this bookmark is damaged");
}

#include "game/bookmark.h"

#include "base/checksum.h"
#include "base/stored.h"
#include "game/sim_check.h"

#define SIM_WORDS (sizeof(sim_t) / sizeof(uint32_t))

static const stored_format_t FORMAT = {.magic = "HHBM", .noun = "bookmark", .version = 1};

static uint32_t world_key(const play_t *play)
{
    uint32_t key = hash_word(play->course->hash, PHYSICS_VERSION);
    key = hash_word(key, (uint32_t)play->tuning.body.height);
    return hash_word(hash_word(key, (uint32_t)play->tuning.body.radius), SIM_WORDS);
}

static void put_point(buffer_t *file, vec3_t point)
{
    for (int axis = 0; axis < 3; axis++)
        buffer_put_u32(file, (uint32_t)point.axis[axis]);
}

void bookmark_put_sim(const play_t *play, buffer_t *file)
{
    buffer_put_u32(file, world_key(play));
    buffer_put_words(file, &play->sim, sizeof play->sim);
}

void bookmark_write(const play_t *play, const standing_t *standing, buffer_t *file)
{
    const sim_t *sim = &play->sim;
    stored_begin(file, &FORMAT);
    buffer_put_u32(file, standing->league.tuning);
    buffer_put_u8(file, (uint8_t)standing->league.assisted);
    buffer_put_u8(file, (uint8_t)standing->ranked);
    buffer_put_u8(file, (uint8_t)sim->race.finished);
    put_point(file, standing->refuge);
    put_point(file, sim->player.position);
    buffer_put_u32(file, sim->player.yaw);
    buffer_put_u32(file, (uint32_t)sim->race.ticks);
    buffer_put_u32(file, sim->race.collected);
    bookmark_put_sim(play, file);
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

bool bookmark_take_sim(reader_t *body, play_t *play)
{
    if (reader_u32(body) != world_key(play))
        return false;
    sim_t sim;
    reader_words(body, &sim, sizeof sim);
    if (body->failed || sim_find_fault(&sim, &play->course->level))
        return false;
    play->sim = sim;
    return true;
}

bool bookmark_open(play_t *play, standing_t *standing, const char *name, const buffer_t *file,
                   report_t *report)
{
    stored_t stored;
    if (!stored_open(&stored, &FORMAT, name, file->data, file->size, report))
        return false;
    reader_t *body = &stored.body;
    standing_t saved;
    saved.league.tuning = reader_u32(body);
    saved.league.assisted = reader_u8(body) != 0;
    saved.ranked = reader_u8(body) != 0;
    bool finished = reader_u8(body) != 0;
    saved.refuge = take_point(body);
    vec3_t feet = take_point(body);
    angle_t yaw = reader_u32(body);
    int32_t ticks = (int32_t)reader_u32(body);
    uint32_t collected = reader_u32(body);
    if (body->failed || ticks < 0)
        return report_error(report, name, 0, "this bookmark is damaged");
    if (finished)
        return true;

    saved.ranked &= saved.league.tuning == standing->league.tuning;
    *standing = saved;
    if (!bookmark_take_sim(body, play)) {
        sim_place(&play->sim, &play->course->level, &play->tuning, feet, yaw);
        play->sim.race.ticks = ticks;
        play->sim.race.collected = collected;
    }
    play_jump_cut(play);
    return true;
}

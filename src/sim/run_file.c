/* The .run file. */
#include "sim/run.h"

#include "base/stored.h"
#include "config/tuning_v1.h"

#include <string.h>

enum {
    MAX_REPEATS = UINT16_MAX,
    POSE_IS_CARRIED = 0x80, /* in its state: the number of a mover follows it */
};

static const stored_format_t FORMAT = {.magic = "HHRN", .noun = "run", .version = 2};

static bool same_input(input_t a, input_t b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void put_text(buffer_t *file, const void *text, size_t length)
{
    buffer_put_u16(file, (uint16_t)length);
    if (length > 0)
        buffer_put(file, text, length);
}

static void put_tuning(buffer_t *file, const tuning_t *tuning)
{
    tuning_t shipped = tuning_default();
    buffer_t changes = {0};
    config_print_changes(&tuning_table, tuning, &shipped, &changes);
    put_text(file, changes.data, changes.size);
    file->failed |= changes.failed;
    buffer_free(&changes);
}

static void put_inputs(buffer_t *file, const run_t *run)
{
    for (int32_t tick = 0; tick < run->ticks;) {
        const input_t input = run_input(run, tick);
        uint16_t repeats = 0;
        for (;
             tick < run->ticks && repeats < MAX_REPEATS && same_input(input, run_input(run, tick));
             tick++)
            repeats++;
        buffer_put_u16(file, repeats);
        buffer_put_u8(file, (uint8_t)input.move_right);
        buffer_put_u8(file, (uint8_t)input.move_forward);
        buffer_put_u8(file, (uint8_t)input.look_right);
        buffer_put_u8(file, (uint8_t)input.look_up);
        buffer_put_u16(file, (uint16_t)input.turn_right);
        buffer_put_u16(file, (uint16_t)input.turn_up);
        buffer_put_u16(file, input.buttons);
    }
}

static void put_pose(buffer_t *file, const run_pose_t *pose)
{
    for (int axis = 0; axis < 3; axis++)
        buffer_put_u16(file, (uint16_t)pose->position[axis]);
    buffer_put_u8(file, pose->yaw);
    buffer_put_u8(file, pose->state | (pose->mover ? POSE_IS_CARRIED : 0));
    buffer_put_u8(file, pose->height);
    buffer_put_u8(file, pose->progress);
    if (pose->mover)
        buffer_put_u8(file, pose->mover);
}

void run_write(const run_t *run, buffer_t *file)
{
    stored_begin(file, &FORMAT);
    buffer_put_u32(file, (uint32_t)run->ticks);
    buffer_put_u32(file, run->physics_version);
    buffer_put_u32(file, run->level_hash);
    buffer_put_u32(file, run->tuning_hash);
    buffer_put_u32(file, run->flags);
    buffer_put_u32(file, (uint32_t)run->clock_ticks);
    buffer_put_u32(file, run->end_hash);
    put_text(file, run->level, strlen(run->level));
    put_tuning(file, &run->tuning);
    put_inputs(file, run);
    for (int32_t i = 0; i < run->ticks / RUN_CHECK_TICKS; i++)
        buffer_put_u32(file, run->checks[i]);
    for (int32_t i = 0; i < run->ticks / RUN_POSE_TICKS; i++)
        put_pose(file, &run->poses[i]);
    stored_end(file);
}

/* The text as a C string in the run's memory, or NULL. */
static const char *take_text(reader_t *body, run_t *run)
{
    size_t length = reader_u16(body);
    const uint8_t *bytes = reader_take(body, length);
    char *text = ARENA_NEW(&run->memory, char, length + 1);
    if (!bytes || !text || memchr(bytes, 0, length))
        return NULL;
    return memcpy(text, bytes, length);
}

/* The name is looked for in folders, so it must not be able to leave one. */
static bool take_level_name(reader_t *body, run_t *run)
{
    const char *name = take_text(body, run);
    if (!name || !name[0] || strlen(name) >= sizeof run->level || name[0] == '/')
        return false;
    const char *slash = strchr(name, '/'), *file = slash ? slash + 1 : name;
    if (strchr(file, '/') || strcmp(file, "..") == 0 || strncmp(name, "../", strlen("../")) == 0)
        return false;
    memcpy(run->level, name, strlen(name) + 1);
    return true;
}

/* A key that this version lacks is no reason to refuse a ghost. */
static bool take_tuning(reader_t *body, uint32_t version, run_t *run)
{
    const char *changes = take_text(body, run);
    if (!changes)
        return false;
    report_t unheard = {.quiet = true};
    run->tuning = tuning_default();
    run->tuning_is_lost = !config_load_text(&tuning_table, &run->tuning, "run", changes, &unheard);
    if (version == 1 && run->tuning_hash == tuning_v1_hash(&run->tuning))
        run->tuning_hash = tuning_hash(&run->tuning);
    run->tuning_is_lost |= run->tuning_hash != tuning_hash(&run->tuning);
    return true;
}

static int8_t take_axis(reader_t *body)
{
    return (int8_t)int_max((int8_t)reader_u8(body), -INPUT_AXIS_MAX);
}

static bool take_inputs(reader_t *body, run_t *run)
{
    for (int32_t tick = 0; tick < run->ticks;) {
        int32_t repeats = reader_u16(body);
        input_t input = {0};
        input.move_right = take_axis(body);
        input.move_forward = take_axis(body);
        input.look_right = take_axis(body);
        input.look_up = take_axis(body);
        input.turn_right = (int16_t)reader_u16(body);
        input.turn_up = (int16_t)reader_u16(body);
        input.buttons = reader_u16(body);
        if (repeats == 0 || repeats > run->ticks - tick)
            return false;
        if (run->idle_ticks == tick && !race_is_started_by(&input))
            run->idle_ticks += repeats;
        while (repeats-- > 0)
            run_set_input(run, tick++, &input);
    }
    return true;
}

static bool take_pose(reader_t *body, run_pose_t *pose)
{
    for (int axis = 0; axis < 3; axis++)
        pose->position[axis] = (int16_t)reader_u16(body);
    pose->yaw = reader_u8(body);
    pose->state = reader_u8(body);
    pose->height = reader_u8(body);
    pose->progress = reader_u8(body);
    pose->mover = pose->state & POSE_IS_CARRIED ? reader_u8(body) : MOVER_NONE;
    pose->state %= POSE_IS_CARRIED;
    return pose->state < STATE_COUNT;
}

/* Returns the part that is wrong, or NULL. Version 1 has another hash of the tuning, and no movers.
 */
static const char *take_run(reader_t *body, uint32_t version, run_t *run)
{
    run->ticks = run->capacity;
    run->physics_version = reader_u32(body);
    run->level_hash = reader_u32(body);
    run->tuning_hash = reader_u32(body);
    run->flags = reader_u32(body);
    run->clock_ticks = (int32_t)reader_u32(body);
    run->end_hash = reader_u32(body);
    if (run->clock_ticks < 0 || run->clock_ticks > run->ticks)
        return "time";
    if (!take_level_name(body, run))
        return "level's name";
    if (!take_tuning(body, version, run))
        return "tuning";
    if (!take_inputs(body, run))
        return "list of inputs";
    for (int32_t i = 0; i < run->ticks / RUN_CHECK_TICKS; i++)
        run->checks[i] = reader_u32(body);
    for (int32_t i = 0; i < run->ticks / RUN_POSE_TICKS; i++)
        if (!take_pose(body, &run->poses[i]))
            return "track of poses";
    return body->failed || body->left > 0 ? "length" : NULL;
}

bool run_open(run_t *run, const char *name, const uint8_t *data, size_t size, report_t *report)
{
    stored_t stored;
    if (!stored_open(&stored, &FORMAT, name, data, size, report))
        return false;
    uint32_t ticks = reader_u32(&stored.body);
    if (ticks > RUN_MAX_TICKS)
        return report_error(report, name, 0, "this run is longer than the limit of %d ticks",
                            RUN_MAX_TICKS);
    if (!run_create(run, (int32_t)ticks, report))
        return false;
    const char *fault = take_run(&stored.body, stored.version, run);
    if (!fault)
        return true;
    run_free(run);
    return report_error(report, name, 0, "this run is damaged: its %s is not valid", fault);
}

bool run_copy(run_t *copy, const run_t *run, report_t *report)
{
    buffer_t file = {0};
    run_write(run, &file);
    run_free(copy);
    bool copied = file.failed ? report_error(report, "run", 0, "there is not enough memory for it")
                              : run_open(copy, "run", file.data, file.size, report);
    buffer_free(&file);
    return copied;
}

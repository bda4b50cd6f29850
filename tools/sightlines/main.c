/* handhold-sightlines: judges the camera of a recorded run. docs/camera.md explains the figures. */
#include "base/options.h"
#include "camera/projection.h"
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "level/trace.h"

#include <stdlib.h>

#define WIDTH 320
#define HEIGHT 240
#define CHEST F16(36)
#define CRAMPED F16(48)
#define GOES_SOMEWHERE F16(64)
#define SPINNING ANGLE_DEG(3) /* in a tick */

enum {
    OPTION_LIST,
    OPTION_LEVEL,
    OPTION_DATA
};

static const option_t option_table[] = {
    [OPTION_LIST] = {"--list", NULL, "list the stretches of each fault, and where they begin"},
    [OPTION_LEVEL] = {"--level", "LEVEL", "the run's level, if it is not in the list of levels"},
    [OPTION_DATA] = {"--data", "DIR", "the game's data folder"},
};

typedef struct {
    viewpoint_t view;
    vec3_t chest;
    state_t state;
} moment_t;

typedef enum {
    BLIND,
    CRAMPED_VIEW,
    SPIN,
    RUNNER_HIDDEN,
    PLACE_HIDDEN,
    FAULT_COUNT
} fault_t;

static const char *const FAULT_NAMES[FAULT_COUNT] = {"blind", "cramped", "spinning",
                                                     "runner_hidden", "place_hidden"};

static bool is_on_screen(const viewpoint_t *view, vec3_t point)
{
    int x, y;
    return viewpoint_project(view, WIDTH, HEIGHT, point, &x, &y) && x >= 0 && x < WIDTH && y >= 0 &&
           y < HEIGHT;
}

static bool is_behind_a_wall(const level_t *level, const viewpoint_t *view, vec3_t point)
{
    return trace_sweep(level, shape_ray(), view->eye, vec3_sub(point, view->eye)).hit;
}

/* `now` has a second's moments after it. */
static bool has_fault(fault_t fault, const moment_t *now, const level_t *level)
{
    vec3_t place = now[TICKS_PER_SECOND].chest;
    bool goes_somewhere = vec3_length(vec3_sub(place, now->chest)) > GOES_SOMEWHERE;
    if (now->state == STATE_AIM)
        return false;
    switch (fault) {
    case BLIND:
        return goes_somewhere && !is_on_screen(&now->view, place);
    case CRAMPED_VIEW:
        return vec3_length(vec3_sub(now->view.eye, now->chest)) < CRAMPED;
    case SPIN:
        return angle_distance(now->view.yaw, now[1].view.yaw) > SPINNING;
    case RUNNER_HIDDEN:
        return !is_on_screen(&now->view, now->chest) ||
               is_behind_a_wall(level, &now->view, now->chest);
    default:
        return goes_somewhere && is_on_screen(&now->view, place) &&
               is_behind_a_wall(level, &now->view, place);
    }
}

static void list_stretch(fault_t fault, const moment_t *moments, int32_t first, int32_t length)
{
    vec3_t at = moments[first].chest;
    printf("%s from tick %d for %d, in %s at %d %d %d\n", FAULT_NAMES[fault], (int)first + 1,
           (int)length, state_name(moments[first].state), (int)fix16_to_int(at.x),
           (int)fix16_to_int(at.y), (int)fix16_to_int(at.z));
}

static void judge(const moment_t *moments, int32_t judged, const level_t *level, bool lists)
{
    int32_t totals[FAULT_COUNT] = {0}, longest_blind = 0;
    for (fault_t fault = 0; fault < FAULT_COUNT; fault++) {
        for (int32_t tick = 0, length = 0; tick <= judged; tick++) {
            if (tick < judged && has_fault(fault, &moments[tick], level)) {
                length++;
                continue;
            }
            if (lists && length > 0)
                list_stretch(fault, moments, tick - length, length);
            if (fault == BLIND)
                longest_blind = int_max(longest_blind, length);
            totals[fault] += length;
            length = 0;
        }
    }
    for (fault_t fault = 0; fault < FAULT_COUNT; fault++)
        printf("%s=%.2f ", FAULT_NAMES[fault], 100.0 * totals[fault] / judged);
    printf("longest=%.2f\n", (double)longest_blind / TICKS_PER_SECOND);
}

static bool replay(const run_t *run, const char *path, const level_t *level, moment_t *moments,
                   report_t *report)
{
    sim_t sim;
    sim_start(&sim, level, &run->tuning);
    for (int32_t tick = 0; tick < run->ticks; tick++) {
        if (!run_replay_tick(run, &sim, level))
            return run_report_astray(run, path, &sim, level, &run->tuning, report);
        fix16_t chest = int_min(CHEST, fix_mul(sim.player.height, F16(0.7)));
        moments[tick] =
            (moment_t){sim.camera.view, vec3_raised(sim.player.position, chest), sim.player.state};
    }
    return true;
}

static bool measure(const run_t *run, const char *path, const level_t *level, bool lists,
                    report_t *report)
{
    if (run->ticks <= TICKS_PER_SECOND)
        return report_error(report, path, 0, "the run must be longer than a second");
    moment_t *moments = calloc((size_t)run->ticks, sizeof *moments);
    if (!moments)
        return report_error(report, path, 0, "out of memory");
    bool replayed = replay(run, path, level, moments, report);
    if (replayed)
        judge(moments, run->ticks - TICKS_PER_SECOND, level, lists);
    free(moments);
    return replayed;
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {"handhold-sightlines", "[OPTIONS] FILE.run", option_table,
                         COUNT_OF(option_table), .next = argv + 1};
    const char *path = NULL, *level = NULL, *data = NULL;
    bool lists = false;
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_LIST)
            lists = true;
        else if (option != OPTION_WORD)
            options_keep(&options, option == OPTION_LEVEL ? &level : &data);
        else if (path)
            options_fail(&options, "give one run");
        else
            path = options.value;
    }
    if (!path)
        options_fail(&options, "give a run");

    report_t report = {0};
    places_t places;
    run_t run;
    loaded_level_t *loaded = places_find_data(&places, data, &report)
                                 ? run_load_with_level(&run, path, level, &places, &report)
                                 : NULL;
    if (!loaded)
        return STATUS_BAD_INPUT;
    const bool measured = measure(&run, path, &loaded->level, lists, &report);
    loaded_level_free(loaded);
    run_free(&run);
    return measured ? STATUS_OK : STATUS_BAD_INPUT;
}

/* handhold-newcomer: plays a route loosely many times, and counts the legs that are missed.
 * docs/routes.md explains it. */
#include "base/options.h"
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "content/tuning_layers.h"
#include "route/newcomer/habits.h"

#define STUCK_TICKS (8 * TICKS_PER_SECOND)
#define NEAR_ENOUGH F16(50) /* beyond a waypoint's own radius */
#define SAME_FLOOR F16(70)
#define LOOKED_AHEAD 5

enum {
    OPTION_TRIES,
    OPTION_LIST,
    OPTION_PATHS,
    OPTION_SCRIPT,
    OPTION_DATA
};

static const option_t option_table[] = {
    [OPTION_TRIES] = {"--tries", "N", "play it N times; 40 by default"},
    [OPTION_LIST] = {"--list", NULL, "list each miss"},
    [OPTION_PATHS] = {"--paths", NULL, "print the try, route line, place and state of each tick"},
    [OPTION_SCRIPT] = {"--script", "N", "print try N as a script, as far as its first miss"},
    [OPTION_DATA] = {"--data", "DIR", "the game's data folder"},
};

typedef struct {
    const level_t *level;
    tuning_t tuning;
    route_t route;
    bool lists, paths, scripts;
} course_t;

static bool is_on_a_floor(const waypoint_t *waypoint)
{
    return waypoint->kind == WAYPOINT_PLACE && !(waypoint->states & ~states_with(IS_GROUNDED));
}

static bool has_reached(const player_t *player, const waypoint_t *waypoint)
{
    const vec3_t way = vec3_sub(waypoint->point, player->position);
    const fix16_t reach = waypoint->radius + NEAR_ENOUGH;
    if (waypoint->kind == WAYPOINT_FINISH || vec3_length(vec3_flat(way)) > reach)
        return false;
    if (is_on_a_floor(waypoint))
        return state_is_grounded(player->state) && (fix16_t)fix_abs(way.z) < SAME_FLOOR &&
               (vec3_dot(way, vec3_from_yaw(player->heading)) < NEAR_ENOUGH || waypoint->has_hook);
    const move_set_t launches = waypoint->by >> MOVE_LAUNCHES;
    return waypoint->states & MOVE_BIT(player->state) && (fix16_t)fix_abs(way.z) < reach &&
           (!launches || launches & MOVE_BIT(player->launch));
}

static int next_leg(const route_t *route, const player_t *player, int leg)
{
    for (int later = leg; later < int_min(leg + LOOKED_AHEAD, route->count); later++)
        if (has_reached(player, &route->waypoints[later]))
            return later + 1;
    return leg;
}

/* After a miss, play goes on from the next floor, so that every leg is tried as often. */
static int set_down(const course_t *course, sim_t *sim, int leg)
{
    const waypoint_t *waypoints = course->route.waypoints;
    while (leg + 1 < course->route.count && !is_on_a_floor(&waypoints[leg]))
        leg++;
    if (leg + 1 < course->route.count)
        sim_place(sim, course->level, &course->tuning, waypoints[leg].point,
                  vec3_yaw(vec3_sub(waypoints[leg + 1].point, waypoints[leg].point)));
    return leg + 1;
}

static void print_input(const input_t *input)
{
    printf("1 move=%.4f,%.4f%s%s%s%s%s\n", (double)input->move_right / INPUT_AXIS_MAX,
           (double)input->move_forward / INPUT_AXIS_MAX,
           input->buttons & BUTTON_JUMP ? " jump" : "", input->buttons & BUTTON_GRAB ? " grab" : "",
           input->buttons & BUTTON_DUCK ? " duck" : "", input->buttons & BUTTON_AIM ? " aim" : "",
           input->buttons & BUTTON_RECENTER ? " recenter" : "");
}

static void print_place(int32_t seed, const waypoint_t *goal, const player_t *player)
{
    printf("%d %d %d %d %d %s\n", (int)seed, goal->line, fix16_to_int(player->position.x),
           fix16_to_int(player->position.y), fix16_to_int(player->position.z),
           state_name(player->state));
}

/* Returns the number of misses. */
static int play(const course_t *course, int32_t seed)
{
    sim_t sim;
    sim_start(&sim, course->level, &course->tuning);
    habits_t habits = {.chance = (uint32_t)seed};
    int misses = 0, ticks = 0;
    for (int leg = 0; leg < course->route.count && !sim.race.finished;) {
        const waypoint_t *goal = &course->route.waypoints[leg];
        const input_t input = habits_play(&habits, &sim, course->level, goal);
        if (course->scripts)
            print_input(&input);
        if (course->paths)
            print_place(seed, goal, &sim.player);
        sim_tick(&sim, course->level, &course->tuning, &input);
        const int next = next_leg(&course->route, &sim.player, leg);
        ticks = next == leg ? ticks + 1 : 0;
        leg = next;
        if (!(sim.race.events & RACE_RESPAWNED) && ticks < STUCK_TICKS)
            continue;
        if (course->scripts)
            return 1;
        if (course->lists)
            printf("line %d: try %d %s at tick %d\n", goal->line, (int)seed,
                   ticks < STUCK_TICKS ? "fell" : "stuck", (int)sim.ticks);
        misses++;
        ticks = 0;
        leg = set_down(course, &sim, leg);
    }
    return misses;
}

static void judge(const course_t *course, int32_t tries)
{
    int misses = 0, clean = 0;
    for (int32_t seed = 1; seed <= tries; seed++) {
        const int missed = play(course, seed);
        misses += missed;
        clean += missed == 0;
    }
    printf("misses=%.2f clean=%.0f\n", (double)misses / tries, 100.0 * clean / tries);
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {"handhold-newcomer", "[OPTIONS] LEVEL FILE.route", option_table,
                         COUNT_OF(option_table), .next = argv + 1};
    const char *name = NULL, *path = NULL, *data = NULL;
    course_t course = {0};
    int32_t tries = 40, scripted = 0;
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_TRIES)
            tries = options_integer(&options, 1, 100000);
        else if (option == OPTION_SCRIPT)
            scripted = options_integer(&options, 1, 100000);
        else if (option == OPTION_LIST)
            course.lists = true;
        else if (option == OPTION_PATHS)
            course.paths = true;
        else if (option == OPTION_DATA)
            options_keep(&options, &data);
        else if (path)
            options_fail(&options, "give one level and one route");
        else
            *(name ? &path : &name) = options.value;
    }
    if (!path)
        options_fail(&options, "give a level and a route");

    report_t report = {0};
    places_t places;
    listing_t listing;
    if (!places_find_data(&places, data, &report) ||
        !tuning_read_all(&course.tuning, &places, &(tuning_request_t){0}, &report) ||
        !catalogue_find(&listing, &places, name, &report))
        return STATUS_BAD_INPUT;
    loaded_level_t *loaded =
        loaded_level_open(&listing, &places, &(compile_options_t){.fast = true}, &report);
    if (!loaded)
        return STATUS_BAD_INPUT;
    course.level = &loaded->level;
    course.scripts = scripted > 0;
    const bool has_route = route_load(&course.route, path, course.level, &report);
    if (has_route) {
        if (course.scripts)
            play(&course, scripted);
        else
            judge(&course, tries);
        route_free(&course.route);
    }
    loaded_level_free(loaded);
    return has_route ? STATUS_OK : STATUS_BAD_INPUT;
}

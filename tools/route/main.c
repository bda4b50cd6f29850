/* handhold-route: the route finder's command line. */
#include "base/options.h"
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "content/tuning_layers.h"
#include "route/finder.h"
#include "route/seeded_route.h"

#define BLUR_TICKS 3
#define BLUR_DEGREES 5
#define POLISH_TRIES 500
#define SEEDED_POLISH_TRIES 20 /* since courses are proven by the thousand */

enum {
    OPTION_OUTPUT,
    OPTION_EIGHT_WAY,
    OPTION_ANALOG,
    OPTION_NO_LOOK,
    OPTION_FAST,
    OPTION_BLUR,
    OPTION_BLUR_TICKS,
    OPTION_BLUR_DEGREES,
    OPTION_WITHOUT,
    OPTION_FROM,
    OPTION_TO,
    OPTION_SPEED,
    OPTION_KEEP_GOING,
    OPTION_EFFORT,
    OPTION_SEED,
    OPTION_QUIET,
    OPTION_TUNING,
    OPTION_SET,
    OPTION_DATA,
};

static const option_t option_table[] = {
    [OPTION_OUTPUT] = {"-o", "OUT.run", "where to write the run"},
    [OPTION_EIGHT_WAY] = {"--eight-way", NULL, "use a d-pad and shoulder buttons; the default"},
    [OPTION_ANALOG] = {"--analog", NULL, "use two sticks"},
    [OPTION_NO_LOOK] = {"--no-look", NULL, "leave the camera to itself, but for aiming"},
    [OPTION_FAST] = {"--fast", NULL, "seek speed, by linking moves"},
    [OPTION_BLUR] = {"--blur", NULL,
                     "each leg must also work 3 ticks early or late, 5 degrees off"},
    [OPTION_BLUR_TICKS] = {"--blur-ticks", "N", "the same, for this much timing"},
    [OPTION_BLUR_DEGREES] = {"--blur-degrees", "N", "the same, for this much heading"},
    [OPTION_WITHOUT] = {"--without", "MOVE,...", "switch moves off, such as climb or kick,boost"},
    [OPTION_FROM] = {"--from", "LEG", "begin with this leg, standing at the waypoint before it"},
    [OPTION_TO] = {"--to", "LEG", "end with this leg"},
    [OPTION_SPEED] = {"--speed", "N", "begin at N units a second, and not standing"},
    [OPTION_KEEP_GOING] = {"--keep-going", NULL, "after a leg fails, go on from its waypoint"},
    [OPTION_EFFORT] = {"--effort", "N", "search N times as long, for hard legs or a better time"},
    [OPTION_SEED] = {"--seed", "N", "search in another order"},
    [OPTION_QUIET] = {"--quiet", NULL, "do not list the legs"},
    [OPTION_TUNING] = {"--tuning", "FILE", "read tuning keys from a file"},
    [OPTION_SET] = {"--set", "section.key=value", "change one tuning key"},
    [OPTION_DATA] = {"--data", "DIR", "the game's data folder"},
};

typedef struct {
    const char *level, *route, *output, *data;
    const char *sets[OPTIONS_MAX_REPEATS];
    tuning_request_t tuning;
    move_set_t without;
    finder_t finder;
} arguments_t;

static void read_without(const options_t *options, arguments_t *arguments)
{
    if (!moves_parse(options->value, &arguments->without))
        options_fail(options, "`%s` is not a list of moves, such as kick,boost", options->value);
    tuning_t tuning = tuning_default();
    for (int move = 0; move < MOVE_COUNT; move++)
        if ((arguments->without & MOVE_BIT(move)) && !move_switch_off(&tuning, move))
            options_fail(options, "%s cannot be switched off", move_name(move));
}

static void read_search_option(const options_t *options, int option, finder_t *finder)
{
    if (option == OPTION_EIGHT_WAY || option == OPTION_ANALOG)
        finder->analog = option == OPTION_ANALOG;
    else if (option == OPTION_NO_LOOK)
        finder->never_looks = true;
    else if (option == OPTION_FAST)
        finder->seeks_speed = true;
    else if (option == OPTION_BLUR)
        finder->blur = (blur_t){BLUR_TICKS, TURN_DEG(BLUR_DEGREES)};
    else if (option == OPTION_BLUR_TICKS)
        finder->blur.ticks = options_integer(options, 0, 30);
    else if (option == OPTION_BLUR_DEGREES)
        finder->blur.heading = TURN_DEG(options_integer(options, 0, 45));
    else if (option == OPTION_FROM)
        finder->first = options_integer(options, 1, INT16_MAX) - 1;
    else if (option == OPTION_TO)
        finder->last = options_integer(options, 1, INT16_MAX) - 1;
    else if (option == OPTION_SPEED)
        finder->first_speed = options_integer(options, 0, 900) * FIX_ONE;
    else if (option == OPTION_KEEP_GOING)
        finder->keep_going = true;
    else if (option == OPTION_EFFORT)
        finder->effort = options_integer(options, 1, 100);
    else if (option == OPTION_SEED)
        finder->seed = (uint32_t)options_integer(options, 0, INT32_MAX);
    else if (option == OPTION_QUIET)
        finder->progress = NULL;
}

static void read_arguments(char **argv, arguments_t *arguments)
{
    options_t options = {"handhold-route", "[OPTIONS] LEVEL [IN.route] [-o OUT.run]", option_table,
                         COUNT_OF(option_table), .next = argv + 1};
    arguments->tuning.sets = arguments->sets;
    arguments->finder = (finder_t){.effort = 1, .last = INT16_MAX, .progress = stdout};
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_WORD && arguments->route)
            options_fail(&options, "give one level and one route");
        else if (option == OPTION_WORD)
            *(arguments->level ? &arguments->route : &arguments->level) = options.value;
        else if (option == OPTION_OUTPUT)
            options_keep(&options, &arguments->output);
        else if (option == OPTION_DATA)
            options_keep(&options, &arguments->data);
        else if (option == OPTION_TUNING)
            options_keep(&options, &arguments->tuning.file);
        else if (option == OPTION_SET)
            options_append(&options, arguments->sets, &arguments->tuning.set_count);
        else if (option == OPTION_WITHOUT)
            read_without(&options, arguments);
        else
            read_search_option(&options, option, &arguments->finder);
    }
    if (!arguments->route && !(arguments->level && seed_is_meant(arguments->level)))
        options_fail(&options, "give a level and a route, or a seeded course");
    if (arguments->output && arguments->finder.first_speed > 0)
        options_fail(&options, "a run begins standing, so -o cannot go with --speed");
    if (arguments->finder.first > arguments->finder.last)
        options_fail(&options, "--from is after --to");
    if (arguments->output && arguments->finder.first > 0)
        options_fail(&options, "a run begins at the start, so -o cannot go with --from");
}

/* A leg that asked for a move that is left out may be made in any other way. */
static void leave_out(move_set_t moves, tuning_t *tuning, route_t *route)
{
    for (int move = 0; move < MOVE_COUNT; move++)
        if (moves & MOVE_BIT(move))
            move_switch_off(tuning, move);
    for (int i = 0; moves && i < route->count; i++) {
        waypoint_t *waypoint = &route->waypoints[i];
        waypoint->by = 0;
        if (!(waypoint->states & ~moves))
            waypoint->states = MOVE_BIT(STATE_COUNT) - 1;
    }
}

static bool find(arguments_t *arguments, const loaded_level_t *loaded, const places_t *places,
                 tuning_t *tuning, report_t *report)
{
    route_t route;
    int32_t par = 0;
    if (arguments->route ? !route_load(&route, arguments->route, &loaded->level, report)
                         : !seeded_route_make(&route, &par, loaded, arguments->finder.seeks_speed,
                                              places, report))
        return false;
    leave_out(arguments->without, tuning, &route);
    finder_t finder = arguments->finder;
    finder.level = &loaded->level;
    finder.level_name = loaded->listing.name;
    finder.tuning = tuning;
    finder.route = &route;
    finder.route_name = arguments->route ? arguments->route : arguments->level;
    finder.polish = arguments->route ? POLISH_TRIES : SEEDED_POLISH_TRIES;
    finder.last = int_min(finder.last, route.count - 1);

    run_t run = {0};
    bool found = finder.first <= finder.last ? finder_run(&finder, &run, report)
                                             : report_error(report, finder.route_name, 0,
                                                            "there are only %d legs", route.count);
    if (found && arguments->output)
        found = run_save(&run, arguments->output, report);
    if (found && finder.first == 0 && par > 0)
        printf("par=%d ", (int)par);
    if (found && finder.first == 0)
        printf("legs=%d ticks=%d seconds=%d.%02d finished=%d\n", finder.last + 1,
               (int)run.clock_ticks, (int)run.clock_ticks / TICKS_PER_SECOND,
               (int)run.clock_ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND,
               (run.flags & RUN_FINISHED) != 0);
    run_free(&run);
    route_free(&route);
    return found;
}

int main(int argc, char **argv)
{
    (void)argc;
    arguments_t arguments = {0};
    read_arguments(argv, &arguments);

    report_t report = {0};
    places_t places;
    listing_t listing;
    tuning_t tuning;
    if (!places_find_data(&places, arguments.data, &report) ||
        !tuning_read_all(&tuning, &places, &arguments.tuning, &report) ||
        !catalogue_find(&listing, &places, arguments.level, &report))
        return STATUS_BAD_INPUT;
    loaded_level_t *loaded =
        loaded_level_open(&listing, &places, &(compile_options_t){.fast = true}, &report);
    if (!loaded)
        return STATUS_BAD_INPUT;
    bool found = report.errors == 0 && find(&arguments, loaded, &places, &tuning, &report);
    loaded_level_free(loaded);
    return found ? STATUS_OK : STATUS_BAD_INPUT;
}

#include "route/finder.h"

#include <stdlib.h>
#include <unistd.h>

#define TRIES 6000
#define ATTEMPTS 3
#define COAST_TICKS 45 /* played after the finish, so that a run does not end in mid stride */

typedef struct {
    const finder_t *finder;
    search_t *search;
    arrivals_t *arrivals; /* [n] is at the start of leg n */
    search_report_t *reports;
} job_t;

static flight_plan_t plan_of(const finder_t *finder, int leg)
{
    return (flight_plan_t){finder->level,
                           finder->tuning,
                           &finder->route->waypoints[leg],
                           finder->analog,
                           finder->never_looks,
                           finder->seeks_speed,
                           0};
}

/* Stands the runner at the start of a leg. */
static void start_at(const job_t *job, int leg)
{
    const finder_t *finder = job->finder;
    arrivals_t *arrivals = &job->arrivals[leg];
    *arrivals = (arrivals_t){.count = 1};
    flight_t *flight = &arrivals->items[0].flight;
    sim_start(&flight->sim, finder->level, finder->tuning);
    if (leg > 0) {
        const waypoint_t *goal = &finder->route->waypoints[leg];
        sim_place(&flight->sim, finder->level, finder->tuning, goal[-1].point,
                  vec3_yaw(vec3_sub(goal->point, goal[-1].point)));
    }
    if (finder->first_speed > 0) {
        player_t *player = &flight->sim.player;
        player->velocity = vec3_scale(vec3_from_yaw(player->heading), finder->first_speed);
        player->sprinting = finder->first_speed >= finder->tuning->sprint.speed;
    }
    flight->pilot.onward = flight->sim.player.heading;
}

static bool search_once(const job_t *job, int leg, int32_t attempt, int32_t polish)
{
    const finder_t *finder = job->finder;
    search_request_t request = {
        .plan = plan_of(finder, leg),
        .next = leg + 1 < finder->route->count ? &finder->route->waypoints[leg + 1] : NULL,
        .blur = finder->blur,
        .most_tries = TRIES * finder->effort * (attempt + 1 == ATTEMPTS ? 2 : 1),
        .polish_tries = finder->polish * finder->effort * polish,
        .seed = (finder->seed * ATTEMPTS + (uint32_t)attempt) * 0x9e3779b9U,
    };
    return search_leg(job->search, &request, &job->arrivals[leg], &job->arrivals[leg + 1],
                      &job->reports[leg]);
}

/* A leg may fail for how the last one ended, so later attempts look for other endings first. */
static bool make_leg(const job_t *job, int leg, bool may_go_back)
{
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (attempt > 0 && may_go_back) {
            arrivals_t known = job->arrivals[leg];
            if (!search_once(job, leg - 1, attempt, 4 * attempt))
                job->arrivals[leg] = known;
        }
        if (search_once(job, leg, attempt, 1))
            return true;
    }
    return false;
}

static void list_moves(move_set_t moves, buffer_t *text)
{
    for (int move = 0; move < MOVE_COUNT; move++)
        if (moves & MOVE_BIT(move))
            buffer_printf(text, " %s", move_name(move));
}

static void report_failure(const job_t *job, int leg, report_t *report)
{
    const waypoint_t *goal = &job->finder->route->waypoints[leg];
    const search_report_t *search = &job->reports[leg];
    vec3_t at = search->nearest;
    buffer_t why = {0};
    if (search->unfair > 0) {
        buffer_printf(&why, "%d ways get there, but none when blurred; give it more room",
                      (int)search->unfair);
    } else {
        buffer_printf(&why, "the nearest try came within %d units, at %d %d %d",
                      (int)fix16_to_int(vec3_length(vec3_sub(goal->point, at))),
                      (int)fix16_to_int(at.x), (int)fix16_to_int(at.y), (int)fix16_to_int(at.z));
        if (goal->by & ~search->used) {
            buffer_printf(&why, ", without");
            list_moves(goal->by & ~search->used, &why);
        }
    }
    char file[FILE_MAX_PATH];
    if (!goal->piece[0] ||
        !file_path(file, "%s: " PIECES_FOLDER "/%s.route", job->finder->level_name, goal->piece))
        (void)file_path(file, "%s", job->finder->route_name);
    report_error(report, file, goal->line, "leg %d was not made: %s", leg + 1,
                 why.data ? (const char *)why.data : "");
    buffer_free(&why);
}

static void show_leg(const job_t *job, int leg, const leg_t *made, const flight_t *flight)
{
    const finder_t *finder = job->finder;
    if (!finder->progress)
        return;
    buffer_t moves = {0};
    list_moves(flight->pilot.used & ~(MOVE_BIT(STATE_GROUND) | MOVE_BIT(STATE_AIR)), &moves);
    fprintf(finder->progress,
            "leg %3d  line %3d  ticks %4d  decisions %2d  tries %5d  energy %3d %s\n", leg + 1,
            finder->route->waypoints[leg].line, (int)made->ticks, made->count,
            (int)job->reports[leg].tries, (int)fix16_to_int(flight->sim.player.energy),
            moves.data ? (const char *)moves.data : "");
    buffer_free(&moves);
}

/* Plays the best way through the legs from `first` to before `end`. */
static void play_legs(const job_t *job, int first, int end, run_t *run)
{
    /* Each arrival names the one before it, so the best chain is gathered from the back. */
    for (int leg = end, chosen = 0; leg > first; leg--) {
        arrival_t *items = job->arrivals[leg].items;
        items[0] = items[chosen];
        chosen = items[0].from;
    }
    flight_t flight = job->arrivals[first].items[0].flight;
    for (int leg = first; leg < end; leg++) {
        const leg_t *made = &job->arrivals[leg + 1].items[0].leg;
        flight_plan_t plan = plan_of(job->finder, leg);
        leg_play(made, &flight, &plan, NULL, run);
        leg_rest(&flight, &plan, run);
        show_leg(job, leg, made, &flight);
        leg_begin(&flight);
    }
    for (int i = 0; run && flight.sim.race.finished && i < COAST_TICKS; i++) {
        sim_tick(&flight.sim, job->finder->level, job->finder->tuning, &(input_t){0});
        run_add(run, &(input_t){0}, &flight.sim, job->finder->level);
    }
}

static bool record(const job_t *job, int end, run_t *run, report_t *report)
{
    const finder_t *finder = job->finder;
    int32_t ticks = 0;
    for (int i = 0; i < job->arrivals[end].count; i++)
        ticks = int_max(ticks, (int32_t)job->arrivals[end].items[i].flight.sim.ticks);
    if (!run_create(run, ticks + COAST_TICKS, report))
        return false;
    run_begin(run, finder->level_name, finder->level, finder->tuning);
    play_legs(job, 0, end, run);
    return true;
}

static bool make_legs(const job_t *job, run_t *run, report_t *report)
{
    const finder_t *finder = job->finder;
    int first = finder->first;
    bool all_made = true;
    start_at(job, first);
    for (int leg = first; leg <= finder->last; leg++) {
        /* The cursor goes back to the start of the line, so whatever comes next overwrites it. */
        if (finder->progress && isatty(STDERR_FILENO))
            fprintf(stderr, "leg %d of %d\r", leg + 1, finder->last + 1);
        if (make_leg(job, leg, leg > first))
            continue;
        play_legs(job, first, leg, NULL);
        if (finder->progress)
            fflush(finder->progress);
        report_failure(job, leg, report);
        all_made = false;
        first = leg + 1;
        if (!finder->keep_going || first > finder->last)
            return false;
        start_at(job, first);
    }
    if (first == 0)
        return record(job, finder->last + 1, run, report);
    play_legs(job, first, finder->last + 1, NULL);
    return all_made;
}

bool finder_run(const finder_t *finder, run_t *run, report_t *report)
{
    size_t count = (size_t)finder->route->count;
    job_t job = {finder, search_create(), calloc(count + 1, sizeof(arrivals_t)),
                 calloc(count, sizeof(search_report_t))};
    *run = (run_t){0};
    bool made = job.search && job.arrivals && job.reports
                    ? make_legs(&job, run, report)
                    : report_error(report, finder->route_name, 0, "out of memory");
    search_destroy(job.search);
    free(job.arrivals);
    free(job.reports);
    return made;
}

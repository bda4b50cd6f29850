#include "route/search.h"

#include "base/checksum.h"
#include "route/repertoire.h"

#include <stdlib.h>
#include <string.h>

#define MAX_MOMENTS 60000
#define TABLE_SIZE (1 << 18)
#define MOMENT_TICKS 3 /* from one moment to the next */
#define LONGEST_TRY 600
#define STALE_TICKS 30   /* a try that finds nothing new for this long is given up */
#define MENDING_TRIES 40 /* between mendings, for each miss that is to be mended */
/* Once one in this many of the tries allowed is unfair, a fresh start is the better hope. */
#define UNFAIR_SHARE 6
#define MOST_MISSES 8
#define DEPTH_ALLOWED F16(256) /* below both ends of the leg */
#define STRAY_ALLOWED F16(640)

/* Prices, in ticks. */
#define DECISION_PRICE 10
#define HASTE_PRICE 24    /* for jumping out of a move before it has been seen */
#define REACTION_TICKS 10 /* a decision sooner after the last pays for the difference */
#define RETRY_PRICE 3     /* for each thing already tried from a moment */
#define CROWDING_PRICE 1  /* for each try from nearby */
#define UNUSED_MOVE_PRICE 45
#define FAST_DECISION_PRICE 3
#define SPEED_WORTH 6 /* units a second of speed on arrival that are worth a tick later on */
#define ENERGY_PRICE F16(0.25)

typedef struct {
    flight_t flight;
    int32_t parent; /* the moment at which the last decision was made, or -1 - the start's number */
    decision_t decision;
    bool is_decided; /* if not, it lies on the way from a start, with no decision yet */
    int32_t waited;  /* since that decision took effect */
    int32_t decisions;
    int32_t cost, promise;
    int32_t tried;
    uint32_t region;
} moment_t;

typedef struct {
    int32_t priority, moment;
} entry_t;

struct search {
    const search_request_t *request;
    const arrivals_t *starts;
    arrivals_t *arrivals;
    search_report_t *report;
    shots_t shots;
    fix16_t lowest, furthest, nearest;

    int32_t last_mending; /* in tries */
    int32_t moment_count, queue_count;
    int32_t best_costs[TABLE_SIZE]; /* of each cell, plus one; cells that collide are one cell */
    int32_t crowding[TABLE_SIZE];   /* tries from each region */
    entry_t queue[MAX_MOMENTS];     /* a binary heap */
    moment_t moments[MAX_MOMENTS];
};

search_t *search_create(void)
{
    return calloc(1, sizeof(search_t));
}

void search_destroy(search_t *search)
{
    free(search);
}

static void queue_push(search_t *search, entry_t entry)
{
    int32_t at = search->queue_count++;
    for (; at > 0 && search->queue[(at - 1) / 2].priority > entry.priority; at = (at - 1) / 2)
        search->queue[at] = search->queue[(at - 1) / 2];
    search->queue[at] = entry;
}

static entry_t queue_pop(search_t *search)
{
    entry_t *queue = search->queue;
    entry_t first = queue[0], last = queue[--search->queue_count];
    int32_t at = 0;
    for (int32_t child; (child = 2 * at + 1) < search->queue_count; at = child) {
        child +=
            child + 1 < search->queue_count && queue[child + 1].priority < queue[child].priority;
        if (queue[child].priority >= last.priority)
            break;
        queue[at] = queue[child];
    }
    queue[at] = last;
    return first;
}

/* A guess at the ticks from here to `goal`, going by where the runner is about to be. */
static int32_t ticks_to(const flight_t *flight, const tuning_t *tuning, const waypoint_t *goal)
{
    const player_t *player = &flight->sim.player;
    vec3_t soon = vec3_along(player->position, player->velocity, F16(0.15));
    vec3_t way = vec3_sub(goal->point, soon);
    int32_t length =
        fix16_to_int(vec3_length(vec3_flat(way))) + fix16_to_int(way.z) * (way.z > 0 ? 5 : -1) / 2;
    return length * TICKS_PER_SECOND / fix16_to_int(tuning->sprint.speed);
}

static int32_t promise_of(const search_t *search, const flight_t *flight)
{
    const flight_plan_t *plan = &search->request->plan;
    return ticks_to(flight, plan->tuning, plan->goal) +
           UNUSED_MOVE_PRICE * __builtin_popcount(plan->goal->by & ~flight->pilot.used);
}

static uint32_t hash_place(const search_t *search, const flight_t *flight, int size_bits)
{
    const player_t *player = &flight->sim.player;
    uint32_t seed = search->request->seed;
    uint32_t hash = hash_word(hash_word(seed, player->state),
                              flight->pilot.used & search->request->plan.goal->by);
    for (int i = 0; i < 3; i++)
        hash =
            hash_word(hash, ((uint32_t)player->position.axis[i] + seed) >> (FIX_BITS + size_bits));
    return hash;
}

/* Moments in one cell are so alike that only the cheapest is worth keeping. */
static uint32_t cell_of(const search_t *search, const flight_t *flight)
{
    const player_t *player = &flight->sim.player;
    uint32_t hash = hash_place(search, flight, 4);
    for (int i = 0; i < 3; i++)
        hash = hash_word(hash, (uint32_t)((player->velocity.axis[i] + F16(32)) >> (FIX_BITS + 6)));
    hash = hash_word(hash, (uint32_t)(player->energy / F16(34)));
    hash = hash_word(hash, (uint32_t)player->wall_jumps / 3);
    if (player->state == STATE_CLING)
        hash = hash_word(hash, flight->sim.camera.view.yaw / ANGLE_DEG(15));
    if (flight_is_among_movers(flight, &search->request->plan))
        hash = hash_word(hash, flight->sim.machinery.clock / (INSTANTS_A_SECOND / 4));
    if (flight->pilot.intent.press == PRESS_REST && flight->pilot.age < LONGEST_TRY)
        hash = hash_word(hash, flight->sim.ticks / TICKS_PER_SECOND);
    return hash % TABLE_SIZE;
}

static int32_t priority_of(const search_t *search, const moment_t *moment)
{
    /* Time counts for little until there is a way to improve on. */
    int32_t spent = moment->cost - search->starts->items[0].cost;
    return (search->arrivals->count > 0 ? spent : spent / 3 + moment->decisions * DECISION_PRICE) +
           moment->promise + moment->tried * RETRY_PRICE +
           search->crowding[moment->region] * CROWDING_PRICE;
}

static bool keep_moment(search_t *search, moment_t *moment)
{
    int32_t *best = &search->best_costs[cell_of(search, &moment->flight)];
    if ((*best != 0 && *best <= moment->cost + 1) || search->moment_count == MAX_MOMENTS)
        return false;
    *best = moment->cost + 1;
    moment->promise = promise_of(search, &moment->flight);
    moment->region = hash_place(search, &moment->flight, 6) % TABLE_SIZE;
    moment->tried = 0;
    search->moments[search->moment_count] = *moment;
    queue_push(search, (entry_t){priority_of(search, moment), search->moment_count++});
    return true;
}

/* Lists the decisions that led to `moment`, and returns which start it came from. */
static int trace_back(const search_t *search, const moment_t *moment, leg_t *leg)
{
    leg->count = moment->decisions;
    for (; moment->is_decided; moment = &search->moments[moment->parent])
        leg->decisions[moment->decisions - 1] = moment->decision;
    return -1 - moment->parent;
}

static bool are_alike(const player_t *a, const player_t *b)
{
    return a->state == b->state && vec3_length(vec3_sub(a->position, b->position)) < F16(20) &&
           vec3_length(vec3_sub(a->velocity, b->velocity)) < F16(70) &&
           fix_abs(a->energy - b->energy) < F16(25);
}

/* Finishes an arrival whose flight has just reached the goal. False if it comes to grief there. */
static bool settle(const search_t *search, arrival_t *arrival)
{
    const search_request_t *request = search->request;
    const sim_t *sim = &arrival->flight.sim,
                *start = &search->starts->items[arrival->from].flight.sim;
    arrival->leg.ticks = (int32_t)(sim->ticks - start->ticks);
    leg_rest(&arrival->flight, &request->plan, NULL);
    leg_begin(&arrival->flight);
    arrival->cost += (int32_t)(sim->ticks - start->ticks) - arrival->leg.ticks;
    arrival->rank =
        arrival->cost + fix16_to_int(fix_mul(ENERGY_FULL - sim->player.energy, ENERGY_PRICE));
    if (request->next)
        arrival->rank += ticks_to(&arrival->flight, request->plan.tuning, request->next);
    if (request->next && request->plan.seeks_speed) {
        vec3_t onward =
            vec3_normalize(vec3_flat(vec3_sub(request->next->point, sim->player.position)));
        fix16_t speed =
            int_min(vec3_dot(sim->player.velocity, onward), request->plan.tuning->flow.ceiling);
        arrival->rank -= fix16_to_int(speed) / SPEED_WORTH;
    }
    return sim->race.falls == start->race.falls;
}

/* An arrival takes the place of one like it, or else of the worst. -1 if it is no better. */
static int place_for(const arrivals_t *arrivals, const arrival_t *arrival)
{
    int at = 0;
    while (at < arrivals->count &&
           !are_alike(&arrivals->items[at].flight.sim.player, &arrival->flight.sim.player))
        at++;
    at = int_min(at, SEARCH_MAX_ARRIVALS - 1);
    return at < arrivals->count && arrivals->items[at].rank <= arrival->rank ? -1 : at;
}

/* The search finds the quickest timing, which is at the very end of its window. Mending that is
 * slow, so it is kept to a share of the work, and to ways that nearly work. */
static bool make_fair(search_t *search, arrival_t *arrival)
{
    const search_request_t *request = search->request;
    const flight_t *start = &search->starts->items[arrival->from].flight;
    int32_t waited = search->report->tries - search->last_mending;
    int tolerated = int_min(waited / MENDING_TRIES, MOST_MISSES);
    int misses =
        blur_count_misses(&arrival->leg, start, &request->plan, request->blur, tolerated + 1);
    if (misses == 0)
        return true;
    search->report->unfair++;
    if (misses > tolerated)
        return false;
    search->last_mending = search->report->tries;
    if (!blur_centre(&arrival->leg, start, &request->plan, request->blur))
        return false;
    arrival->cost -= (int32_t)arrival->flight.sim.ticks;
    arrival->flight = *start;
    leg_play(&arrival->leg, &arrival->flight, &request->plan, NULL, NULL);
    arrival->cost += (int32_t)arrival->flight.sim.ticks;
    return settle(search, arrival);
}

static void note_arrival(search_t *search, const moment_t *moment)
{
    arrivals_t *arrivals = search->arrivals;
    arrival_t arrival = {.flight = moment->flight, .cost = moment->cost};
    arrival.from = trace_back(search, moment, &arrival.leg);
    if (!settle(search, &arrival) || place_for(arrivals, &arrival) < 0 ||
        !make_fair(search, &arrival))
        return;
    int at = place_for(arrivals, &arrival);
    if (at < 0)
        return;
    arrivals->count = int_max(arrivals->count, at + 1);
    for (; at > 0 && arrivals->items[at - 1].rank > arrival.rank; at--)
        arrivals->items[at] = arrivals->items[at - 1];
    arrivals->items[at] = arrival;
}

/* Lets the pilot fly on from `moment`, keeping the moments on the way. */
static void fly(search_t *search, moment_t *moment)
{
    const flight_plan_t *plan = &search->request->plan;
    flight_t *flight = &moment->flight;
    const player_t *player = &flight->sim.player;
    fix16_t closest = INT32_MAX;
    for (int32_t tick = 0, stale = 0; tick < LONGEST_TRY && stale < STALE_TICKS; tick++) {
        bool was_fleeting = state_is_fleeting(player);
        flight_tick(flight, plan);
        /* A calm camera is worth a little time. */
        moment->cost += flight->pilot.input.look_right != 0 && tick % 2 == 0;
        moment->cost +=
            1 + (was_fleeting && !plan->seeks_speed && (player->events & EVENT_LAUNCH) ? HASTE_PRICE
                                                                                       : 0);
        fix16_t distance = vec3_length(vec3_sub(plan->goal->point, player->position));
        if ((flight->sim.race.events & RACE_RESPAWNED) || player->position.z < search->lowest ||
            distance > search->furthest || pilot_has_given_up(flight))
            return;
        if (flight_has_arrived(flight, plan)) {
            note_arrival(search, moment);
            return;
        }
        if (pilot_is_busy(&flight->pilot))
            continue;
        if (distance < search->nearest) {
            search->nearest = distance;
            search->report->nearest = player->position;
            search->report->used = flight->pilot.used;
        }
        moment->waited++;
        bool is_news = (moment->waited % MOMENT_TICKS == 0 || (player->events & EVENT_ENTER)) &&
                       keep_moment(search, moment);
        stale = is_news || distance < closest - FIX_HALF ? 0 : stale + 1;
        closest = int_min(closest, distance);
    }
}

/* Tries the next thing from a moment. False if nothing is left to try there. */
static bool try_from(search_t *search, int32_t index)
{
    moment_t *from = &search->moments[index];
    intent_t intents[REPERTOIRE_SIZE];
    int count = repertoire_list(&from->flight, &search->request->plan, &search->shots, intents);
    if (from->tried >= count || from->decisions == LEG_MAX_DECISIONS)
        return false;
    moment_t moment = *from;
    moment.parent = index;
    moment.decision = (decision_t){from->waited, intents[from->tried++]};
    moment.is_decided = true;
    moment.waited = 0;
    moment.decisions++;
    moment.cost += (search->request->plan.seeks_speed ? FAST_DECISION_PRICE : DECISION_PRICE) +
                   (from->is_decided ? int_max(REACTION_TICKS - from->waited, 0) : 0);
    search->crowding[from->region]++;
    search->report->tries++;
    pilot_decide(&moment.flight.pilot, &moment.decision.intent);
    fly(search, &moment);
    return true;
}

static void begin(search_t *search)
{
    const flight_plan_t *plan = &search->request->plan;
    const arrivals_t *starts = search->starts;
    vec3_t from = starts->items[0].flight.sim.player.position;
    search->shots = shots_find(&starts->items[0].flight, plan);
    search->lowest = int_min(from.z, plan->goal->point.z) - DEPTH_ALLOWED;
    search->nearest = vec3_length(vec3_sub(plan->goal->point, from));
    search->furthest = int_min(search->nearest, INT32_MAX - STRAY_ALLOWED) + STRAY_ALLOWED;
    search->moment_count = search->queue_count = search->arrivals->count = 0;
    memset(search->best_costs, 0, sizeof search->best_costs);
    memset(search->crowding, 0, sizeof search->crowding);
    search->last_mending = -MOST_MISSES * MENDING_TRIES;
    *search->report = (search_report_t){.nearest = from};

    for (int i = 0; i < starts->count; i++) {
        moment_t start = {
            .flight = starts->items[i].flight, .parent = -1 - i, .cost = starts->items[i].cost};
        keep_moment(search, &start);
        fly(search, &start);
    }
}

bool search_leg(search_t *search, const search_request_t *request, const arrivals_t *starts,
                arrivals_t *arrivals, search_report_t *report)
{
    search->request = request;
    search->starts = starts;
    search->arrivals = arrivals;
    search->report = report;
    begin(search);

    int32_t last_try = request->most_tries;
    bool polishing = false;
    while (search->queue_count > 0 && report->tries < last_try &&
           report->unfair < request->most_tries / UNFAIR_SHARE) {
        if (arrivals->count > 0 && !polishing) {
            polishing = true;
            last_try = report->tries + report->tries / 2 + request->polish_tries;
        }
        entry_t entry = queue_pop(search);
        const moment_t *moment = &search->moments[entry.moment];
        /* Priorities only rise, so one that is out of date can wait until it comes up. */
        bool is_current = priority_of(search, moment) <= entry.priority;
        if (!is_current || try_from(search, entry.moment))
            queue_push(search, (entry_t){priority_of(search, moment), entry.moment});
    }
    return arrivals->count > 0;
}

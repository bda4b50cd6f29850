/* The search for one leg.
 *
 * A try takes a moment that has been reached, makes one new decision there, and lets the pilot fly
 * on from it. The moments along the way join the queue. Those that are near the goal, took few
 * decisions, and lie where little has been tried come first. So the plainest way is found first,
 * and it looks like play. */
#ifndef ROUTE_SEARCH_H
#define ROUTE_SEARCH_H

#include "route/blur.h"

#define SEARCH_MAX_ARRIVALS 8

/* One way of having made a leg. */
typedef struct {
    flight_t flight; /* ready for the next leg */
    leg_t leg;
    int from;     /* which of the last leg's arrivals it started from */
    int32_t cost; /* ticks, and more for each decision, over the whole route so far */
    int32_t rank; /* the cost, and a guess at how well it is placed for the next leg */
} arrival_t;

typedef struct {
    arrival_t items[SEARCH_MAX_ARRIVALS]; /* the best first */
    int count;
} arrivals_t;

typedef struct {
    flight_plan_t plan;
    const waypoint_t *next; /* or NULL */
    blur_t blur;
    int32_t most_tries;
    int32_t polish_tries; /* to spend on a better way, once there is one */
    uint32_t seed;
} search_request_t;

typedef struct {
    int32_t tries;
    int32_t unfair;  /* ways that got there, but not when blurred */
    vec3_t nearest;  /* to the goal */
    move_set_t used; /* by then */
} search_report_t;

typedef struct search search_t;

/* NULL if memory is short. */
search_t *search_create(void);
void search_destroy(search_t *search);

/* Looks for ways from any of `starts` to the goal. False if it finds none. */
bool search_leg(search_t *search, const search_request_t *request, const arrivals_t *starts,
                arrivals_t *arrivals, search_report_t *report);

#endif

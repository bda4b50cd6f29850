/* What a player might think of doing next. */
#ifndef ROUTE_REPERTOIRE_H
#define ROUTE_REPERTOIRE_H

#include "route/pilot.h"

#define REPERTOIRE_SIZE 48
#define MAX_MARKS 6

/* Things to shoot the hookshot at during a leg. */
typedef struct {
    intent_t shots[MAX_MARKS];
    int count;
} marks_t;

marks_t marks_find(const flight_t *flight, const flight_plan_t *plan);

/* Lists the intents that make sense now, the likeliest first, and returns how many. */
int repertoire_list(const flight_t *flight, const flight_plan_t *plan, const marks_t *marks,
                    intent_t intents[REPERTOIRE_SIZE]);

#endif

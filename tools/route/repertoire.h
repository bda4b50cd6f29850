/* What a player might think of doing next. */
#ifndef ROUTE_REPERTOIRE_H
#define ROUTE_REPERTOIRE_H

#include "route/pilot.h"

#define REPERTOIRE_SIZE 48
#define MAX_SHOTS 6

/* Things to shoot the hookshot at during a leg. */
typedef struct {
    intent_t items[MAX_SHOTS];
    int count;
} shots_t;

shots_t shots_find(const flight_t *flight, const flight_plan_t *plan);

/* Lists the intents that make sense now, the likeliest first, and returns how many. */
int repertoire_list(const flight_t *flight, const flight_plan_t *plan, const shots_t *shots,
                    intent_t intents[REPERTOIRE_SIZE]);

#endif

#include "route/leg.h"

#define SPARE_TICKS 90 /* a blurred leg may take this much longer */

static void play_tick(flight_t *flight, const flight_plan_t *plan, run_t *run)
{
    flight_tick(flight, plan);
    if (run)
        run_add(run, &flight->pilot.input, &flight->sim);
}

void leg_begin(flight_t *flight)
{
    pilot_t *pilot = &flight->pilot;
    pilot->used = 0;
    /* A jump that passed the last waypoint flies on as it was. */
    bool flying = flight->sim.player.state == STATE_AIR && pilot->intent.steer == STEER_AS_IS;
    pilot_decide(pilot, &(intent_t){.steer = flying ? STEER_AS_IS : STEER_TO_GOAL});
}

bool leg_play(const leg_t *leg, flight_t *flight, const flight_plan_t *plan, lateness_t lateness,
              run_t *run)
{
    int next = 0;
    int32_t waited = -lateness.first;
    for (int32_t tick = 0; tick < leg->ticks + SPARE_TICKS; tick++) {
        /* A press that came to nothing is forgotten, and the leg goes on without it. */
        if (pilot_has_given_up(flight))
            flight->pilot.answered = true;
        if (next < leg->count && waited >= leg->decisions[next].after &&
            !pilot_is_busy(&flight->pilot)) {
            waited = (lateness.first - lateness.second) * (next % 2 ? -1 : 1);
            pilot_decide(&flight->pilot, &leg->decisions[next++].intent);
        }
        play_tick(flight, plan, run);
        if (flight->sim.race.events & RACE_RESPAWNED)
            return false;
        if (flight_has_arrived(flight, plan))
            return true;
        waited += !pilot_is_busy(&flight->pilot);
    }
    return false;
}

bool leg_is_fair(const leg_t *leg, const flight_t *start, const flight_plan_t *plan, blur_t blur)
{
    /* The heading, then the odd and the even presses. */
    static const int8_t ERRORS[][3] = {
        {1, 1, 1}, {-1, -1, -1}, {-1, 1, 1}, {1, -1, -1}, {0, 1, 1}, {0, -1, -1},
        {1, 0, 0}, {-1, 0, 0},   {0, 1, 0},  {0, -1, 0},  {0, 0, 1}, {0, 0, -1},
    };
    if (blur.ticks == 0 && blur.heading == 0)
        return true;
    /* Whether a blurred try gets there matters, and not which moves it shows on the way. */
    waypoint_t goal = *plan->goal;
    goal.by = 0;
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++) {
        flight_t flight = *start;
        flight_plan_t blurred = *plan;
        blurred.goal = &goal;
        blurred.heading_error = ERRORS[i][0] * blur.heading;
        lateness_t lateness = {ERRORS[i][1] * blur.ticks, ERRORS[i][2] * blur.ticks};
        if (!leg_play(leg, &flight, &blurred, lateness, NULL))
            return false;
    }
    return true;
}

void leg_rest(flight_t *flight, const flight_plan_t *plan, run_t *run)
{
    if (!plan->goal->rest)
        return;
    pilot_decide(&flight->pilot, &(intent_t){.press = PRESS_REST});
    while (pilot_is_busy(&flight->pilot) && !pilot_has_given_up(flight))
        play_tick(flight, plan, run);
}

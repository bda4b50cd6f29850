#include "route/leg.h"

static void play_tick(flight_t *flight, const flight_plan_t *plan, run_t *run)
{
    flight_tick(flight, plan);
    if (run)
        run_add(run, &flight->pilot.input, &flight->sim, plan->level);
}

void leg_begin(flight_t *flight)
{
    pilot_t *pilot = &flight->pilot;
    pilot->used = 0;
    /* A jump that passed the last waypoint flies on as it was. */
    bool flying = flight->sim.player.state == STATE_AIR && pilot->intent.steer == STEER_AS_IS;
    pilot_decide(pilot, &(intent_t){.steer = flying ? STEER_AS_IS : STEER_TO_GOAL});
}

bool leg_play(const leg_t *leg, flight_t *flight, const flight_plan_t *plan, cue_t *cues,
              run_t *run)
{
    const player_t *player = &flight->sim.player;
    int next = 0;
    int32_t waited = 0;
    for (int32_t tick = 0; tick < leg->ticks + LEG_SPARE_TICKS; tick++) {
        if (next < leg->count && waited >= leg->decisions[next].after &&
            !pilot_is_busy(&flight->pilot)) {
            if (cues)
                cues[next] =
                    (cue_t){player->position, player->velocity, player->state, player->state_ticks};
            waited = 0;
            pilot_decide(&flight->pilot, &leg->decisions[next++].intent);
        }
        play_tick(flight, plan, run);
        if ((flight->sim.race.events & RACE_RESPAWNED) || pilot_has_given_up(flight))
            return false;
        if (flight_has_arrived(flight, plan))
            return next == leg->count;
        waited += !pilot_is_busy(&flight->pilot);
    }
    return false;
}

void leg_rest(flight_t *flight, const flight_plan_t *plan, run_t *run)
{
    if (!plan->goal->rest)
        return;
    pilot_decide(&flight->pilot, &(intent_t){.press = PRESS_REST});
    while (pilot_is_busy(&flight->pilot) && !pilot_has_given_up(flight))
        play_tick(flight, plan, run);
}

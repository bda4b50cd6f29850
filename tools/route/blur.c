#include "route/blur.h"

#define CUE_WINDOW 24 /* ticks either way in which a cue is looked for */
#define TRAVELLING F16(100)
#define MAX_ROUNDS 4
#define YAW_NUDGE TURN_DEG(8)

/* The error in heading, in the first press and every other one after it, and in the rest. */
static const int8_t ERRORS[][3] = {
    {1, 1, 1},   {-1, -1, -1}, {-1, 1, 1}, {1, -1, -1}, {1, 1, -1}, {-1, -1, 1},
    {-1, 1, -1}, {1, -1, 1},   {0, 1, 1},  {0, -1, -1}, {1, 0, 0},  {-1, 0, 0},
};

/* A person does not count ticks. They press at a place, or so long after taking hold of a wall. */
static bool is_due(const player_t *player, const cue_t *cue, int32_t overdue, int32_t late)
{
    if (overdue < -CUE_WINDOW || overdue > CUE_WINDOW)
        return overdue > 0;
    vec3_t onward = vec3_flat(cue->velocity);
    if (state_is_on_wall(cue->state) && cue->state != STATE_WALL_RUN)
        return player->state == cue->state
                   ? player->state_ticks >= cue->state_ticks + late * FIX_ONE
                   : late < 0 && overdue >= late && cue->state_ticks < -late * FIX_ONE;
    if (vec3_length(onward) < TRAVELLING)
        return overdue >= late;
    /* Half a tick short, so that rounding costs no whole one. */
    vec3_t mark = vec3_along(cue->position, onward, (2 * late - 1) * FIX_HALF / TICKS_PER_SECOND);
    return vec3_dot_wide(vec3_sub(player->position, mark), onward) >= 0;
}

static bool play_blurred(const leg_t *leg, const cue_t *cues, flight_t flight,
                         const flight_plan_t *plan, const int32_t lateness[2])
{
    int next = 0;
    int32_t waited = 0;
    for (int32_t tick = 0; tick < leg->ticks + LEG_SPARE_TICKS; tick++) {
        /* A press that came to nothing is forgotten, and the leg goes on without it. */
        if (pilot_has_given_up(&flight))
            flight.pilot.answered = true;
        if (next < leg->count && !pilot_is_busy(&flight.pilot) &&
            is_due(&flight.sim.player, &cues[next], waited - leg->decisions[next].after,
                   lateness[next % 2])) {
            waited = 0;
            pilot_decide(&flight.pilot, &leg->decisions[next++].intent);
        }
        flight_tick(&flight, plan);
        if (flight.sim.race.events & RACE_RESPAWNED)
            return false;
        if (flight_has_arrived(&flight, plan))
            return true;
        waited += !pilot_is_busy(&flight.pilot);
    }
    return false;
}

int blur_count_misses(const leg_t *leg, const flight_t *start, const flight_plan_t *plan,
                      blur_t blur, int enough)
{
    if (blur.ticks == 0 && blur.heading == 0)
        return 0;
    cue_t cues[LEG_MAX_DECISIONS] = {0};
    flight_t exact = *start;
    if (!leg_play(leg, &exact, plan, cues, NULL))
        return enough;

    /* Whether a blurred try gets there matters, and not which moves it shows on the way. */
    waypoint_t goal = *plan->goal;
    goal.by = 0;
    flight_plan_t blurred = *plan;
    blurred.goal = &goal;
    int misses = 0;
    for (size_t i = 0; i < COUNT_OF(ERRORS) && misses < enough; i++) {
        blurred.heading_error = ERRORS[i][0] * blur.heading;
        int32_t lateness[2] = {ERRORS[i][1] * blur.ticks, ERRORS[i][2] * blur.ticks};
        misses += !play_blurred(leg, cues, *start, &blurred, lateness);
    }
    return misses;
}

/* One of the small changes to decision `index`, by number. False if it does not apply. */
static bool nudge(leg_t *leg, int index, int change)
{
    static const int8_t SHIFTS[] = {-2, 2, -5, 5};
    decision_t *decision = &leg->decisions[index];
    if (change >= 2 * (int)COUNT_OF(SHIFTS)) {
        decision->intent.yaw += (angle_t)(change % 2 ? YAW_NUDGE : -YAW_NUDGE);
        return decision->intent.steer == STEER_TO_YAW;
    }
    int32_t shift = SHIFTS[change / 2];
    decision->after += shift;
    /* Either the later decisions move with it, or they stay. */
    if (change % 2 == 0)
        return decision->after >= 0;
    return index + 1 < leg->count && decision->after >= 0 && (decision[1].after -= shift) >= 0;
}

bool blur_centre(leg_t *leg, const flight_t *start, const flight_plan_t *plan, blur_t blur)
{
    enum {
        CHANGES = 10
    };
    int misses = blur_count_misses(leg, start, plan, blur, COUNT_OF(ERRORS));
    for (int round = 0, before = misses + 1; round < MAX_ROUNDS && misses < before; round++) {
        before = misses;
        for (int i = 0; i < leg->count * CHANGES && misses > 0; i++) {
            leg_t changed = *leg;
            if (!nudge(&changed, i / CHANGES, i % CHANGES))
                continue;
            int now = blur_count_misses(&changed, start, plan, blur, misses);
            if (now < misses) {
                misses = now;
                *leg = changed;
            }
        }
    }
    return misses == 0;
}

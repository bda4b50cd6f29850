#include "move/line.h"

#define WAIT_TICKS 40
#define DRAW_IN_SPEED F16(260) /* toward the hanging place, beyond the runner's own speed */
#define SETTLING_TICKS 10
#define SHORTEST_FLIGHT F16(0.3) /* in seconds, to a bar that a jump is drawn to */
#define LONGEST_FLIGHT F16(1.2)
#define MOST_MENDED F16(180)
#define HELD_UP F16(3)

static held_line_t line_of(const tick_t *tick, int32_t index)
{
    const entity_t *entity = &tick->level->entities.items[index];
    vec3_t from = entity->origin, way = vec3_sub(entity->vector, from);
    if (entity->mover != MOVER_NONE) {
        placement_t placement =
            machinery_place(tick->surroundings->machinery, tick->level, entity->mover);
        from = placement_point(&placement, from);
        way = placement_direction(&placement, way);
    }
    return (held_line_t){index, from, vec3_normalize(way), vec3_length(way), 0};
}

static bool may_be_near(const tick_t *tick, const entity_t *entity)
{
    box_t box = entity->mover ? level_mover(tick->level, entity->mover)->reach
                              : (box_t){entity->origin, entity->origin};
    for (int i = 0; i < 3 && !entity->mover; i++) {
        box.min.axis[i] = int_min(box.min.axis[i], entity->vector.axis[i]);
        box.max.axis[i] = int_max(box.max.axis[i], entity->vector.axis[i]);
    }
    box = box_grown(box, 2 * tick->tuning->body.height + 2 * ENTITY_FIXED_WITHIN);
    return box_contains(&box, tick->player->position);
}

bool line_find(const tick_t *tick, entity_kind_t kind, fix16_t reach, held_line_t *line)
{
    const player_t *player = tick->player;
    const fix16_t height = tick->tuning->body.height;
    if (!level_has_any(tick->level, 1U << kind) || tick_holds(tick, BUTTON_DUCK))
        return false;
    for (int32_t i = 0; level_seek(tick->level, 1U << kind, &i); i++) {
        const entity_t *entity = &tick->level->entities.items[i];
        if ((i == player->line && player->line_wait_ticks > 0) || !may_be_near(tick, entity))
            continue;
        *line = line_of(tick, i);
        vec3_t hands = vec3_sub(vec3_raised(player->position, height), line->from);
        line->place = fix16_clamp(vec3_dot(hands, line->along), 0, line->length);
        vec3_t gap = vec3_along(hands, line->along, -line->place);
        /* Anywhere from the waist to the head is as good as at the hands. */
        gap.z -= fix16_clamp(gap.z, 0, height / 3);
        if (vec3_length(gap) <= reach &&
            !body_probe(
                 tick, shape_ray(), body_middle(tick),
                 vec3_sub(vec3_along(line->from, line->along, line->place), body_middle(tick)))
                 .hit)
            return true;
    }
    return false;
}

void line_make_for_a_bar(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    const vec3_t hands = vec3_raised(player->position, tuning->body.height);
    const vec3_t flight = vec3_flat(player->velocity);
    fix16_t soonest = LONGEST_FLIGHT, too_high = 0;
    for (int32_t i = 0; tuning->assist.enabled && level_seek(tick->level, 1U << ENTITY_BAR, &i);
         i++) {
        if (i == player->line)
            continue;
        const held_line_t bar = line_of(tick, i);
        if (!vec3_is_near(bar.from, hands, tuning->assist.range))
            continue;
        const vec3_t across = vec3_normalize(vec3(bar.along.y, -bar.along.x, 0));
        const fix16_t gap = vec3_dot(vec3_sub(bar.from, hands), across);
        const fix16_t closing = vec3_dot(flight, across);
        if ((fix16_t)fix_abs(closing) < tuning->walk.speed)
            continue;
        const fix16_t time = fix_div(gap, closing);
        if (time < SHORTEST_FLIGHT || time > soonest)
            continue;
        const fix16_t rise = player->velocity.z - fix_mul(tuning->air.gravity, time) / 2;
        const vec3_t passing =
            vec3_along(vec3_sub(hands, bar.from), vec3_raised(flight, rise), time);
        const fix16_t place = vec3_dot(passing, bar.along);
        if (place < 0 || place > bar.length)
            continue;
        soonest = time;
        too_high = vec3_along(passing, bar.along, -place).z;
    }
    /* One that will be caught anyway is left alone, and so is one that is meant to be passed. */
    const fix16_t error = too_high - fix16_clamp(too_high, 0, tuning->body.height / 3);
    if ((fix16_t)fix_abs(error) > tuning->swing.reach && (fix16_t)fix_abs(error) < MOST_MENDED)
        player->velocity.z -= fix_div(error, soonest);
}

void line_catch(tick_t *tick, state_t state, const held_line_t *line, vec3_t way, fix16_t speed)
{
    player_t *player = tick->player;
    tick_enter(tick, state);
    player->line = line->entity;
    player->line_place = line->place;
    player->line_way = way;
    player->carried_speed = speed;
    player->mover = tick->level->entities.items[line->entity].mover;
    player->heading = vec3_yaw(way);
    player->spent_wall = VEC3_ZERO;
    player->stick_is_old = false;
    player->presses.jump = player->wall_jumps = 0;
}

held_line_t line_held(const tick_t *tick)
{
    held_line_t line = line_of(tick, tick->player->line);
    line.place = fix16_clamp(tick->player->line_place, 0, line.length);
    return line;
}

bool line_hang(tick_t *tick, const held_line_t *line, vec3_t hanging)
{
    player_t *player = tick->player;
    const fix16_t height = tick->tuning->body.height;
    body_ease_height(tick, height);
    vec3_t goal = vec3_along(vec3_along(line->from, line->along, line->place), hanging,
                             fix_mul(height, LINE_ARM));
    vec3_t way = vec3_sub(goal, body_middle(tick)), velocity = player->velocity;
    fix16_t most = tick_share(tick, vec3_length(velocity) + DRAW_IN_SPEED);
    if (vec3_length(way) > most)
        way = vec3_scale(vec3_normalize(way), most);
    vec3_t expected = vec3_add(player->position, way);
    body_slide(tick, way);
    player->line_place = line->place;
    bool is_settling = player->state_ticks < SETTLING_TICKS * FIX_ONE;
    if (!is_settling && !vec3_is_near(player->position, expected, HELD_UP))
        return false;
    player->velocity = velocity;
    return true;
}

bool line_let_go_try(tick_t *tick, fix16_t lift, bool must)
{
    player_t *player = tick->player;
    bool jumps = player->presses.jump > 0;
    if (!jumps && player->presses.duck == 0 && !must)
        return false;
    player->presses.jump = player->presses.duck = 0;
    player->line_wait_ticks = WAIT_TICKS;
    tick_launch(tick, LAUNCH_LET_GO, vec3_raised(player->velocity, jumps ? lift : 0));
    return true;
}

#include "anim/particles.h"

#include "math/random.h"

#define DUST_COLOUR 0xf4ead8
#define HOOK_COLOUR 0xffe9a0
#define STREAK_COLOUR 0xffffff
#define DUST_TICKS 22
#define SPARK_TICKS 30
#define STREAK_TICKS 14
#define DRAG F16(0.09)
#define DUST_RISE F16(0.025)
#define TRAIL_TICKS F16(3)
#define STREAKS_FROM F16(330)
#define HARD_LANDING F16(600)

static vec3_t scatter(particles_t *particles, fix16_t reach)
{
    vec3_t v;
    for (int i = 0; i < 3; i++)
        v.axis[i] = random_between(&particles->random, -reach, reach);
    return v;
}

static void add(particles_t *particles, particle_t particle)
{
    particle.life = FIX_ONE;
    particles->items[particles->next] = particle;
    particles->next = (particles->next + 1) % PARTICLES_MAX;
}

static void add_dust(particles_t *particles, vec3_t at, vec3_t velocity, fix16_t size)
{
    add(particles, (particle_t){PARTICLE_DUST, .ageing = FIX_ONE / DUST_TICKS, .position = at,
                                .velocity = vec3_add(velocity, scatter(particles, F16(0.25))),
                                .size = size, .colour = DUST_COLOUR});
}

/* A ring that spreads over the surface with this normal. */
static void add_ring(particles_t *particles, vec3_t at, vec3_t normal, int count, fix16_t force)
{
    bool is_floor = normal.z > FIX_HALF;
    vec3_t first =
        vec3_direction_rough(vec3_cross(normal, is_floor ? vec3(FIX_ONE, 0, 0) : VEC3_UP), NULL);
    vec3_t second = vec3_cross(normal, first);
    angle_t angle = random_next(&particles->random);
    for (int i = 0; i < count; i++, angle += UINT32_MAX / (uint32_t)count) {
        vec3_t out = vec3_along(vec3_scale(first, angle_cos(angle)), second, angle_sin(angle));
        add_dust(particles, vec3_along(vec3_along(at, normal, F16(2)), out, F16(6)),
                 vec3_scale(out, force), F16(2) + force);
    }
}

void particles_burst(particles_t *particles, vec3_t at, uint32_t colour)
{
    enum {
        SPARKS = 14,
    };
    for (int i = 0; i < SPARKS; i++)
        add(particles, (particle_t){PARTICLE_SPARK, .ageing = FIX_ONE / SPARK_TICKS, .position = at,
                                    .velocity = scatter(particles, F16(3.2)), .size = F16(2),
                                    .colour = colour});
}

static void move(particle_t *particle, fix16_t time_scale)
{
    particle->life -= fix_mul(particle->ageing, time_scale);
    if (particle->kind == PARTICLE_STREAK)
        return;
    particle->position = vec3_along(particle->position, particle->velocity, time_scale);
    particle->velocity =
        vec3_along(particle->velocity, particle->velocity, -fix_mul(DRAG, time_scale));
    particle->velocity.z += fix_mul(DUST_RISE, time_scale);
}

static void answer_events(particles_t *particles, const player_t *player, const anim_t *anim)
{
    if (player->events & EVENT_LAND) {
        fix16_t force = fix_share((fix16_t)fix_abs(player->landing_speed), F16(150), HARD_LANDING);
        if (force > 0)
            add_ring(particles, player->position, player->ground_normal,
                     5 + (force * 5 >> FIX_BITS), F16(0.7) + force * 3 / 2);
    }
    if (player->events & EVENT_LAUNCH && launch_is_off_wall(player->launch))
        add_ring(particles, vec3_raised(player->wall_point, -player->height / 4),
                 player->wall_normal, 6, F16(1.2));
    if (player->events & EVENT_STEP && player->state == STATE_GROUND && player->sprinting)
        add_dust(particles, anim_limb_end(anim, LIMB_FEET + (player->stride >= ANGLE_HALF)),
                 VEC3_ZERO, F16(2));
    if (player->events & EVENT_ENTER && player->state == STATE_HOOK)
        particles_burst(particles, player->hook_point, HOOK_COLOUR);
}

static void leave_trail(particles_t *particles, const player_t *player, const anim_t *anim)
{
    state_t state = player_stance(player);
    bool on_wall = state == STATE_RUN_UP || state == STATE_WALL_RUN || state == STATE_WALL_SLIDE;
    bool on_floor = state == STATE_SLIDE || state == STATE_ROLL || player->events & EVENT_SKID;
    particles->trail_wait = fix16_max(particles->trail_wait - player->time_scale, 0);
    if (particles->trail_wait > 0 || !(on_wall || on_floor))
        return;
    particles->trail_wait = TRAIL_TICKS;
    vec3_t at = on_wall ? anim_limb_end(anim, LIMB_FEET + particles->next % 2)
                        : vec3_raised(player->position, F16(2));
    vec3_t carried = vec3_scale(player->velocity, FIX_ONE / 4 / TICKS_PER_SECOND);
    add_dust(particles, vec3_add(at, scatter(particles, F16(2))),
             vec3_along(carried, on_wall ? player->wall_normal : VEC3_UP, F16(0.3)), F16(2.8));
}

/* Motes that hang in the air ahead, round the path, for the camera to rush past. */
static void hang_streaks(particles_t *particles, const player_t *player,
                         const viewpoint_t *viewpoint)
{
    const fix16_t ticks_ahead = F16(0.3), ring_radius = F16(70);
    fix16_t speed;
    vec3_t along = vec3_direction_rough(player->velocity, &speed);
    particles->streak_wait -=
        fix_mul(fix_share(speed, STREAKS_FROM, 2 * STREAKS_FROM), player->time_scale);
    if (speed <= STREAKS_FROM || particles->streak_wait > 0)
        return;
    particles->streak_wait = F16(0.6);
    vec3_t aside = vec3_direction_rough(vec3_reject(scatter(particles, FIX_ONE), along), NULL);
    vec3_t centre = vec3_lerp(viewpoint->eye, player->position, FIX_HALF);
    centre = vec3_along(centre, player->velocity, ticks_ahead);
    add(particles,
        (particle_t){PARTICLE_STREAK, .ageing = FIX_ONE / STREAK_TICKS,
                     .position = vec3_along(centre, aside, ring_radius),
                     .velocity = vec3_scale(player->velocity, F16(-0.1)), .colour = STREAK_COLOUR});
}

void particles_tick(particles_t *particles, const player_t *player, const anim_t *anim,
                    const viewpoint_t *viewpoint)
{
    for (int i = 0; i < PARTICLES_MAX; i++)
        if (particles->items[i].life > 0)
            move(&particles->items[i], player->time_scale);
    answer_events(particles, player, anim);
    leave_trail(particles, player, anim);
    hang_streaks(particles, player, viewpoint);
}
